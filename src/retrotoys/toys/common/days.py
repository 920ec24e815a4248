"""A player's days of one game, as Today, the calendar and the launcher see them.

A game's file has `days`, the dates that count towards the run, and `dailies`, a line of text for
the first result of each day's deal. A line starts with the date of play and the deal's number.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from datetime import date, timedelta
from typing import NamedTuple, TypeVar

from retrotoys.toys.common.deals import Outcome, deal_of_the_day, longest_run, run_of_days
from retrotoys.toys.common.fields import Field

T = TypeVar("T")

_LONGEST_NEWS = 34


class Days(NamedTuple):
    outcomes: Mapping[int, Outcome] = {}  # Each day's deal maps to its first outcome.
    played: Sequence[date] = ()  # These count towards the run of days, the oldest first.
    begun: Collection[int] = ()  # These deals have unfinished games.
    is_unreadable: bool = False  # There is a file, but it is damaged or from a newer release.

    def on(self, day: date) -> Outcome | None:
        return self.outcomes.get(deal_of_the_day(day))


class ByDeal(Mapping[int, T]):
    """Ten years make thousands of lines, so each is read only when it is looked at."""

    def __init__(self, lines: Iterable[str], read: Callable[[str], T]) -> None:
        self._lines, self._read = {line[11:18].partition(" ")[0]: line for line in lines}, read

    def __getitem__(self, deal: int) -> T:
        try:
            return self._read(self._lines[str(deal)])
        except ValueError:  # Only the game itself checks every line, and sets a bad file aside.
            raise KeyError(deal) from None

    def __iter__(self) -> Iterator[int]:
        return (int(deal) for deal in self._lines if deal.isdecimal())

    def __len__(self) -> int:
        return sum(1 for _ in self)


def read_days(document: Field, read: Callable[[str], Outcome]) -> Days:
    """Glances at a file, quickly enough for twelve players' ten years."""
    try:
        played = tuple(map(date.fromisoformat, map(str, document.get("days", []).list())))
    except ValueError:
        raise document["days"].invalid("is not a list of dates") from None
    return Days(ByDeal(map(str, document.get("dailies", []).list()), read), played)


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
