"""The fast form of a grid: many at once, each as what its lines hold."""

from typing import NamedTuple

import numpy as np

from retrotoys.toys.cribbage.computer.holdings import Ints, kinds_of, tables
from retrotoys.toys.cribbage.rules.cards import Card
from retrotoys.toys.cribbage.rules.grid import LINES, SIDE, Grid


def lines_through(squares: Ints) -> tuple[Ints, Ints]:
    """The row and the column of each square, as indices into LINES."""
    return squares // SIDE, SIDE + squares % SIDE


class Layouts(NamedTuple):
    """Grids that hold the same cards."""

    lines: Ints  # [ranks or suits, grid, line]: a holding
    free: Ints  # [grid, each free square in order]

    @classmethod
    def of(cls, grid: Grid) -> "Layouts":
        lines = np.zeros((len(tables()), 1, len(LINES)), np.int64)
        for at, line in enumerate(LINES):
            for card in grid.cards_in(line):
                for held, table, kind in zip(lines, tables(), kinds_of(card), strict=True):
                    held[0, at] = table.grown[held[0, at], kind]
        return cls(lines, np.array([grid.free()], np.int64))

    def with_card(self, card: Card) -> "Layouts":
        """Every way to place `card`: grid by grid, each with its free squares in order."""
        count = self.free.shape[1]
        squares = self.free.ravel()
        each = np.arange(len(squares))
        lines = self.lines.repeat(count, axis=1)
        for held, table, kind in zip(lines, tables(), kinds_of(card), strict=True):
            for line in lines_through(squares):
                held[each, line] = table.grown[held[each, line], kind]
        free = self.free.repeat(count, axis=0)
        return Layouts(lines, free[free != squares[:, None]].reshape(len(squares), count - 1))
