"""Everything that a row or a column can hold, numbered, and what it scores on average.

A holding is the ranks, or the suits, of the cards in one line. Ranks and suits score apart, so each
has its own table. Nibs are left out, because a jack is in one row and one column wherever it goes.
Square brackets in the comments name an array's axes.
"""

from collections.abc import Callable
from functools import cache, cached_property
from itertools import accumulate, chain, combinations_with_replacement
from typing import Any

import numpy as np
from numpy.typing import NDArray

from retrotoys.toys.cribbage.rules.cards import RANK_LETTERS, Suit
from retrotoys.toys.cribbage.rules.grid import SIDE
from retrotoys.toys.cribbage.rules.scoring import SHORTEST_RUN

Ints = NDArray[np.int64]
Floats = NDArray[np.floating[Any]]

GRAIN = 1024  # Every figure is a whole number of 1/GRAIN, so that their sums are exact.

_RANKS = len(RANK_LETTERS)
_SUITS = tuple(Suit)


def rounded(figures: Floats) -> Floats:
    whole: Floats = np.rint(figures * GRAIN)
    return whole / GRAIN


class Holdings:
    """All the holdings of up to four ranks, or of up to four suits. Holding 0 is the empty one."""

    def __init__(self, kinds: int, score: Callable[[Ints], Ints]) -> None:
        self.kinds = kinds
        self.by_size = [_choices(kinds, size) for size in range(SIDE + 1)]
        self.firsts = [0, *accumulate(map(len, self.by_size))]
        # [holding, kind]: A card of that kind turns the holding into this one. A full one stays.
        self.grown = self._grown()
        self.points = score(self.by_size[SIDE])  # [full holding, starter's kind]
        self._steps = [self._step(size) for size in range(1, SIDE + 1)]

    @cached_property
    def finishes(self) -> list[Floats]:
        """It is built apart from the rest, since both together would hold up a key in a browser."""
        return [self._finished(size) for size in range(SIDE, 0, -1)]

    def means(self, left: Ints) -> Floats:
        """Returns the mean score, as [pack, holding], if chance fills the line and the starter.

        `left` counts the cards not yet seen, as [pack, kind]. The mean of the empty holding is an
        approximation.
        """
        means: list[Floats] = []
        ways = np.ones((len(left), 1))  # This counts the ways to draw each choice of cards.
        for drawn, (shorter, last, copies) in enumerate(self._steps, 1):
            ways = ways[:, shorter] * (left[:, last] + 1 - copies) / copies
            totals = ways @ self.finishes[drawn - 1]
            means.insert(0, rounded(totals / (drawn * ways.sum(axis=1, keepdims=True))))
        empty = (means[0] * left).sum(axis=1, keepdims=True) / left.sum(axis=1, keepdims=True)
        return np.hstack([rounded(empty), *means])

    def _grown(self) -> Ints:
        # A key has a digit for the count of each kind. Negated, the keys of one size are in order.
        digits = -((SIDE + 1) ** np.arange(self.kinds, dtype=np.int64)[::-1])
        keys = [digits[holdings].sum(axis=1) for holdings in self.by_size]
        grown = np.arange(self.firsts[-1], dtype=np.int64)[:, None].repeat(self.kinds, axis=1)
        for size in range(SIDE):
            found = np.searchsorted(keys[size + 1], keys[size][:, None] + digits)
            grown[self.firsts[size] : self.firsts[size + 1]] = self.firsts[size + 1] + found
        return grown

    def _finished(self, size: int) -> Floats:
        """Returns points as [cards drawn, holding], summed with each drawn card as the starter."""
        draws = self.by_size[SIDE + 1 - size]
        totals = np.zeros((len(draws), len(self.by_size[size])))
        for turn in range(draws.shape[1]):
            starter, *placed = np.roll(draws, turn, axis=1).T[..., None]
            held = np.arange(self.firsts[size], self.firsts[size + 1])
            for kind in placed:
                held = self.grown[held, kind]
            totals += self.points[held - self.firsts[SIDE], starter]
        return totals

    def _step(self, size: int) -> tuple[Ints, Ints, Ints]:
        """Returns each holding less its last card, that card's kind, and its count of that kind."""
        holdings = self.by_size[size]
        shorter = np.zeros(len(holdings), np.int64)
        for kind in holdings.T[:-1]:
            shorter = self.grown[shorter, kind]
        copies = (holdings == holdings[:, -1:]).sum(axis=1)
        return shorter - self.firsts[size - 1], holdings[:, -1], copies


@cache
def tables() -> tuple[Holdings, Holdings]:
    """Returns the holdings of ranks, and those of suits."""
    return Holdings(_RANKS, _rank_points), Holdings(len(_SUITS), _suit_points)


def _choices(kinds: int, size: int) -> Ints:
    found = list(combinations_with_replacement(range(kinds), size))
    return np.fromiter(chain.from_iterable(found), np.int64).reshape(len(found), size)


def _rank_points(hands: Ints) -> Ints:
    """Scores fifteens, runs and pairs. The last two axes are always the starter and the hand."""
    ranks = np.arange(_RANKS, dtype=np.int8)[:, None]
    sums = np.zeros((1, _RANKS, len(hands)), np.int8)
    counts = np.zeros((_RANKS, _RANKS, len(hands)), np.int8)
    for rank in (*hands.T.astype(np.int8), ranks):
        sums = np.concatenate((sums, sums + np.minimum(rank + 1, 10)))
        counts += rank == ranks[:, None]
    runs, ways = np.zeros_like(counts[0]), counts
    for length in range(2, SIDE + 2):
        ways = ways[:-1] * counts[length - 1 :]
        if length >= SHORTEST_RUN:
            runs = np.where(ways.any(axis=0), length * ways.sum(axis=0, dtype=np.int8), runs)
    fifteens = 2 * (sums == 15).sum(axis=0, dtype=np.int8)
    pairs = (counts * (counts - 1)).sum(axis=0, dtype=np.int8)
    return np.ascontiguousarray((fifteens + runs + pairs).T, np.int64)


def _suit_points(hands: Ints) -> Ints:
    suit = hands[:, :1]
    is_flush = (hands == suit).all(axis=1, keepdims=True)
    return np.where(is_flush, SIDE + (suit == np.arange(len(_SUITS), dtype=np.int64)), 0)
