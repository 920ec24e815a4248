"""Everything that a line can hold, numbered, and what it scores when full.

Ranks and suits score apart, so each has its own table. Nibs are left out: a jack is in one row and
one column wherever it goes.
"""

from collections.abc import Callable
from functools import cache
from itertools import accumulate, chain, combinations_with_replacement
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from retrotoys.toys.cribbage.rules.cards import RANK_LETTERS, Card, Suit
from retrotoys.toys.cribbage.rules.grid import SIDE
from retrotoys.toys.cribbage.rules.scoring import SHORTEST_RUN

Ints = NDArray[np.int64]

_RANKS = len(RANK_LETTERS)
_SUITS = tuple(Suit)


class Holdings(NamedTuple):
    """Each choice of up to four of a kind of thing, ranks or suits. Holding 0 is the empty one."""

    of_size: tuple[slice, ...]
    size: Ints
    grown: Ints  # [holding, kind]: the holding with one card more; a full one stays as it is
    points: Ints  # [which of the full holdings, the starter's kind]


def kinds_of(card: Card) -> tuple[int, int]:
    """The rank and the suit, as the two tables count them."""
    return card.rank - 1, _SUITS.index(card.suit)


@cache
def tables() -> tuple[Holdings, Holdings]:
    """For ranks, and for suits."""
    return _holdings(_RANKS, _rank_points), _holdings(len(_SUITS), _suit_points)


def _holdings(kinds: int, score: Callable[[Ints], Ints]) -> Holdings:
    levels = [_choices(kinds, size) for size in range(SIDE + 1)]
    bounds = [0, *accumulate(map(len, levels))]
    # A key has a digit for the count of each kind. Negated, the keys of a level are in order.
    digits = -((SIDE + 1) ** np.arange(kinds, dtype=np.int64)[::-1])
    keys = [digits[level].sum(axis=1) for level in levels]
    grown = np.arange(bounds[-1], dtype=np.int64)[:, None].repeat(kinds, axis=1)
    for size in range(SIDE):
        found = np.searchsorted(keys[size + 1], keys[size][:, None] + digits)
        grown[bounds[size] : bounds[size + 1]] = bounds[size + 1] + found
    sizes = np.arange(SIDE + 1, dtype=np.int64).repeat(np.diff(bounds))
    return Holdings(tuple(map(slice, bounds, bounds[1:])), sizes, grown, score(levels[SIDE]))


def _choices(kinds: int, size: int) -> Ints:
    found = list(combinations_with_replacement(range(kinds), size))
    return np.fromiter(chain.from_iterable(found), np.int64).reshape(len(found), size)


def _rank_points(hands: Ints) -> Ints:
    """Fifteens, runs and pairs. The last two axes throughout are the starter and the hand."""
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
