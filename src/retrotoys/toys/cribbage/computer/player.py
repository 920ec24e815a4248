"""Choosing a square, from the cards turned so far."""

from collections.abc import Generator, Sequence

import numpy as np

from retrotoys.pc import Dice
from retrotoys.toys.cribbage.computer.holdings import Ints
from retrotoys.toys.cribbage.computer.layouts import Layouts
from retrotoys.toys.cribbage.computer.outlook import measure
from retrotoys.toys.cribbage.computer.weights import WEIGHTS
from retrotoys.toys.cribbage.rules.cards import Card, Cards, unseen
from retrotoys.toys.cribbage.rules.grid import Grid, IllegalMove

Weights = Sequence[Sequence[int]]


def choose(grid: Grid, card: Card, dice: Dice) -> Generator[None, None, int]:
    """The free square for `card`. The dice only settle ties."""
    if not grid.free():
        raise IllegalMove("no square is free")
    yield
    values = worth(Layouts.of(grid).with_card(card), unseen((*grid.cards(), card)), WEIGHTS)
    best = [
        square for square, value in zip(grid.free(), values, strict=True) if value == values.max()
    ]
    return dice.choice(best)


def par(cards: Cards, dice: Dice) -> Generator[None, None, Grid]:
    """The computer's own game on a deal of seventeen cards."""
    grid = Grid()
    for card in cards[:-1]:
        grid = grid.with_card((yield from choose(grid, card, dice)), card)
    return grid


def worth(layouts: Layouts, to_come: Cards, weights: Weights) -> Ints:
    """A figure for each grid. Only the differences between them mean anything."""
    row = np.array(weights[layouts.free.shape[1]], np.int64)
    return row @ np.array(measure(layouts, to_come))
