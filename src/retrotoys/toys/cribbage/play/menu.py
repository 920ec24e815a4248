"""The menu, the keys that work everywhere, and the pages that they open."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import NoReturn

from retrotoys.toys.common.deals import deal_of_the_day
from retrotoys.toys.common.effects import toggle_sound
from retrotoys.toys.common.keys import raising
from retrotoys.toys.common.menu import Entry, Menu, Trap, game_menu
from retrotoys.toys.common.notices import show_notices
from retrotoys.toys.cribbage.play.halting import offer_exit
from retrotoys.toys.cribbage.play.set_up import ask_deal
from retrotoys.toys.cribbage.play.visit import Begin, Fresh, Visit

PAGES = ("T", "G", "C", "W")  # These are the top ten, the scores, the calendar and waiting games.


@contextmanager
def standard_keys(visit: Visit, *, has_lists: bool = True) -> Iterator[None]:
    pc = visit.pc
    traps: dict[str, Trap] = {
        "F1": partial(toggle_sound, pc),
        "F5": partial(show_help, visit),
        "F7": partial(offer_exit, visit),
    }
    menu = partial(_menu, visit, has_lists)
    with pc.on_keys(traps), game_menu(pc, menu, visit.follow_face, corner=2):
        yield


def todays_deal(visit: Visit) -> NoReturn:
    raise Begin(Fresh.QUICK, deal_of_the_day(visit.pc.clock().date()))


async def choose_a_deal(visit: Visit) -> None:
    if deal := await visit.aside(ask_deal(visit.pc)):
        raise Begin(Fresh.QUESTIONS, deal)


async def show_help(visit: Visit, *, in_full: bool = False) -> None:
    from retrotoys.toys.cribbage.play.instructions import show_how_to_play, show_instructions

    show = show_how_to_play if visit.pc.aids and not in_full else show_instructions
    await visit.aside(show(visit.pc))


async def open_page(visit: Visit, key: str) -> None:
    """Opens one of PAGES. They load late, for a quicker start."""
    from retrotoys.toys.cribbage.play import lists, scores

    pages = scores.show_top_ten, scores.show_scores, lists.show_calendar, lists.show_waiting_games
    if visit.pc.has_past:
        visit.saves.write_pending()
        await show_notices(visit.pc, "F7")
        await visit.aside(pages[PAGES.index(key)](visit))


def _menu(visit: Visit, has_lists: bool) -> Menu:
    ways = [
        Entry("N", "New game", raising(Begin, Fresh.QUESTIONS)),
        Entry("T", "Today's deal", partial(todays_deal, visit)),
        Entry("L", "Lesson", raising(Begin, Fresh.LESSON)),
        *[Entry("S", "Scores", partial(open_page, visit, "G"))] * visit.pc.has_past,
        Entry("F5", "How to play"),
    ]
    extras = [*visit.screen.extras, Entry("D", "Choose a deal", partial(choose_a_deal, visit))]
    if has_lists and visit.pc.has_past:
        extras.append(Entry("C", "Calendar", partial(open_page, visit, "C")))
        if visit.saves.shelf.sittings:
            extras.append(Entry("W", "Waiting games", partial(open_page, visit, "W")))
    return Menu("Cribbage Squares", ways, extras, visit.screen.give_up)
