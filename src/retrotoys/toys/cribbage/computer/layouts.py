"""Many grids at once, in the form that the network reads: each grid is what its lines hold.

A card is its index in the pack. Every array starts with two axes: a deal, and one of the grids that
hold that deal's cards.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from retrotoys.toys.cribbage.computer.holdings import Ints, tables
from retrotoys.toys.cribbage.rules.cards import PACK, Suit
from retrotoys.toys.cribbage.rules.grid import LINES, SIDE, SQUARES, Grid

_EACH_LINE = np.arange(len(LINES))


def lines_through(squares: Ints) -> tuple[Ints, Ints]:
    """Returns the row and the column of each square, as indices into LINES."""
    return squares // SIDE, SIDE + squares % SIDE


def crossing(squares: Ints) -> NDArray[np.bool_]:
    """Tells, along a new last axis, whether each line passes through the square."""
    rows, columns = lines_through(squares[..., None])
    crosses: NDArray[np.bool_] = (rows == _EACH_LINE) | (columns == _EACH_LINE)
    return crosses


class Layouts(NamedTuple):
    ranks: Ints  # [deal, grid, line]: Each value is an index into the table of holdings.
    suits: Ints
    free: Ints  # [deal, grid, each free square in order]
    unseen: NDArray[np.bool_]  # [deal, card]

    @classmethod
    def empty(cls, deals: int) -> "Layouts":
        lines = np.zeros((deals, 1, len(LINES)), np.int64)
        free = np.tile(np.array(SQUARES, np.int64), (deals, 1, 1))
        return cls(lines, lines, free, np.ones((deals, len(PACK)), np.bool_))

    @classmethod
    def of(cls, grid: Grid) -> "Layouts":
        ranks, suits = np.zeros((2, 1, 1, len(LINES)), np.int64)
        for at, line in enumerate(LINES):
            for card in grid.cards_in(line):
                rank, suit = divmod(PACK.index(card), len(Suit))
                ranks[..., at] = tables()[0].grown[ranks[..., at], rank]
                suits[..., at] = tables()[1].grown[suits[..., at], suit]
        placed = set(grid.cards())
        unseen = np.array([[card not in placed for card in PACK]])
        return cls(ranks, suits, np.array([[grid.free()]], np.int64), unseen)

    def left(self) -> tuple[Ints, Ints]:
        """Counts the unseen cards of each rank, and of each suit, as [deal, kind]."""
        unseen = self.unseen.reshape(len(self.unseen), -1, len(Suit))
        return unseen.sum(axis=2, dtype=np.int64), unseen.sum(axis=1, dtype=np.int64)

    def only(self, grids: Ints) -> "Layouts":
        """Keeps only some grids of each deal. `grids` is [deal, index of a grid to keep]."""
        kept = np.arange(len(grids))[:, None], grids
        return Layouts(self.ranks[kept], self.suits[kept], self.free[kept], self.unseen)

    def in_every_line(self, cards: Ints) -> "Layouts":
        """Returns what each line would hold if it took its deal's face-up card."""
        rank, suit = np.divmod(cards[:, None, None], len(Suit))
        return self._replace(
            ranks=tables()[0].grown[self.ranks, rank],
            suits=tables()[1].grown[self.suits, suit],
            unseen=self.unseen & (np.arange(len(PACK)) != cards[:, None]),
        )

    def placed(self, cards: Ints, choices: Ints) -> "Layouts":
        """Makes a grid for each of `choices`, which are indices into the free squares.

        Each deal must have one grid so far, and gets its own card of `cards`.
        """
        squares = np.take_along_axis(self.free[:, 0], choices, axis=1)
        takes, grown = crossing(squares), self.in_every_line(cards)
        free = self.free.repeat(choices.shape[1], axis=1)
        return Layouts(
            np.where(takes, grown.ranks, self.ranks),
            np.where(takes, grown.suits, self.suits),
            free[free != squares[..., None]].reshape(*choices.shape, free.shape[2] - 1),
            grown.unseen,
        )
