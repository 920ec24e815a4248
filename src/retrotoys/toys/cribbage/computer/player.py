"""Choosing a square, from the cards turned so far."""

from collections.abc import Generator

import numpy as np

from retrotoys.pc import Dice
from retrotoys.toys.cribbage.computer.holdings import HAND, RANKS, holdings
from retrotoys.toys.cribbage.rules.cards import Card, Cards
from retrotoys.toys.cribbage.rules.grid import LINES, Grid


def choose(grid: Grid, card: Card, dice: Dice) -> Generator[None, None, int]:
    """The free square for `card`. The dice only settle ties."""
    table = holdings()
    yield
    left = 4 - np.bincount([seen.rank - 1 for seen in (*grid.cards(), card)], minlength=RANKS)
    means = np.zeros(table.of_size[HAND].stop, np.int64)
    means[table.of_size[HAND]] = table.points * 1024
    for level in table.of_size[HAND - 1 :: -1]:
        means[level] = means[table.with_rank[level]] @ left // left.sum()

    def worth(square: int) -> int:
        total = 0
        for line in LINES:
            holding = 0
            for held in grid.with_card(square, card).cards_in(line):
                holding = table.with_rank[holding, held.rank - 1]
            total += int(means[holding])
        return total

    return max(dice.shuffled(grid.free()), key=worth)


def par(cards: Cards, dice: Dice) -> Generator[None, None, Grid]:
    """The computer's own game on a deal of seventeen cards."""
    grid = Grid()
    for card in cards[:-1]:
        grid = grid.with_card((yield from choose(grid, card, dice)), card)
    return grid
