"""The keys that work on more than one screen."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from functools import partial

from retrotoys.pc import PC
from retrotoys.toys.common.effects import silence, toggle_sound
from retrotoys.toys.common.keys import fresh_key
from retrotoys.toys.cribbage.saves.keeping import Saves
from retrotoys.toys.cribbage.screens.halts import (
    draw_halt_in_scoring,
    draw_question,
)

TAKE_OVER, HINT = "F2", "F4"
STANDARD = ("F1", "F5", "F7")
_GIVE_UP = ("GIVE UP THIS GAME (Y/N)?", "IF BEGUN, IT JOINS THE WAITING GAMES")
_QUIT = ("", "QUIT, AND END THE SITTING (Y/N)?")
_QUIT_SAVED = ("QUIT, AND GO ON ANOTHER TIME (Y/N)?", "THE GAME IS SAVED")


class Exit(Exception):
    """The program is to end."""


class Abandoned(Exception):
    """The game in progress is given up."""


class Back(Exception):
    """Esc was pressed, to leave a question or a page."""


def standard_keys(pc: PC, saves: Saves) -> AbstractContextManager[None]:
    return pc.on_keys(
        {
            "F1": partial(toggle_sound, pc),
            "F5": partial(show_help, pc),
            "F7": partial(offer_exit, pc, saves),
        }
    )


def key_raises(pc: PC, key: str, error: type[Exception]) -> AbstractContextManager[None]:
    def trap() -> None:
        raise error

    return pc.on_keys({key: trap})


def escape_goes_back(pc: PC) -> AbstractContextManager[None]:
    return key_raises(pc, "Esc", Back)


def halts_in_scoring(pc: PC) -> AbstractContextManager[None]:
    return pc.on_keys({"Esc": partial(halt, pc, draw_halt_in_scoring)})


async def show_help(pc: PC) -> None:
    from retrotoys.toys.cribbage.play.instructions import show_instructions

    await show_instructions(pc)


async def halt(pc: PC, draw: Callable[[PC], None]) -> None:
    silence(pc)
    with pc.modal(*STANDARD):
        draw(pc)
        while await fresh_key(pc, ("Esc", "Q")) == "Q":
            if await confirm(pc, _GIVE_UP, "YES, GIVE UP", "NO, KEEP IT"):
                raise Abandoned


async def confirm(pc: PC, lines: Sequence[str], yes: str, no: str) -> bool:
    """Asks before something is lost. Only Y agrees to it."""
    with pc.modal("F1"):
        draw_question(pc, lines, yes, no)
        pc.flush_keys()  # A key from before the question is no answer to it.
        return await fresh_key(pc, ("Y", "N", "Esc")) == "Y"


async def offer_exit(pc: PC, saves: Saves) -> None:
    is_saved = saves.shelf.sittings and not saves.is_behind
    if await confirm(pc, _QUIT_SAVED if is_saved else _QUIT, "YES, QUIT", "NO, STAY"):
        raise Exit
