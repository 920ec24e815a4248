"""The title and the summary."""

from contextlib import suppress
from enum import Enum

from retrotoys.pc import PC
from retrotoys.toys.common.keypad import read_line
from retrotoys.toys.common.keys import fresh_key
from retrotoys.toys.cribbage.play.instructions import show_instructions
from retrotoys.toys.cribbage.play.keys import Back, Exit, escape_goes_back
from retrotoys.toys.cribbage.play.review import show_review
from retrotoys.toys.cribbage.play.set_up import figure
from retrotoys.toys.cribbage.play.shelf import pick_from_shelf
from retrotoys.toys.cribbage.play.sounds import bell
from retrotoys.toys.cribbage.play.standings import show_figures, show_top_ten
from retrotoys.toys.cribbage.play.visit import Beginning, Fresh, Visit
from retrotoys.toys.cribbage.rules.deals import DEAL_RANGE, deal_named, deal_of_the_day
from retrotoys.toys.cribbage.rules.sitting import Kind, Sitting
from retrotoys.toys.cribbage.screens.painting import paint
from retrotoys.toys.cribbage.screens.summary import draw_summary
from retrotoys.toys.cribbage.screens.title import draw_deal_question, draw_title, lower_the_way_out

_PAGES = {"T": show_top_ten, "G": show_figures}
_KEYPAD_ROW = 16
_LONGEST_DEAL = 8  # This leaves room to refuse a number that is too long, not cut it down.


class Again(Enum):
    """The answers at the summary."""

    NEW_DEAL = "Y"
    SAME_DEAL = "S"
    NO = "N"


async def title(visit: Visit) -> Beginning:
    pc, saved = visit.pc, visit.saves.shelf.latest(*Kind)
    pc.flush_keys()
    await paint(pc, draw_title(pc, can_resume=bool(saved)))
    while True:
        match await fresh_key(pc, (*"IPBQODRW", *_PAGES)):
            case "I":
                await show_instructions(pc)
            case "P":
                return Fresh.QUESTIONS
            case "B":
                raise Exit
            case "Q":
                return Fresh.QUICK
            case "O":
                visit.next_deal = deal_of_the_day(pc.clock().date())
                return Fresh.QUICK
            case "D" if deal := await _ask_deal(pc):
                visit.next_deal = deal
                return Fresh.QUESTIONS
            case "R" if saved:
                return saved
            case "W":
                if picked := await pick_from_shelf(pc, visit.saves):
                    return picked
                saved = visit.saves.shelf.latest(*Kind)
                await paint(pc, draw_title(pc, can_resume=bool(saved)))
            case key if key in _PAGES:
                await _PAGES[key](pc, visit.saves)


async def offer_another(visit: Visit, sitting: Sitting) -> Again | Beginning:
    pc, answers = visit.pc, [answer.value for answer in Again]
    pc.flush_keys()
    await paint(pc, draw_summary(pc, sitting, visit.saves.standings))
    while (key := await fresh_key(pc, (*answers, "R", "W", *_PAGES))) not in answers:
        if key == "R":
            await show_review(pc, sitting.last)
        elif key == "W":
            if picked := await pick_from_shelf(pc, visit.saves):
                return picked
        else:
            await _PAGES[key](pc, visit.saves)
    return Again(key)


async def _ask_deal(pc: PC) -> int | None:
    """Asks for a deal's number. Esc or an empty answer gives None."""
    with pc.modal("F1", "F5", "F7"), suppress(Back), escape_goes_back(pc):
        draw_deal_question(pc, "")
        while typed := await read_line(
            pc, limit=_LONGEST_DEAL, accept=figure, digits=True, top=_KEYPAD_ROW
        ):
            with suppress(ValueError):
                return deal_named(typed, pc.clock().date())
            bell(pc)
            draw_deal_question(pc, f"A DEAL IS {DEAL_RANGE}, OR TODAY")
    if pc.pointing:
        lower_the_way_out(pc)
    return None
