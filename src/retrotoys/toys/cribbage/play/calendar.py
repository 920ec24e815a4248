"""Looking through the days, a month at a time. It knows no game."""

from collections.abc import Callable
from datetime import date, timedelta

from retrotoys.pc import PC, Choice
from retrotoys.toys.common.asking import ask
from retrotoys.toys.common.look import BACK, bar
from retrotoys.toys.cribbage.screens.today.calendar import Day, day_key, draw_month

_EARLIER, _LATER = Choice("PgUp", "Previous month", "move"), Choice("PgDn", "Next month", "move")
_STEPS = {"Left": -1, "Right": 1, "Up": -7, "Down": 7}
_EARLIEST = date(1986, 1, 1)  # A deal's number has two digits for the year, so dates would repeat.


async def pick_day(
    pc: PC, describe: Callable[[date], Day], note: str, chosen: date
) -> tuple[str, date]:
    """Returns a day, with Enter if it was taken, or else with Esc or one of its commands."""
    today = pc.clock().date()
    while True:
        month = _month_of(chosen)
        draw_month(
            pc, {day: describe(day) if day <= today else None for day in month}, chosen, note
        )
        main = Choice("Enter", describe(chosen).action, "main")
        bar(pc, main, _EARLIER, *[_LATER] * (month[-1] < today), *describe(chosen).commands, BACK)
        moves = {key: chosen + timedelta(days) for key, days in _STEPS.items()}
        moves |= {"PgUp": month[0] - timedelta(1), "PgDn": month[-1] + timedelta(1)}
        moves |= {"Home": today, "End": today}
        picks = {day_key(day): day for day in month}
        if (key := await ask(pc, also=moves)) not in moves:
            return ("Enter", picks[key]) if key in picks else (key, chosen)
        chosen = min(max(moves[key], _EARLIEST), today)


def _month_of(day: date) -> list[date]:
    days = (day.replace(day=1) + timedelta(count) for count in range(31))
    return [other for other in days if other.month == day.month]
