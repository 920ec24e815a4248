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
from retrotoys.toys.cribbage.play.sounds import bell
from retrotoys.toys.cribbage.play.standings import show_figures, show_top_ten
from retrotoys.toys.cribbage.play.visit import Start, Visit
from retrotoys.toys.cribbage.rules.deals import DEAL_RANGE, deal_named, deal_of_the_day
from retrotoys.toys.cribbage.rules.sitting import Sitting
from retrotoys.toys.cribbage.screens.painting import paint
from retrotoys.toys.cribbage.screens.summary import draw_summary
from retrotoys.toys.cribbage.screens.title import draw_deal_question, draw_title

_PAGES = {"T": show_top_ten, "G": show_figures}
_KEYPAD_ROW = 16
_LONGEST_DEAL = 8  # so that a number out of range is refused, and not cut down


class Again(Enum):
    """The answers at the summary."""

    NEW_DEAL = "Y"
    SAME_DEAL = "S"
    NO = "N"


async def title(visit: Visit) -> Start:
    pc, can_resume = visit.pc, bool(visit.saves.waiting)
    pc.flush_keys()
    await paint(pc, draw_title(pc, can_resume=can_resume))
    while True:
        match await fresh_key(pc, (*"IPBQODR", *_PAGES)):
            case "I":
                await show_instructions(pc)
            case "P":
                return Start.QUESTIONS
            case "B":
                raise Exit
            case "Q":
                return Start.QUICK
            case "O":
                visit.next_deal = deal_of_the_day(pc.clock().date())
                return Start.QUICK
            case "D" if deal := await _ask_deal(pc):
                visit.next_deal = deal
                return Start.QUESTIONS
            case "R" if can_resume:
                return Start.RESUME
            case key if key in _PAGES:
                await _PAGES[key](pc, visit.saves)


async def offer_another(visit: Visit, sitting: Sitting) -> Again:
    pc, answers = visit.pc, [answer.value for answer in Again]
    pc.flush_keys()
    await paint(pc, draw_summary(pc, sitting, visit.saves.standings))
    while (key := await fresh_key(pc, (*answers, "R", *_PAGES))) not in answers:
        if key == "R":
            await show_review(pc, sitting.last)
        else:
            await _PAGES[key](pc, visit.saves)
    return Again(key)


async def _ask_deal(pc: PC) -> int | None:
    """None after Esc, or an empty answer."""
    with pc.modal("F1", "F5", "F7"), suppress(Back), escape_goes_back(pc):
        draw_deal_question(pc, "")
        while typed := await read_line(
            pc, limit=_LONGEST_DEAL, accept=figure, digits=True, top=_KEYPAD_ROW
        ):
            with suppress(ValueError):
                return deal_named(typed, pc.clock().date())
            bell(pc)
            draw_deal_question(pc, f"A DEAL IS {DEAL_RANGE}, OR TODAY")
    return None
