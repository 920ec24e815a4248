"""The keys that work on more than one screen."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import partial

from retrotoys.pc import PC
from retrotoys.toys.common.effects import silence, toggle_sound
from retrotoys.toys.common.keys import fresh_key
from retrotoys.toys.cribbage.saves.keeping import Saves
from retrotoys.toys.cribbage.screens.halts import draw_halt_in_scoring, draw_offer_to_quit

TAKE_OVER, HINT = "F2", "F4"
STANDARD = ("F1", "F5", "F7")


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
        if await fresh_key(pc, ("Esc", "Q")) == "Q":
            raise Abandoned


async def offer_exit(pc: PC, saves: Saves) -> None:
    with pc.modal("F1"):
        draw_offer_to_quit(pc, is_saved=bool(saves.shelf.sittings) and not saves.is_behind)
        if await fresh_key(pc, ("Y", "N", "Esc")) == "Y":
            raise Exit
