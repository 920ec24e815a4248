"""A sitting is a series of games by the same players: who plays, their totals, and their game."""

from collections.abc import Iterable, Sequence
from datetime import date
from enum import StrEnum
from itertools import chain, count
from typing import NamedTuple

from retrotoys.toys.common.deals import deal_of_the_day
from retrotoys.toys.cribbage.rules.cards import Card
from retrotoys.toys.cribbage.rules.deals import Stack
from retrotoys.toys.cribbage.rules.grid import SQUARES, Grid
from retrotoys.toys.cribbage.rules.scoring import TIME_PENALTY, average, final_score

MOST_PLAYERS = 4
LONGEST_NAME = 8
SECONDS = range(5, 61)
NO_CLOCK = 0


class Kind(StrEnum):
    """How a sitting began. R looks for one to resume in this order."""

    USUAL = "usual"  # A usual sitting begins with the questions.
    DAILY = "daily"
    QUICK = "quick"


class Seat(NamedTuple):
    name: str
    seconds: int = NO_CLOCK  # The clock allows this long for each card.
    is_computer: bool = False


COMPUTER = Seat("COMPUTER", is_computer=True)
YOU = Seat("YOU")


class Attempt(NamedTuple):
    """One player's game with a stack of cards, finished or not."""

    seat: Seat
    stack: Stack
    grid: Grid = Grid()
    penalty: int = 0
    helped: bool = False
    paused: bool = False  # The clock was stopped while the cards were in view.
    spent: int = 0  # The clock has run this many microseconds on the face-up card.

    @property
    def squares(self) -> list[int]:
        """Where the cards went, in the order of play."""
        placed = self.stack.cards[: len(self.grid.cards())]
        return [self.grid.squares.index(card) for card in placed]

    @property
    def is_full(self) -> bool:
        return len(self.grid.cards()) == len(SQUARES)

    @property
    def is_begun(self) -> bool:
        return bool(self.grid.cards() or self.spent or self.penalty)

    @property
    def card(self) -> Card:
        """The card that is face up: the next to place, or else the seventeenth."""
        return self.stack.cards[len(self.grid.cards())]

    @property
    def score(self) -> int:
        return final_score(self.grid, self.card, self.penalty)

    @property
    def counts(self) -> bool:
        """Whether it may enter the top ten and the figures."""
        return not (self.helped or self.stack.is_repeat or self.stack.was_finished)

    def placed(self, square: int) -> "Attempt":
        return self._replace(grid=self.grid.with_card(square, self.card), spent=0)

    def with_squares(self, squares: Iterable[int]) -> "Attempt":
        """Places the next cards on those squares, in order."""
        attempt = self
        for square in squares:
            attempt = attempt.placed(square)
        return attempt

    def penalised(self) -> "Attempt":
        return self._replace(penalty=self.penalty + TIME_PENALTY, spent=0)


Round = tuple[Attempt, ...]
"""All the players' attempts at one stack of cards."""


class Sitting(NamedTuple):
    kind: Kind
    seats: tuple[Seat, ...]
    totals: tuple[int, ...]
    games: int = 0  # This many games are complete.
    last: Round = ()  # The latest complete game is kept for the summary.
    par: int = 0  # The computer scored this on the cards of `last`.
    current: Round = ()  # It is empty between games, and its last attempt is being played.
    serial: int = 0  # The latest game has this number among all in the data folder.
    shuffles: int = 0  # A resumed sitting deals on from this count of shuffles.
    begun: date | None = None  # The latest game was dealt on this day, if that is known.
    is_given_up: bool = False
    is_face_down: bool = False  # The game in progress has shown no card yet.

    @classmethod
    def of(cls, kind: Kind, seats: Sequence[Seat]) -> "Sitting":
        return cls(kind, tuple(seats), (0,) * len(seats))

    @property
    def attempt(self) -> Attempt:
        return self.current[-1]

    @property
    def is_last_turn(self) -> bool:
        return len(self.current) == len(self.seats)

    @property
    def is_solitaire(self) -> bool:
        return len(self.seats) == 1 and not self.seats[0].is_computer

    @property
    def scores(self) -> list[tuple[str, int, int, int]]:
        """Each player's name, with their last, total and average score."""
        return [
            (own.seat.name, own.score, total, average(total, self.games))
            for own, total in zip(self.last, self.totals, strict=True)
        ]

    @property
    def daily_date(self) -> date | None:
        """The day on which the latest game was begun, if it is the deal of that day."""
        deal = (self.current or self.last)[0].stack.deal
        return self.begun if self.begun and deal == deal_of_the_day(self.begun) else None

    @property
    def is_worth_keeping(self) -> bool:
        """Whether to save it. Between games, only a usual sitting has totals worth saving."""
        return bool(self.current) or (self.kind is Kind.USUAL and self.games > 0)

    def follows(self, other: "Sitting") -> bool:
        """Whether the other is this sitting as it is now, or as it was saved before."""
        if other.current:
            return other.serial == self.serial
        return (other.kind, other.last, other.totals) == (self.kind, self.last, self.totals)

    def is_played_by(self, seats: Sequence[Seat]) -> bool:
        return {own.name.casefold() for own in self.seats} == {one.name.casefold() for one in seats}

    def dealt(self, stack: Stack, serial: int, shuffles: int, day: date) -> "Sitting":
        game = self._replace(current=(Attempt(self.seats[0], stack),), is_face_down=True)
        return game._replace(serial=serial, shuffles=shuffles, begun=day)

    def with_attempt(self, attempt: Attempt) -> "Sitting":
        return self._replace(current=(*self.current[:-1], attempt))

    def next_turn(self) -> "Sitting":
        following = Attempt(self.seats[len(self.current)], self.attempt.stack)
        return self._replace(current=(*self.current, following))

    def completed(self, par: int) -> "Sitting":
        game = self.current
        totals = tuple(total + own.score for total, own in zip(self.totals, game, strict=True))
        return self._replace(totals=totals, games=self.games + 1, last=game, par=par, current=())

    def without_game(self) -> "Sitting":
        return self._replace(current=(), serial=0, begun=None, is_face_down=False)

    def resumed(self) -> "Sitting":
        sitting = self._replace(is_given_up=False)
        if not self.current or self.is_face_down or self.attempt.is_full:
            return sitting
        return sitting.with_attempt(self.attempt._replace(paused=True))


def shown_name(name: str, player: str) -> str:
    """A player's own games are stored under YOU, so that they follow a change of name."""
    return player if name == YOU.name else name


def guest_name(name: str, player: str) -> str:
    """Returns the name, unless it is that of the player whose records these are."""
    return "" if name == YOU.name or name.casefold() == player.casefold() else name


def in_order_of_play(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """Moves the computer to the last seat, so that it shows nobody the cards."""
    return tuple(sorted(seats, key=lambda seat: seat.is_computer))


def winners(game: Round) -> list[str]:
    best = max(attempt.score for attempt in game)
    return [attempt.seat.name for attempt in game if attempt.score == best]


def distinct_name(typed: str, earlier: Sequence[str]) -> str:
    """Returns the next player's name, which is never empty and differs from the earlier ones."""
    number = len(earlier) + 1
    name = typed.strip() or f"PLAYER {number}"
    stem = name[: LONGEST_NAME - 2].rstrip()
    candidates = chain([name], (f"{stem}#{suffix}" for suffix in count(number)))
    taken = {other.casefold() for other in earlier}
    return next(candidate for candidate in candidates if candidate.casefold() not in taken)
