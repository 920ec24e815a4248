"""The title, in either face. Every key of one works in the other."""

from functools import partial
from typing import NoReturn

from retrotoys.pc import Choice
from retrotoys.toys.common.asking import ask
from retrotoys.toys.common.days import news_of
from retrotoys.toys.cribbage.play import menu
from retrotoys.toys.cribbage.play.visit import Begin, Exit, Fresh, Visit
from retrotoys.toys.cribbage.rules.sitting import Kind
from retrotoys.toys.cribbage.saves.keeping import glance_at_days
from retrotoys.toys.cribbage.screens.news import what_waits
from retrotoys.toys.cribbage.screens.original import title as original
from retrotoys.toys.cribbage.screens.painting import paint
from retrotoys.toys.cribbage.screens.today import title as todays

_PLAY, _CONTINUE = Choice("Q", "Play", "main"), Choice("Enter", "Continue", "main")
_LESSON, _TODAY = Choice("L", "Lesson"), Choice("O", "Today's deal")
_COMPANY = Choice("P", "2-4 players")
_WAYS = {"P": Fresh.QUESTIONS, "Q": Fresh.QUICK, "L": Fresh.LESSON}


async def title(visit: Visit) -> NoReturn:
    while True:
        visit.put_up(partial(_draw, visit))
        await _draw(visit)
        key = await ask(visit.pc, also=(*_WAYS, *"IBODR", *menu.PAGES))
        shelf = visit.saves.shelf
        match key:
            case "I":
                await menu.show_help(visit, in_full=True)
            case "B":
                raise Exit
            case "O":
                menu.todays_deal(visit)
            case "D":
                await menu.choose_a_deal(visit)
            case "R" if shelf.waiting:
                raise Begin(shelf.latest(*Kind))
            case "Enter" if shelf.waiting:
                raise Begin(shelf.waiting[0])
            case _ if key in _WAYS:
                raise Begin(_WAYS[key])
            case _ if key in menu.PAGES:
                await menu.open_page(visit, key)


async def _draw(visit: Visit) -> None:
    pc, saves = visit.pc, visit.saves
    if pc.aids:
        news = what_waits(saves.shelf) or news_of(glance_at_days(pc), pc.clock().date())
        main = _CONTINUE if saves.shelf.waiting else _PLAY
        todays.draw_title(pc, news, main, _LESSON if visit.is_newcomer else _TODAY, _COMPANY)
    else:
        await paint(pc, original.draw_title(pc))
    pc.flush_keys()  # A key from before the question is no answer to it.
