"""The title and the summary."""

from contextlib import suppress
from enum import Enum

from retrotoys.pc import PC
from retrotoys.toys.common.keypad import read_line
from retrotoys.toys.common.keys import fresh_key
from retrotoys.toys.cribbage.play.keys import STANDARD, Back, Exit, escape_goes_back, show_help
from retrotoys.toys.cribbage.play.set_up import digit_of
from retrotoys.toys.cribbage.play.sounds import bell
from retrotoys.toys.cribbage.play.visit import Beginning, Fresh, Visit
from retrotoys.toys.cribbage.rules.deals import DEAL_RANGE, deal_named, deal_of_the_day
from retrotoys.toys.cribbage.rules.sitting import Kind, Sitting
from retrotoys.toys.cribbage.saves.keeping import Saves
from retrotoys.toys.cribbage.screens.painting import Painting, paint
from retrotoys.toys.cribbage.screens.title import draw_deal_question, draw_title

_PAGES = "TGWC"  # Both menus offer the top ten, the figures, the waiting games and the calendar.
_KEYPAD_ROW = 16
_LONGEST_DEAL = 8  # This leaves room to refuse a number that is too long, not cut it down.


class Again(Enum):
    """The answers at the summary."""

    NEW_DEAL = "Y"
    SAME_DEAL = "S"
    NO = "N"


async def title(visit: Visit) -> Beginning:
    pc, saves = visit.pc, visit.saves
    await _show_menu(pc, draw_title(pc, can_resume=bool(saves.shelf.waiting)))
    while True:
        match await fresh_key(pc, (*"IPBQODRL", *_PAGES)):
            case "I":
                await show_help(pc)
            case "P":
                return Fresh.QUESTIONS
            case "B":
                raise Exit
            case "Q":
                return Fresh.QUICK
            case "L":
                return Fresh.LESSON
            case "O":
                return deal_of_the_day(pc.clock().date())
            case "D" if deal := await _ask_deal(pc):
                visit.next_deal = deal
                return Fresh.QUESTIONS
            case "R" if saved := saves.shelf.latest(*Kind):
                return saved
            case key if key in _PAGES:
                if picked := await _open_page(pc, key, saves):
                    return picked
                if key == "W":  # The last game that R could resume may have been dropped.
                    await _show_menu(pc, draw_title(pc, can_resume=bool(saves.shelf.waiting)))


async def offer_another(visit: Visit, sitting: Sitting) -> Again | Beginning:
    from retrotoys.toys.cribbage.play import hand_by_hand, review
    from retrotoys.toys.cribbage.screens.summary import draw_shared, draw_summary, line_to_share

    pc, answers = visit.pc, [answer.value for answer in Again]
    await _show_menu(pc, draw_summary(pc, sitting, visit.saves.standings))
    while (key := await fresh_key(pc, (*answers, *"RHX", *_PAGES))) not in answers:
        if key == "R":
            await review.show_review(pc, sitting.last)
        elif key == "H":
            await hand_by_hand.show_hands(pc, sitting.last)
        elif key == "X":
            line, deal = line_to_share(sitting), sitting.last[0].stack.deal
            again = {"game": "cribbage", "quick": True, "deal": deal} if deal else None
            draw_shared(pc, line, is_copied=pc.copy(line, again=again))
        elif picked := await _open_page(pc, key, visit.saves):
            return picked
    return Again(key)


async def _show_menu(pc: PC, painting: Painting) -> None:
    await paint(pc, painting)
    pc.flush_keys()  # A key from before the question is no answer to it.


async def _open_page(pc: PC, key: str, saves: Saves) -> Beginning | None:
    """Returns the game to begin, if one was picked. Pages load late, for a quicker start."""
    from retrotoys.toys.cribbage.play import calendar, shelf, standings

    if key == "W":
        return await shelf.pick_from_shelf(pc, saves)
    if key == "C":
        return await calendar.pick_from_calendar(pc, saves)
    await (standings.show_top_ten if key == "T" else standings.show_figures)(pc, saves)
    return None


async def _ask_deal(pc: PC) -> int | None:
    """Asks for a deal's number. Esc or an empty answer gives None."""
    with pc.modal(*STANDARD), suppress(Back), escape_goes_back(pc):
        draw_deal_question(pc, "")
        while typed := await read_line(
            pc, limit=_LONGEST_DEAL, accept=digit_of, digits=True, top=_KEYPAD_ROW
        ):
            with suppress(ValueError):
                return deal_named(typed, pc.clock().date())
            bell(pc)
            draw_deal_question(pc, f"A DEAL IS {DEAL_RANGE}, OR TODAY")
    return None
