"""The screens that the pixel oracle shows: test cards, and both games as they are played."""

from collections.abc import Callable, Iterator

import numpy as np

from retrotoys.app.catalogue import GAMES
from retrotoys.pc import PC
from retrotoys.pc.codepage import CHARACTERS
from retrotoys.pc.disk import MemoryDisk
from retrotoys.pc.machine import Machine
from retrotoys.pc.settings import Settings
from retrotoys.pc.video import Video
from tools.drivers.sitting import Sitting

Pages = dict[str, Video]

# Each page follows from the one before by these lines of script.
_PLAYED = {
    "dominoes": {
        "show": ["wait 5.5"],
        "questions": ["until WHICH GAME", "type 57s7n"],
        "table": ["key F2", "wait 20"],
        "picture": ["key F3"],
        "instructions": ["key F5"],
    },
    "cribbage": {
        "title": [],
        "instructions": ["key I"],
        "board": ["key Esc P 1 A n n Enter 9 Enter Space Space", "type abcdefghijk"],
        "summary": ["type lmnop", "until S U M M A R Y"],
    },
}


def cards() -> Pages:
    pages = {}
    for mode in ("80x25", "40x25"):
        pages[f"{mode} characters"] = _drawn(mode, _characters)
        pages[f"{mode} attributes, blink on"] = _drawn(mode, _attributes, True)
        pages[f"{mode} attributes, blink off"] = _drawn(mode, _attributes, False)
        pages[f"{mode} cursor"] = _drawn(mode, _cursor, mode == "40x25")
    for palette in range(3):
        for bright in (False, True):
            name = f"320x200 palette {palette}{', bright' * bright}"
            pages[name] = _drawn("320x200", _dots, palette, bright)
    return pages


def _drawn(mode: str, draw: Callable[..., None], *arguments: object) -> Video:
    machine = Machine(Settings())
    pc = PC(machine, MemoryDisk(), 0)
    pc.screen(mode)
    draw(pc, *arguments)
    return machine.video


def _cells(pc: PC) -> Iterator[tuple[int, int, int]]:
    for number in range(25 * pc.columns):
        yield number, number // pc.columns + 1, number % pc.columns + 1


def _characters(pc: PC) -> None:
    for number, row, column in _cells(pc):
        pc.write(row, column, CHARACTERS[number % 256], (0x07, 0x70, 0x1E, 0x4B)[number // 256 % 4])


def _attributes(pc: PC, blinking: bool) -> None:
    pc.blinking(blinking)
    for number, row, column in _cells(pc):
        pc.write(row, column, "▒A╬g▄#▌é"[number // 256], number % 256)


def _cursor(pc: PC, block: bool) -> None:
    pc.color(14, 1)
    pc.cls()
    pc.print("Ready")
    pc.locate(1, 5)
    pc.cursor(True, block=block)


def _dots(pc: PC, palette: int, bright: bool) -> None:
    pc.palette(palette, bright=bright)
    pc.border = (0, 1, 6, 8, 9, 14)[2 * palette + bright]
    pc.put(0, 0, np.random.default_rng(palette).integers(4, size=(200, 320)))
    pc.print(CHARACTERS[32:])


def games() -> Pages:
    pages = {}
    for game, steps in _PLAYED.items():
        sitting = Sitting(GAMES[game].load(), seed=3, show=True)
        for name, lines in steps.items():
            pages[f"{game} {name}"] = sitting.do(*lines).machine.video.copy()
    return pages
