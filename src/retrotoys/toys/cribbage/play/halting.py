"""Stopping a game: halting it, giving it up, and quitting."""

from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from functools import partial

from retrotoys.pc import BLUR, Choice
from retrotoys.toys.common.asking import ask, confirm
from retrotoys.toys.common.effects import silence
from retrotoys.toys.common.menu import Entry
from retrotoys.toys.cribbage.play.visit import Exit, Visit

HALT = Choice("Esc", "Halt")
_GIVE_UP = Entry("F8", "Give up")


class Abandoned(Exception):
    """The game in progress is given up."""


@contextmanager
def halts(
    visit: Visit, *extras: Entry, first: Callable[[], None] = lambda: None, at_blur: bool = False
) -> Iterator[None]:
    """Lets the game on the board be stopped. Whichever way that is done, `first` is called."""

    async def stop(way: Callable[[Visit], Awaitable[None]]) -> None:
        first()
        await way(visit)

    ways = {"Esc": _halt, "F8": _give_up, "F7": offer_exit} | ({BLUR: _halt} if at_blur else {})
    visit.put_up(visit.board.redraw, *extras, give_up=_GIVE_UP)
    with visit.pc.on_keys({key: partial(stop, way) for key, way in ways.items()}):
        yield


async def offer_exit(visit: Visit) -> None:
    saves, loss = visit.saves, ""
    if saves.is_behind:
        loss = "The latest play is not saved."
    elif saves.shelf.waiting:
        loss = (
            "Quitting does not end your game."
            if visit.pc.has_past
            else "Your game will not be kept."
        )
    if await confirm(visit.pc, "Quit Cribbage Squares?", loss, keep="Stay", lose="Quit"):
        raise Exit


async def _halt(visit: Visit) -> None:
    def redraw() -> None:
        visit.board.redraw()
        visit.board.show_halt()

    async def wait() -> None:
        visit.board.show_halt()
        visit.put_up(redraw, give_up=_GIVE_UP)
        while await ask(visit.pc, also=("Q", _GIVE_UP.key)) != "Esc":
            await _give_up(visit)

    silence(visit.pc)
    await visit.aside(wait())


async def _give_up(visit: Visit) -> None:
    loss = "Once begun, it joins the waiting games." if visit.pc.has_past else "It will not count."
    if await confirm(visit.pc, "Give up this game?", loss, keep="Keep playing", lose="Give up"):
        raise Abandoned
