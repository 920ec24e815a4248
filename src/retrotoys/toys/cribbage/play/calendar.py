"""Looking through the daily deals, a month at a time."""

from contextlib import suppress
from datetime import date, timedelta

from retrotoys.pc import PC
from retrotoys.toys.cribbage.play.keys import STANDARD, Back
from retrotoys.toys.cribbage.play.paging import read_key
from retrotoys.toys.cribbage.play.review import show_review
from retrotoys.toys.cribbage.rules.calendar import outcome_of
from retrotoys.toys.cribbage.rules.deals import deal_of_the_day
from retrotoys.toys.cribbage.rules.results import Result
from retrotoys.toys.cribbage.rules.sitting import Sitting
from retrotoys.toys.cribbage.saves.keeping import Saves
from retrotoys.toys.cribbage.screens.calendar import day_key, draw_month
from retrotoys.toys.cribbage.screens.standings import runs_of_days

_STEPS = {"Left": -1, "Right": 1, "Up": -7, "Down": 7}
_EARLIEST = date(1986, 1, 1)  # A deal's number has two digits for the year, so dates would repeat.


async def pick_from_calendar(pc: PC, saves: Saves) -> Sitting | int | None:
    """Returns the game to resume or the deal to play. A day with a score opens its review."""
    chosen = today = pc.clock().date()
    with pc.modal(*STANDARD), suppress(Back):
        while True:
            month = _month_of(chosen)
            outcomes = {day: outcome_of(day, today, saves.standings, saves.shelf) for day in month}
            draw_month(pc, outcomes, chosen, runs_of_days(saves.standings, today))
            moves = {key: chosen + timedelta(days) for key, days in _STEPS.items()}
            moves |= {"PgUp": month[0] - timedelta(1), "PgDn": month[-1] + timedelta(1)}
            moves |= {"Home": today, "End": today}
            picks = {day_key(day): day for day in month if day <= today} | {"Enter": chosen}
            key = await read_key(pc, moves, picks)
            if key in moves:
                chosen = min(max(moves[key], _EARLIEST), today)
            else:
                chosen = picks[key]
                if not isinstance(outcome := outcomes[chosen], Result):
                    games = saves.shelf.games_of(deal := deal_of_the_day(chosen))
                    return games[0] if games else deal
                await show_review(pc, (outcome.attempt(),))
    return None


def _month_of(day: date) -> list[date]:
    days = (day.replace(day=1) + timedelta(count) for count in range(31))
    return [other for other in days if other.month == day.month]
