"""Many grids at once, in the form that the network reads: each grid is what its lines hold.

A card is its index in the pack. Every array starts with two axes: a deal, and one of the grids that
hold that deal's cards.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from retrotoys.toys.cribbage.computer.holdings import Ints, tables
from retrotoys.toys.cribbage.rules.cards import PACK, Suit
from retrotoys.toys.cribbage.rules.grid import LINES, SIDE, Grid


def lines_through(squares: Ints) -> tuple[Ints, Ints]:
    """Returns the row and the column of each square, as indices into LINES."""
    return squares // SIDE, SIDE + squares % SIDE


class Layouts(NamedTuple):
    ranks: Ints  # [deal, grid, line]: Each value is an index into the table of holdings.
    suits: Ints
    free: Ints  # [deal, grid, each free square in order]
    unseen: NDArray[np.bool_]  # [deal, card]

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

    def in_every_line(self, cards: Ints) -> "Layouts":
        """Returns what each line would hold if it took its deal's face-up card."""
        rank, suit = np.divmod(cards[:, None, None], len(Suit))
        return self._replace(
            ranks=tables()[0].grown[self.ranks, rank],
            suits=tables()[1].grown[self.suits, suit],
            unseen=self.unseen & (np.arange(len(PACK)) != cards[:, None]),
        )
