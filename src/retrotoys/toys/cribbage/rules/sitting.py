"""The whole state of a sitting: who plays, their totals, and the game in progress."""

from collections.abc import Sequence
from itertools import chain, count
from typing import NamedTuple

from retrotoys.toys.cribbage.rules.cards import Card, Cards
from retrotoys.toys.cribbage.rules.grid import SQUARES, Grid
from retrotoys.toys.cribbage.rules.scoring import TIME_PENALTY, final_score

MOST_PLAYERS = 4
LONGEST_NAME = 8
SECONDS = range(5, 61)


class Seat(NamedTuple):
    name: str
    seconds: int  # for each card


class Stack(NamedTuple):
    """The seventeen cards that every seat gets in one game."""

    number: int  # counts every shuffle since the program started
    cards: Cards


class Attempt(NamedTuple):
    """What one seat has made of a stack, so far or in the end."""

    seat: Seat
    stack: Stack
    grid: Grid = Grid()
    penalty: int = 0
    helped: bool = False

    @property
    def is_full(self) -> bool:
        return len(self.grid.cards()) == len(SQUARES)

    @property
    def card(self) -> Card:
        """The card that is face up: the next to place, or else the seventeenth."""
        return self.stack.cards[len(self.grid.cards())]

    @property
    def score(self) -> int:
        return final_score(self.grid, self.card, self.penalty)

    def placed(self, square: int) -> "Attempt":
        return self._replace(grid=self.grid.with_card(square, self.card))

    def penalised(self) -> "Attempt":
        return self._replace(penalty=self.penalty + TIME_PENALTY)


Round = tuple[Attempt, ...]
"""Every seat's attempt at one stack."""


class Sitting(NamedTuple):
    seats: tuple[Seat, ...]
    totals: tuple[int, ...]
    games: int = 0  # that are complete
    last: Round = ()  # the latest of those
    current: Round = ()  # the game in progress; its last attempt is being played

    @classmethod
    def of(cls, seats: Sequence[Seat]) -> "Sitting":
        return cls(tuple(seats), (0,) * len(seats))

    @property
    def attempt(self) -> Attempt:
        return self.current[-1]

    def dealt(self, stack: Stack) -> "Sitting":
        return self._replace(current=(Attempt(self.seats[0], stack),))

    def with_attempt(self, attempt: Attempt) -> "Sitting":
        return self._replace(current=(*self.current[:-1], attempt))

    def scored(self) -> "Sitting":
        """The next seat is called. After the last, the game is complete."""
        played = self.current
        if len(played) < len(self.seats):
            following = Attempt(self.seats[len(played)], self.attempt.stack)
            return self._replace(current=(*played, following))
        totals = tuple(total + own.score for total, own in zip(self.totals, played, strict=True))
        return self._replace(totals=totals, games=self.games + 1, last=played, current=())

    def abandoned(self) -> "Sitting":
        return self._replace(current=())


def distinct_name(typed: str, earlier: Sequence[str]) -> str:
    """The name of the next player: never empty, and unlike the earlier ones."""
    number = len(earlier) + 1
    name = typed.strip() or f"PLAYER {number}"
    stem = name[: LONGEST_NAME - 2].rstrip()
    candidates = chain([name], (f"{stem}#{suffix}" for suffix in count(number)))
    taken = {other.casefold() for other in earlier}
    return next(candidate for candidate in candidates if candidate.casefold() not in taken)
