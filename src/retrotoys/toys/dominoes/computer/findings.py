"""The results of the computer's thinking. This module loads without the expert's tables."""

from collections.abc import Generator
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from retrotoys.toys.dominoes.rules.position import DRAW, Move
from retrotoys.toys.dominoes.rules.table import Play

T = TypeVar("T")
Thinking = Generator[None, None, T]


class Outlook(NamedTuple):
    """Where a move is expected to have led by the end of the hand."""

    move: Move
    chance: int  # of the match, from -CERTAIN to CERTAIN
    gain: int  # on the other player, in tenths of a point


class Verdict(NamedTuple):
    best: Outlook
    next_best: Outlook | None = None  # always a play when the best is a draw
    proven: bool = False  # the best move's outlook holds against every reply
    whole_boneyard: bool = False  # the best move is the first draw of a teeter-totter

    @property
    def play(self) -> Play:
        """The best move, or if that is a draw, the best bone to lay instead."""
        outlooks = filter(None, (self.best, self.next_best))
        return next(outlook.move for outlook in outlooks if outlook.move != DRAW)


class Hint(NamedTuple):
    move: Move
    reason: str  # capitals, 50 characters at most, or 42 for a draw
    play: Play  # the move, or the best bone to lay instead of drawing


@dataclass(frozen=True)
class Step:
    """One of your moves, looked back on. A loss within the search's noise is given as 0."""

    index: int  # into the hand's moves
    move: Move
    best: Move  # the expert's, or yours if that is as good
    cost: int = 0  # in tenths of a point
    solved: bool = False  # every line was followed, so the cost is exact
    odds: int = 0  # the chance of the match that was lost, in per cent
    remark: str = ""  # capitals, 60 characters at most
    reason: str = ""  # a hint's, for the best move, unless yours was as good

    @property
    def is_mistake(self) -> bool:
        """Near the end of a match, a move can lose it and yet cost no points."""
        return self.cost > 0 or self.odds > 0


class Review(NamedTuple):
    steps: tuple[Step, ...]

    def costliest(self) -> list[Step]:
        """Lists the mistakes, worst first."""
        mistakes = [step for step in self.steps if step.is_mistake]
        return sorted(mistakes, key=lambda step: (-step.cost, -step.odds))
