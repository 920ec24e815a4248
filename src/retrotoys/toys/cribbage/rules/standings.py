"""What lasts from sitting to sitting: the top ten, each name's figures, and the days played."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from typing import NamedTuple

from retrotoys.toys.common.deals import ByDeal, Serials, is_repeat, with_days, with_shown
from retrotoys.toys.cribbage.rules.results import Result
from retrotoys.toys.cribbage.rules.sitting import NO_CLOCK, Attempt, Sitting, guest_name, shown_name

PLACES = 10
# Beyond these limits, the oldest are forgotten.
MOST_NAMES, MOST_RESULTS, CHARTED_GAMES = 1000, 100, 30


class HighScore(NamedTuple):
    name: str
    score: int
    par: int | None  # Release 1.0.0 stored no par.
    seconds: int  # It is NO_CLOCK unless the clock ran throughout.
    day: date


class Figures(NamedTuple):
    name: str
    games: int = 0
    points: int = 0
    par: int = 0  # Par is summed over the same games as `points`.
    leads: tuple[int, ...] = ()  # The chart shows these points above par, the oldest first.


class Standings(NamedTuple):
    top_ten: tuple[HighScore, ...] = ()
    figures: tuple[Figures, ...] = ()  # The latest player comes first.
    days: tuple[date, ...] = ()  # A game was played on each of these days, the oldest first.
    # Each deal that has been seen maps to the serial of the latest game that showed a card of it.
    deals: Mapping[int, int] = {}
    finished: Serials = Serials()
    latest: tuple[Result, ...] = ()  # The latest game comes first.
    dailies: ByDeal[Result] = ByDeal((), Result.from_line)  # It has each day's first result.
    had_lesson: bool = False

    @property
    def everybody(self) -> Figures:
        return _summed("ALL", self.figures)

    @property
    def latest_serial(self) -> int:
        return max([self.finished.latest, *self.deals.values()])

    def named_for(self, player: str) -> "Standings":
        """Puts the player's name for YOU, and adds in any games that were played under it."""
        own = [one for one in self.figures if not guest_name(one.name, player)]
        whole = _summed(player, own)
        figures = (whole if one in own else one for one in self.figures if one not in own[1:])
        top_ten = (one._replace(name=shown_name(one.name, player)) for one in self.top_ten)
        latest = (one._replace(name=shown_name(one.name, player)) for one in self.latest)
        return self._replace(figures=tuple(figures), top_ten=tuple(top_ten), latest=tuple(latest))

    def having_shown(self, sitting: Sitting) -> "Standings":
        """Notes that the sitting's game in progress is showing a card."""
        deal = sitting.attempt.stack.deal
        if deal is None or self.deals.get(deal) == sitting.serial:
            return self
        return self._replace(deals=with_shown(self.deals, deal, sitting.serial))

    def judged(self, sitting: Sitting) -> Sitting:
        """Returns the sitting, with its game marked if that ceased to count while it waited."""
        if not sitting.current:
            return sitting
        stack = sitting.attempt.stack
        was_shown = stack.is_repeat or is_repeat(self.deals, stack.deal or 0, sitting.serial)
        was_finished = self.finished.has(sitting.serial)
        stack = stack._replace(is_repeat=was_shown, was_finished=was_finished)
        return sitting._replace(current=tuple(own._replace(stack=stack) for own in sitting.current))

    def with_game(self, sitting: Sitting, day: date) -> "Standings":
        """Counts the sitting's last game, which was finished on that day."""
        standings = self._replace(finished=self.finished.with_serial(sitting.serial))
        if not all(seat.is_computer for seat in sitting.seats):
            days = with_days(self.days, day, sitting.daily_date or day)
            standings = standings._replace(days=days)
        for attempt in sitting.last:
            if attempt.counts:
                standings = standings._with_attempt(attempt, sitting.par, day)
        people = [own for own in sitting.last if not own.seat.is_computer]
        if people and not people[0].stack.was_finished:
            standings = standings._with_results(
                [Result.of(own, sitting.par, day) for own in people]
            )
        return standings

    def place_of(self, attempt: Attempt, par: int) -> int | None:
        """Returns the game's place in the top ten, from 1. Among equal games it is the last."""
        game = attempt.seat.name, attempt.score, par
        games = [(entry.name, entry.score, entry.par) for entry in self.top_ten]
        places = [place for place, other in enumerate(games, 1) if other == game]
        return max(places, default=None)

    def _with_results(self, results: list[Result]) -> "Standings":
        """Remembers one game's results. In company, the calendar shows the winner's."""
        best, dailies = max(results, key=lambda result: result.score), self.dailies
        if isinstance(best.deal, int):
            dailies = dailies.with_first(best.deal, best.line)
        return self._replace(latest=(*results, *self.latest)[:MOST_RESULTS], dailies=dailies)

    def _with_attempt(self, attempt: Attempt, par: int, day: date) -> "Standings":
        name, score = attempt.seat.name, attempt.score
        seconds = NO_CLOCK if attempt.paused else attempt.seat.seconds
        same = (own for own in self.figures if own.name.casefold() == name.casefold())
        old = next(same, Figures(name))
        leads = (*old.leads, score - par)[-CHARTED_GAMES:]
        new = Figures(name, old.games + 1, old.points + score, old.par + par, leads)
        return self._replace(
            top_ten=best_ten([*self.top_ten, HighScore(name, score, par, seconds, day)]),
            figures=(new, *(own for own in self.figures if own is not old))[:MOST_NAMES],
        )


def _summed(name: str, figures: Sequence[Figures]) -> Figures:
    return Figures(
        name,
        games=sum(own.games for own in figures),
        points=sum(own.points for own in figures),
        par=sum(own.par for own in figures),
        leads=tuple(lead for own in reversed(figures) for lead in own.leads)[-CHARTED_GAMES:],
    )


def best_ten(scores: Iterable[HighScore]) -> tuple[HighScore, ...]:
    """Returns the ten best, in order. Of equal scores, the earlier keeps its place."""
    return tuple(sorted(scores, key=lambda entry: -entry.score)[:PLACES])
