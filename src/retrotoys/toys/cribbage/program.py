"""From the start to the exit: one sitting after another, with the title between them."""

from contextlib import suppress

from retrotoys.pc import PC
from retrotoys.toys.common.deals import deal_named, deal_of_the_day
from retrotoys.toys.common.notices import show_notices
from retrotoys.toys.cribbage.play.menu import open_page, standard_keys
from retrotoys.toys.cribbage.play.sitting import play_sitting
from retrotoys.toys.cribbage.play.title import title
from retrotoys.toys.cribbage.play.visit import Begin, Beginning, Exit, Fresh, Visit, key_raises
from retrotoys.toys.cribbage.saves.keeping import Saves, keeper


async def main(
    pc: PC,
    *,
    quick: bool = False,
    lesson: bool = False,
    deal: str = "",
    resume: bool = False,
    challenge: str = "",
    has_title: bool = True,
) -> None:
    """Plays until the exit. `deal` is a number or `today`, and sets only the first game."""
    today = pc.clock().date()
    with keeper(pc) as files:
        visit = Visit(pc, Saves(files), deal_named(deal, today) if deal else None, challenge)
        if visit.next_deal == deal_of_the_day(today):
            pc.want_aids()
        way: Beginning | None = None if has_title and pc.settings.show else Fresh.QUESTIONS
        if lesson:
            way = Fresh.LESSON
        elif resume and visit.saves.shelf.waiting and not deal:
            way = visit.saves.shelf.waiting[0]
        elif quick:
            way = Fresh.QUICK
        await _play_until_exit(visit, Begin(way))


async def scores(pc: PC) -> None:
    """Lets go of the files while it shows the scores, so that another copy can start a game."""
    with keeper(pc, quiet=True) as files:
        visit = Visit(pc, Saves(files))
    try:
        with suppress(Exit), standard_keys(visit, has_lists=False), key_raises(pc, "F7", Exit):
            await open_page(visit, "G")
    except Begin as wish:
        with keeper(pc) as files:
            await _play_until_exit(Visit(pc, Saves(files)), wish)


async def _play_until_exit(visit: Visit, wish: Begin) -> None:
    with suppress(Exit), standard_keys(visit):
        await show_notices(visit.pc, "F7")
        while True:
            from_command_line = visit.next_deal
            visit.next_deal = wish.deal or from_command_line
            try:
                await (play_sitting(visit, wish.way) if wish.way else title(visit))
                wish = Begin(None)
            except Begin as another:
                wish = another
            # A number that was chosen, but never dealt, has been cancelled.
            if visit.next_deal:
                visit.next_deal = from_command_line
