"""What lasts from sitting to sitting: the top ten, each name's figures, and the days played."""

from collections.abc import Iterable, Mapping
from datetime import date
from itertools import count, takewhile
from typing import NamedTuple

from retrotoys.toys.cribbage.rules.sitting import NO_CLOCK, Attempt, Kind, Sitting

PLACES = 10
# Beyond these, the oldest are forgotten.
MOST_NAMES, MOST_DAYS, MOST_DEALS = 1000, 4000, 2000


class HighScore(NamedTuple):
    name: str
    score: int
    par: int | None  # none in the first release's list
    seconds: int  # NO_CLOCK unless the clock ran throughout
    day: date


class Figures(NamedTuple):
    name: str
    games: int = 0
    points: int = 0
    par: int = 0  # the sum over the same games


class Standings(NamedTuple):
    top_ten: tuple[HighScore, ...] = ()
    figures: tuple[Figures, ...] = ()  # the latest player first
    days: tuple[date, ...] = ()  # on which somebody finished a game, in order
    deals: tuple[int, ...] = ()  # whose cards have been seen, the latest last
    counted: Mapping[Kind, int] = dict.fromkeys(Kind, 0)  # each kind's latest serial

    @property
    def everybody(self) -> Figures:
        return Figures(
            "ALL",
            games=sum(own.games for own in self.figures),
            points=sum(own.points for own in self.figures),
            par=sum(own.par for own in self.figures),
        )

    def having_seen(self, deal: int | None) -> "Standings":
        if deal is None or deal in self.deals:
            return self
        return self._replace(deals=(*self.deals, deal)[-MOST_DEALS:])

    def with_game(self, sitting: Sitting, day: date) -> "Standings":
        """Counts the sitting's last game, unless that was done before a crash."""
        if sitting.serial <= self.counted[sitting.kind]:
            return self
        standings = self._replace(counted={**self.counted, sitting.kind: sitting.serial})
        if not all(seat.is_computer for seat in sitting.seats):
            standings = standings._replace(days=tuple(sorted({*self.days, day}))[-MOST_DAYS:])
        for attempt in sitting.last:
            if not (attempt.helped or attempt.stack.is_repeat):
                standings = standings._with_attempt(attempt, sitting.par, day)
        return standings

    def place_of(self, attempt: Attempt, par: int) -> int | None:
        """In the top ten, from 1. Of equal games it is the latest's."""
        game = attempt.seat.name, attempt.score, par
        games = [(entry.name, entry.score, entry.par) for entry in self.top_ten]
        places = [place for place, other in enumerate(games, 1) if other == game]
        return max(places, default=None)

    def run_of_days(self, today: date) -> int:
        """How many days running have been played. Today does not break the run until it is over."""
        played = {day.toordinal() for day in self.days}
        latest = today.toordinal() - (today not in self.days)
        return len(list(takewhile(played.__contains__, count(latest, -1))))

    def longest_run(self) -> int:
        longest = run = previous = 0
        for day in map(date.toordinal, self.days):
            run = run + 1 if day == previous + 1 else 1
            longest, previous = max(longest, run), day
        return longest

    def _with_attempt(self, attempt: Attempt, par: int, day: date) -> "Standings":
        name, score = attempt.seat.name, attempt.score
        seconds = NO_CLOCK if attempt.paused else attempt.seat.seconds
        same = (own for own in self.figures if own.name.casefold() == name.casefold())
        old = next(same, Figures(name))
        new = Figures(name, old.games + 1, old.points + score, old.par + par)
        return self._replace(
            top_ten=best_ten([*self.top_ten, HighScore(name, score, par, seconds, day)]),
            figures=(new, *(own for own in self.figures if own is not old))[:MOST_NAMES],
        )


def best_ten(scores: Iterable[HighScore]) -> tuple[HighScore, ...]:
    """Best first. Of equal scores the earlier keeps its place."""
    return tuple(sorted(scores, key=lambda entry: -entry.score)[:PLACES])
