"""A player's days of one game, as Today, the calendar and the launcher see them.

A game's file has `days`, the dates that count towards the run, and `dailies`, a line of text for
the first result of each day's deal. A line starts with the date of play and the deal's number.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from retrotoys.toys.common.deals import (
    MOST_DAYS,
    ByDeal,
    Outcome,
    deal_of_the_day,
    longest_run,
    run_of_days,
)
from retrotoys.toys.common.fields import Field

_LONGEST_NEWS = 34


class Days(NamedTuple):
    outcomes: Mapping[int, Outcome] = {}  # Each day's deal maps to its first outcome.
    played: Sequence[date] = ()  # These count towards the run of days, the oldest first.
    begun: Collection[int] = ()  # These deals have unfinished games.
    is_unreadable: bool = False  # There is a file, but it is damaged or from a newer release.

    def on(self, day: date) -> Outcome | None:
        return self.outcomes.get(deal_of_the_day(day))


def read_days(document: Field, read: Callable[[str], Outcome]) -> Days:
    """Glances at a file, quickly enough for twelve players' ten years."""
    played = document.get("days", []).days(range(MOST_DAYS + 1))
    return Days(ByDeal(list(map(str, document.get("dailies", []).list())), read), played)


def news_of(days: Days, today: date) -> str:
    """Tells of today's deal and the run of days. It says nothing to one who has no run."""
    run = run_of_days(days.played, today)
    if outcome := days.on(today):
        news = f"Today {outcome.score}, par {outcome.par}."
    elif run or days.on(today - timedelta(1)):
        news = "A new deal today."
    else:
        return ""
    longer = (f"{news} {run} days running.", f"{news} {run} days.") if run > 1 else ()
    return next((line for line in longer if len(line) <= _LONGEST_NEWS), news)


def runs_in_words(played: Sequence[date], today: date) -> str:
    run, longest = run_of_days(played, today), longest_run(played)
    return f"Run: {run} day{'s' * (run != 1)}. Longest: {longest} day{'s' * (longest != 1)}."
