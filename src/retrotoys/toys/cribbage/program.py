"""The ways into Cribbage Squares."""

from contextlib import suppress

from retrotoys.pc import PC
from retrotoys.toys.common.notices import show_notices
from retrotoys.toys.cribbage.play.keys import Exit, standard_keys
from retrotoys.toys.cribbage.play.menus import title
from retrotoys.toys.cribbage.play.sitting import demonstrate, play_sitting
from retrotoys.toys.cribbage.play.visit import Beginning, Fresh, Visit
from retrotoys.toys.cribbage.rules.deals import deal_named
from retrotoys.toys.cribbage.saves.keeping import Saves, keeper
from retrotoys.toys.cribbage.screens.news import news as news_of


async def main(
    pc: PC, *, quick: bool = False, lesson: bool = False, deal: str = "", resume: bool = False
) -> None:
    """Plays until the exit. `deal` is a number or `today`, and sets only the first game."""
    with keeper(pc) as files:
        visit = Visit(pc, Saves(files), deal_named(deal, pc.clock().date()) if deal else None)
        with suppress(Exit), standard_keys(pc, visit.saves):
            await show_notices(pc, "F7")
            first = _first_beginning(pc, quick=quick, lesson=lesson)
            if resume and not (deal or lesson):
                first = next(iter(visit.saves.shelf.waiting), first)
            await _play_until_exit(visit, first)


def _first_beginning(pc: PC, *, quick: bool, lesson: bool) -> Beginning | None:
    if lesson:
        return Fresh.LESSON
    if quick:
        return Fresh.QUICK
    return None if pc.settings.show else Fresh.QUESTIONS


async def _play_until_exit(visit: Visit, beginning: Beginning | None) -> None:
    """Plays one sitting after another, and shows the title whenever nothing has been chosen."""
    while True:
        from_command_line = visit.next_deal
        beginning = await play_sitting(visit, beginning or await title(visit))
        # A number that was typed at the title, but never dealt, has been cancelled.
        if visit.next_deal:
            visit.next_deal = from_command_line


async def figures(pc: PC) -> None:
    """Shows the figures for the launcher. It lets go of the files first, so a game can start."""
    from retrotoys.toys.cribbage.play.standings import show_figures

    with keeper(pc, quiet=True) as files:
        saves = Saves(files)
    await show_figures(pc, saves)


async def scores(pc: PC) -> None:
    await figures(pc)


async def demo(pc: PC) -> None:
    await demonstrate(pc)


def news(pc: PC) -> str:
    saves = Saves(keeper(pc))
    return news_of(saves.standings, saves.shelf, pc.clock().date())


def is_waiting(pc: PC) -> bool:
    return bool(Saves(keeper(pc)).shelf.waiting)
