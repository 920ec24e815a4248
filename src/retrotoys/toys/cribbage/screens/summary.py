"""The scores of the sitting, and the offer of another game."""

from collections.abc import Iterator

from retrotoys.pc import PC
from retrotoys.toys.common.text import wrap
from retrotoys.toys.cribbage.rules.scoring import average
from retrotoys.toys.cribbage.rules.sitting import COMPUTER, Sitting, winners
from retrotoys.toys.cribbage.rules.standings import Standings
from retrotoys.toys.cribbage.screens.legends import IN_REVERSE, legend
from retrotoys.toys.cribbage.screens.painting import Painting, Text, written
from retrotoys.toys.cribbage.screens.style import (
    CYAN,
    GREY,
    PAGE_TIME,
    WHITE,
    YELLOW,
    bar,
    deal_name,
    in_the_middle,
    new_page,
    signed,
)

_HEADINGS = ((9, 1, "PLAYER"), (9, 17, "LAST"), (9, 26, "ACCUM."), (9, 36, "AVE."))
_HEADINGS_BELOW = ((10, 2, "NAME"), (10, 17, "GAME"), (10, 26, "SCORE"), (10, 36, "SCORE"))
_FIGURE_COLUMNS = (18, 26, 38)


def draw_summary(pc: PC, sitting: Sitting, standings: Standings) -> Painting:
    new_page(pc)
    has_aids = not pc.settings.purist
    aids = _aids(pc, sitting, standings) if has_aids else []
    yield from written(pc, [*_original(pc, sitting), *aids], PAGE_TIME)
    pc.spot("Y", 22, _centred(pc, 26), 5, 3, first=True)
    pc.spot("N", 22, _centred(pc, 32), 5, 3)
    pc.guard("N")
    if has_aids:
        legend(pc, 1, ["H=HANDS", "C=CALENDAR", "X=SHARE", "W=WAITING"])
        legend(pc, 25, ("R=REVIEW", "S=SAME DEAL", "T=TOP TEN", "G=FIGURES"))


def line_to_share(sitting: Sitting) -> str:
    """Returns the result in a line that gives no card away. In company it is the winner's."""
    people = [own for own in sitting.last if not own.seat.is_computer] or sitting.last
    best = max(people, key=lambda own: own.score)
    deal = f" deal {best.stack.deal}" if best.stack.deal else ""
    note = ", with help" if best.helped else ", a repeat" if best.stack.is_repeat else ""
    name = f"{best.seat.name} " if len(people) > 1 else ""
    return f"Cribbage Squares{deal}: {name}{best.score}, par {sitting.par}{note}"


def draw_shared(pc: PC, line: str, *, is_copied: bool) -> None:
    heading = "COPIED, FOR YOU TO PASTE:" if is_copied else "YOUR RESULT:"
    for row, text in enumerate((heading, *wrap(line, pc.columns)), 2):
        bar(pc, row, text, IN_REVERSE[0])


def _original(pc: PC, sitting: Sitting) -> Iterator[Text]:
    yield Text(5, _centred(pc, 11), "**  S U M M A R Y  **", CYAN._replace(mono=0x0F))
    yield Text(7, _centred(pc, 15), f"# GAMES = {sitting.games}", CYAN)
    for row, column, heading in _HEADINGS + _HEADINGS_BELOW:
        yield Text(row, _stretched(pc, column), heading, CYAN)
    yield Text(11, 1, "=" * pc.columns, CYAN)
    for place, (attempt, total) in enumerate(zip(sitting.last, sitting.totals, strict=True)):
        row = 14 + 2 * place
        yield Text(row, _stretched(pc, 1), attempt.seat.name, CYAN)
        figures = (attempt.score, total, average(total, sitting.games))
        for column, figure in zip(_FIGURE_COLUMNS, map(signed, figures), strict=True):
            last_that_fits = pc.columns + 1 - len(figure)
            yield Text(row, min(_stretched(pc, column) - 1, last_that_fits), figure, CYAN)
    yield Text(23, _centred(pc, 8), "SHALL WE PLAY AGAIN? (Y/N)", YELLOW)


def _aids(pc: PC, sitting: Sitting, standings: Standings) -> Iterator[Text]:
    facts = filter(None, (deal_name(sitting.last[0].stack), f"PAR {sitting.par}"))
    yield in_the_middle(pc, 3, "   ".join(facts), GREY)
    yield in_the_middle(pc, 21, _outcome(sitting), WHITE)
    if sitting.is_solitaire:  # One player leaves these rows free.
        if (run := standings.run_of_days(pc.clock().date())) > 1:
            yield in_the_middle(pc, 17, f"YOU HAVE PLAYED {run} DAYS RUNNING", GREY)
        place = standings.place_of(sitting.last[0], sitting.par)
        praise = f"THAT IS NO. {place} IN THE TOP TEN" if place else ""
        yield in_the_middle(pc, 19, _why_not_recorded(sitting) or praise, GREY)
    else:
        yield in_the_middle(pc, 12, _why_not_recorded(sitting), GREY)


def _why_not_recorded(sitting: Sitting) -> str:
    stack = sitting.last[0].stack
    if stack.was_finished:
        return "ALREADY FINISHED: NOT RECORDED AGAIN"
    if any(own.helped and not own.seat.is_computer for own in sitting.last):
        return "A HELPED GAME IS NOT RECORDED"
    return "A REPEAT IS NOT RECORDED" if stack.is_repeat else ""


def _outcome(sitting: Sitting) -> str:
    if len(sitting.last) == 1:
        lead = sitting.last[0].score - sitting.par
        verdict = f"{'BEAT' if lead > 0 else 'MISSED'} PAR BY {abs(lead)}"
        return f"{sitting.seats[0].name} {verdict if lead else 'MATCHED PAR'}"
    names = winners(sitting.last)
    if len(names) == 1:
        return f"THE WINNER IS {'THE COMPUTER' if names[0] == COMPUTER.name else names[0]}"
    return "A TIE ALL ROUND" if len(names) == len(sitting.last) else f"A TIE: {', '.join(names)}"


def _stretched(pc: PC, column: int) -> int:
    """Converts a column of a 40-column table, so that the table fills this screen."""
    return column if pc.columns == 40 else 2 * column + 1


def _centred(pc: PC, column: int) -> int:
    """Converts a column of a 40-column page, so that the page is centred on this screen."""
    return column + (pc.columns - 40) // 2
