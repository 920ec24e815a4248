"""Every holding of up to five ranks, numbered, with the points of those that are whole hands."""

from functools import cache
from itertools import accumulate, chain, combinations_with_replacement
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from retrotoys.toys.cribbage.rules.scoring import SHORTEST_RUN

Ints = NDArray[np.int64]

RANKS = 13
HAND = 5


class Holdings(NamedTuple):
    """Ranks count from 0 here. Holding 0 is the empty one, and the others follow by size."""

    of_size: tuple[slice, ...]
    with_rank: Ints  # [holding of up to four, rank]: the holding with one card more
    points: Ints  # for each holding of five: fifteens, runs and pairs


@cache
def holdings() -> Holdings:
    ranks = [_all_of_size(size) for size in range(HAND + 1)]
    bounds = [0, *accumulate(map(len, ranks))]
    # A key has one digit for the count of each rank. Negated, the keys come out in rising order.
    digits = -((HAND + 1) ** np.arange(RANKS, dtype=np.int64)[::-1])
    keys = [digits[level].sum(axis=1) for level in ranks]
    with_rank = [
        bounds[size + 1] + np.searchsorted(keys[size + 1], keys[size][:, None] + digits)
        for size in range(HAND)
    ]
    return Holdings(
        tuple(map(slice, bounds, bounds[1:])), np.concatenate(with_rank), _points(ranks[HAND].T)
    )


def _all_of_size(size: int) -> Ints:
    found = list(combinations_with_replacement(range(RANKS), size))
    return np.fromiter(chain.from_iterable(found), np.int64).reshape(len(found), size)


def _points(ranks: Ints) -> Ints:
    """`ranks` has a row for each of the five cards, and a column for each hand."""
    hands = ranks.shape[1]
    sums = np.zeros((1, hands), np.int8)
    counts = np.zeros((RANKS, hands), np.int8)
    for rank in ranks:
        sums = np.concatenate((sums, sums + np.minimum(rank + 1, 10).astype(np.int8)))
        counts[rank, np.arange(hands)] += 1
    runs = np.zeros(hands, np.int64)
    ways = counts
    for length in range(2, HAND + 1):
        ways = ways[:-1] * counts[length - 1 :]
        if length >= SHORTEST_RUN:
            runs = np.where(ways.any(axis=0), length * ways.sum(axis=0), runs)
    points: Ints = 2 * (sums == 15).sum(axis=0) + runs + (counts * (counts - 1)).sum(axis=0)
    return points
