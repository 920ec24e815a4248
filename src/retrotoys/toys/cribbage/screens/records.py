"""The top ten on the screen."""

from retrotoys.pc import PC
from retrotoys.toys.common.ink import Ink
from retrotoys.toys.common.text import centre
from retrotoys.toys.cribbage.rules.records import PLACES, HighScore
from retrotoys.toys.cribbage.screens.style import (
    BLUE_BAR,
    CYAN,
    GREY,
    RED_BAR,
    WHITE,
    YELLOW,
    bar,
    new_page,
)


def draw_top_ten(pc: PC, entries: list[HighScore], recent: list[HighScore]) -> None:
    new_page(pc)
    bar(pc, 1, "T O P   T E N", RED_BAR)
    _draw_row(pc, 3, WHITE, "", "NAME", "SCORE", "SECS", "DATE")
    centre(pc, 4, "═" * (38 if pc.columns == 40 else 66), CYAN.on(pc))
    for place in range(PLACES):
        row, rank = 5 + 2 * place, f"{place + 1}."
        if place < len(entries):
            entry = entries[place]
            is_recent = any(entry is other for other in recent)
            _draw_row(pc, row, YELLOW if is_recent else CYAN, rank, *entry)
        else:
            _draw_row(pc, row, GREY._replace(colour=0x08), rank, "-", "-", "-", "-")
    bar(pc, 25, "UNHELPED GAMES ONLY.  PRESS A KEY", BLUE_BAR)


def _draw_row(
    pc: PC, row: int, ink: Ink, rank: str, name: str, score: object, seconds: object, day: str
) -> None:
    gap = " " * (1 if pc.columns == 40 else 8)
    cells = (f"{rank:>3}", f"{name:8}", f"{score:>6}", f"{seconds:>5} ", f"{day:>10}")
    centre(pc, row, gap.join(cells), ink.on(pc))
