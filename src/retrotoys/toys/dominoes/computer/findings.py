"""The results of the computer's thinking. This module loads without the expert's tables."""

from collections.abc import Generator
from typing import NamedTuple, TypeVar

from retrotoys.toys.dominoes.rules.position import DRAW, Move
from retrotoys.toys.dominoes.rules.table import Play

T = TypeVar("T")
Thinking = Generator[None, None, T]


class Outlook(NamedTuple):
    """Where a move is expected to have led by the end of the hand."""

    move: Move
    chance: int  # The chance of winning the match runs from -CERTAIN to CERTAIN.
    gain: int  # The gain on the other player is counted in tenths of a point.


class Verdict(NamedTuple):
    best: Outlook
    next_best: Outlook | None = None  # If the best move is a draw, this is always a play.
    proven: bool = False  # The best move's outlook holds against every reply.
    whole_boneyard: bool = False  # The best move is to start drawing the whole boneyard.

    @property
    def play(self) -> Play:
        """The best move or, if that is a draw, the best bone to lay instead."""
        outlooks = filter(None, (self.best, self.next_best))
        return next(outlook.move for outlook in outlooks if outlook.move != DRAW)


class Hint(NamedTuple):
    move: Move
    reason: str  # It has at most 64 characters, or 42 for a draw.
    play: Play  # If the move is a draw, this bone is the best to lay instead.


class Step(NamedTuple):
    """One of your moves, looked back on. A loss within the search's noise is given as 0."""

    number: int  # The moves of both players are counted, from 0.
    move: Move
    best: Move  # The expert would make this move, or yours if that is as good.
    cost: int = 0  # It is in tenths of a point.
    solved: bool = False  # Every line was followed, so the cost is exact.
    odds: int = 0  # The chance of winning the match fell by this many per cent.
    remark: str = ""  # It has at most 60 characters.
    reason: str = ""  # This explains the best move as a hint would, unless yours was as good.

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
