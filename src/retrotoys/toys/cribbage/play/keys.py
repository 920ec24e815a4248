"""Waiting for a key, and the keys that work on more than one screen."""

from collections.abc import Collection
from contextlib import AbstractContextManager
from functools import partial

from retrotoys.pc import BLUR, PC, Key
from retrotoys.pc.machine import SECOND, micros
from retrotoys.toys.common.effects import silence, toggle_sound, tones
from retrotoys.toys.common.ink import Ink
from retrotoys.toys.common.text import centre
from retrotoys.toys.cribbage.play.instructions import show_instructions
from retrotoys.toys.cribbage.screens.style import bar

TAKE_OVER, HINT, REVIEW, TOP_TEN = "F2", "F4", "R", "T"
STANDARD = ("F1", "F5", "F7")
BELL = (896, 0.1)

_LEFT_OF_CLOCK = 32
_NOTICE = Ink(0x70, 0x70)  # the graphics board has no other way to make text stand out


class Exit(Exception):
    """The program is to end."""


class Abandoned(Exception):
    """The game in progress is given up."""


def bell(pc: PC) -> None:
    tones(pc, BELL)


async def fresh_key(pc: PC, among: Collection[str] | None = None) -> Key:
    """The next key that is really pressed, rather than repeated by being held down."""
    while not _counts(key := await pc.key(), among):
        pass
    return key


async def key_before(pc: PC, deadline: int, among: Collection[str] | None = None) -> Key | None:
    """As `fresh_key`, but None once `pc.timer` reaches the deadline."""
    while (left := deadline - pc.timer) > 0:
        key = await pc.key(left / SECOND)
        if key is not None and _counts(key, among):
            return key
    return None


async def key_within(pc: PC, seconds: float, among: Collection[str] | None = None) -> Key | None:
    return await key_before(pc, pc.timer + micros(seconds), among)


async def menu_key(pc: PC) -> str:
    """A fresh key, with a letter in capitals."""
    key = await fresh_key(pc)
    return key.upper() if key.char.isascii() and key.char else key


def standard_keys(pc: PC) -> AbstractContextManager[None]:
    actions = (toggle_sound, show_instructions, _offer_exit)
    return pc.on_keys({key: partial(act, pc) for key, act in zip(STANDARD, actions, strict=True)})


def halts_in_play(pc: PC) -> AbstractContextManager[None]:
    return pc.on_keys(dict.fromkeys(("Esc", BLUR), partial(_halt, pc, scoring=False)))


def halts_in_scoring(pc: PC) -> AbstractContextManager[None]:
    return pc.on_keys({"Esc": partial(_halt, pc, scoring=True)})


def _counts(key: Key, among: Collection[str] | None) -> bool:
    return not key.held and (among is None or key in among)


async def _halt(pc: PC, *, scoring: bool) -> None:
    silence(pc)
    with pc.modal(*STANDARD):
        if scoring:
            bar(pc, 25, "HALTED: ESC CONTINUES, Q QUITS", _NOTICE)
        else:
            pc.write(23, 1, " " * _LEFT_OF_CLOCK)
            pc.cls(24, 24)
            centre(pc, 23, " HALTED: ESC CONTINUES ", _NOTICE.on(pc))
            centre(pc, 24, "   Q QUITS THIS GAME   ", _NOTICE.on(pc))
        if await fresh_key(pc, ("Esc", "Q", "q")) != "Esc":
            raise Abandoned


async def _offer_exit(pc: PC) -> None:
    with pc.modal("F1"):
        pc.cursor(False)
        bar(pc, 25, "QUIT, AND END THE SITTING (Y/N)?", _NOTICE)
        if await fresh_key(pc, ("Y", "y", "N", "n", "Esc")) in ("Y", "y"):
            raise Exit
