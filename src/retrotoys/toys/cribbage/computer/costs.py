"""Judging a game card by card: where the computer would have played, and what the player lost."""

from collections.abc import Generator
from typing import NamedTuple

from retrotoys.toys.cribbage.computer.player import best_of, worths
from retrotoys.toys.cribbage.rules.cards import Card, Cards
from retrotoys.toys.cribbage.rules.grid import Grid


class Step(NamedTuple):
    card: Card
    square: int  # The player chose this square.
    best: int  # The computer would choose this square, or the player's if that is as good.
    cost: int  # A cost is counted in tenths of an expected point.


class Review(NamedTuple):
    steps: tuple[Step, ...]

    @property
    def cost(self) -> int:
        return sum(step.cost for step in self.steps)

    def costliest(self) -> list[int]:
        """Returns the indices of the steps that cost something, the worst first."""
        costly = [at for at, step in enumerate(self.steps) if step.cost]
        return sorted(costly, key=lambda at: -self.steps[at].cost)


def review(cards: Cards, grid: Grid) -> Generator[None, None, Review]:
    """Judges a player's full grid on that deal, each card by the cards turned before it."""
    if set(grid.squares) != set(cards[:-1]):
        raise ValueError("a grid to review must hold the deal's first sixteen cards")
    steps, so_far = [], Grid()
    for card in cards[:-1]:
        square = grid.squares.index(card)
        points = yield from worths(so_far, card)
        best = best_of(points)
        lost = points[best] - points[square]
        steps.append(Step(card, square, best if lost else square, round(10 * lost)))
        so_far = so_far.with_card(square, card)
    return Review(tuple(steps))
