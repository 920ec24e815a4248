"""The summary, in either face, and the offer of another game."""

from enum import Enum
from functools import partial

from retrotoys.pc import Choice
from retrotoys.toys.common.asking import ask
from retrotoys.toys.common.keys import let_tapping_stop
from retrotoys.toys.common.look import bar
from retrotoys.toys.common.menu import Entry
from retrotoys.toys.common.sharing import share_button
from retrotoys.toys.cribbage.play.menu import PAGES, open_page
from retrotoys.toys.cribbage.play.visit import Visit
from retrotoys.toys.cribbage.rules.sitting import Kind, Sitting
from retrotoys.toys.cribbage.screens.original import summary as original
from retrotoys.toys.cribbage.screens.painting import paint
from retrotoys.toys.cribbage.screens.today import summary as todays

_AGAIN, _REVIEW = Choice("Y", "Play again", "main"), Choice("R", "Review")
_REPEAT, _FINISH = Choice("S", "Repeat"), Choice("N", "Finish")


class Again(Enum):
    NEW_DEAL = "Y"
    SAME_DEAL = "S"
    NO = "N"


async def offer_another(visit: Visit, sitting: Sitting, *, has_just_ended: bool) -> Again:
    from retrotoys.toys.cribbage.play.review import show_hands, show_review

    pc, answers = visit.pc, [answer.value for answer in Again]
    repeat = Entry("E", "Repeat this deal", partial(pc.press, _REPEAT.key))
    draw = partial(_draw, visit, sitting)
    visit.put_up(draw, Entry("R", "Review"), Entry("H", "The eight hands"), repeat)
    if has_just_ended and pc.aids:
        todays.draw_summary(pc, sitting, visit.saves.standings, visit.challenge)
        bar(pc)
        await let_tapping_stop(pc)
    await draw()
    while (key := await ask(pc, also=(*answers, *"RHX", *PAGES))) not in answers:
        if key == "R":
            await visit.aside(show_review(visit, sitting.last))
        elif key == "H":
            await visit.aside(show_hands(pc, sitting.last))
        elif key == "X":
            await visit.share(sitting.last, sitting.par)
        elif key in PAGES:
            await open_page(visit, key)
    return Again(key)


async def _draw(visit: Visit, sitting: Sitting) -> None:
    pc = visit.pc
    if pc.aids:
        todays.draw_summary(pc, sitting, visit.saves.standings, visit.challenge)
        # Only a sitting that began with the questions has totals that need an end.
        last = _FINISH if sitting.kind is Kind.USUAL else _REPEAT
        bar(pc, _AGAIN, _REVIEW, *share_button(pc), last)
    else:
        await paint(pc, original.draw_summary(pc, sitting))
    pc.flush_keys()  # A key from before the question is no answer to it.
