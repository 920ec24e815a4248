"""A month of daily deals."""

from collections.abc import Mapping
from datetime import date

from retrotoys.pc import PC
from retrotoys.toys.common.text import Ink, centre
from retrotoys.toys.cribbage.rules.calendar import NoScore
from retrotoys.toys.cribbage.rules.deals import deal_of_the_day
from retrotoys.toys.cribbage.rules.results import Result
from retrotoys.toys.cribbage.screens.legends import legend
from retrotoys.toys.cribbage.screens.style import CYAN, GREY, RED_BAR, WHITE, YELLOW, bar

_MONTHS = "JANUARY FEBRUARY MARCH APRIL MAY JUNE JULY AUGUST SEPTEMBER OCTOBER NOVEMBER DECEMBER"
_WEEKDAYS = ("MON", "TUE", "WED", "THU", "FRI", "SAT", "SUN")
_FIRST_ROW, _DAY_WIDTH = 4, 10

_CHOSEN = Ink(0x70, 0x70)
_AT_LEAST_PAR, _BELOW_PAR = Ink(0x2F, 0x0F), Ink(0x1F, 0x0F)
_LOOKS = {
    NoScore.TO_COME: ("", Ink(0x08, 0x07)),
    NoScore.BEGUN: ("BEGUN", Ink(0x6F, 0x0F)),
    NoScore.PLAYED: ("PLAYED", Ink(0x1B, 0x07)),
    NoScore.UNPLAYED: ("·", Ink(0x17, 0x07)),
}
_OFFERS = {
    NoScore.BEGUN: "IT IS WAITING FOR YOU",
    NoScore.PLAYED: "A GAME WAS FINISHED THAT DAY. THIS DEAL HAS NO SCORE YET",
    NoScore.UNPLAYED: "IT HAS NO SCORE YET",
}


def day_key(day: date) -> str:
    """Returns the name of a day's spot."""
    return f"Day {day.day}"


def draw_month(pc: PC, days: Mapping[date, Result | NoScore], chosen: date, runs: str) -> None:
    pc.screen("80x25")
    bar(pc, 1, " ".join(f"{_MONTHS.split()[chosen.month - 1]} {chosen.year}"), RED_BAR)
    for weekday, name in enumerate(_WEEKDAYS):
        pc.write(_FIRST_ROW - 1, _column(weekday), name.center(_DAY_WIDTH), WHITE.on(pc))
    blanks = min(days).weekday()
    for place, (day, outcome) in enumerate(days.items(), blanks):
        _draw_day(pc, _FIRST_ROW + 3 * (place // 7), day, outcome, is_chosen=day == chosen)
    outcome = days[chosen]
    centre(pc, 22, f"DEAL {deal_of_the_day(chosen)}: {_describe(outcome)}", CYAN.on(pc))
    centre(pc, 23, runs, YELLOW.on(pc))
    if any(isinstance(one, Result) and not one.counted for one in days.values()):
        centre(pc, 24, "* HELPED, OR A REPEAT", GREY.on(pc))
    action = "ENTER=REVIEW" if isinstance(outcome, Result) else "ENTER=PLAY IT"
    legend(pc, 25, [f"{action:13}", "PGUP=EARLIER", "PGDN=LATER", "ESC=RETURN"])


def _draw_day(pc: PC, row: int, day: date, outcome: Result | NoScore, *, is_chosen: bool) -> None:
    if isinstance(outcome, Result):
        text = f"{outcome.score} ({outcome.lead:+}){'' if outcome.counted else '*'}"
        ink = _AT_LEAST_PAR if outcome.lead >= 0 else _BELOW_PAR
    else:
        text, ink = _LOOKS[outcome]
    column = _column(day.weekday())
    for at, line in enumerate((str(day.day), text)):
        cell = line.center(_DAY_WIDTH)[:_DAY_WIDTH]
        pc.write(row + at, column, cell, (_CHOSEN if is_chosen else ink).on(pc))
    if outcome is not NoScore.TO_COME:
        pc.spot(day_key(day), row, column, _DAY_WIDTH, 2, first=is_chosen)


def _describe(outcome: Result | NoScore) -> str:
    if isinstance(outcome, Result):
        return f"{outcome.name} MADE {outcome.score}, AND PAR WAS {outcome.par}"
    return _OFFERS[outcome]


def _column(weekday: int) -> int:
    return 3 + (_DAY_WIDTH + 1) * weekday
