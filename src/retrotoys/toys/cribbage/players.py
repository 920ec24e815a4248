"""Who is playing, and what each has scored in this sitting."""

from collections.abc import Sequence
from itertools import chain, count
from typing import NamedTuple

from retrotoys.toys.cribbage.rules.cards import Cards
from retrotoys.toys.cribbage.rules.grid import Grid
from retrotoys.toys.cribbage.rules.scoring import final_score

MOST_PLAYERS = 4
LONGEST_NAME = 8
SECONDS = range(5, 61)


class Player(NamedTuple):
    name: str
    seconds: int  # for each card


class Deal(NamedTuple):
    number: int  # counts every shuffle since the program started
    cards: Cards


class Result(NamedTuple):
    """One player's game."""

    player: Player
    deal: Deal
    grid: Grid
    penalty: int
    helped: bool

    @property
    def score(self) -> int:
        return final_score(self.grid, self.deal.cards[-1], self.penalty)


Game = Sequence[Result]
"""Every player's result on one deal."""


def distinct_name(typed: str, earlier: Sequence[str]) -> str:
    """The name of the next player: never empty, and unlike the earlier ones."""
    number = len(earlier) + 1
    name = typed.strip() or f"PLAYER {number}"
    stem = name[: LONGEST_NAME - 2].rstrip()
    candidates = chain([name], (f"{stem}#{suffix}" for suffix in count(number)))
    taken = {other.casefold() for other in earlier}
    return next(candidate for candidate in candidates if candidate.casefold() not in taken)
