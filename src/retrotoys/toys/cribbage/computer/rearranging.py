"""The best grid that can be found with all seventeen cards face up: a tabu search over swaps.

It starts from the given grids and from random ones, and does not prove its result the best.
"""

from collections.abc import Generator, Sequence
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from retrotoys.pc import Dice
from retrotoys.toys.cribbage.computer.holdings import Ints
from retrotoys.toys.cribbage.computer.layouts import lines_through
from retrotoys.toys.cribbage.rules.cards import Card, Cards
from retrotoys.toys.cribbage.rules.grid import LINES, SIDE, SQUARES, Grid
from retrotoys.toys.cribbage.rules.scoring import score_hand

_HANDS_IN_A_SLICE = 460
_SEARCHES = 32  # They run side by side, as the rows of one array.
_SLICES = 10
_SWAPS_IN_A_SLICE = 20
_BARRED_FOR = 16  # A card may not go back to a square that it has left for this many swaps.
_BARRED = -1000


def hindsight(cards: Cards, starts: Sequence[Grid] = ()) -> Generator[None, None, Grid]:
    """Returns the best grid found. It is never worse than the full grids in `starts`."""
    *placed, starter = cards
    if any(set(grid.squares) != set(placed) for grid in starts):
        raise ValueError("a grid to start from must hold the deal's first sixteen cards")
    points = yield from _points_of_each_hand(placed, starter)
    orders = [[placed.index(card) for card in grid.cards()] for grid in starts]
    dice = Dice("hindsight", *map(str, cards))
    orders += [dice.shuffled(SQUARES) for _ in range(_SEARCHES - len(orders))]
    best = yield from _search(np.array(orders, np.int64), points)
    return Grid(tuple(placed[at] for at in best))


def _points_of_each_hand(
    placed: Sequence[Card], starter: Card
) -> Generator[None, None, NDArray[np.int16]]:
    """Returns the points of every hand, in a table whose index has one bit for each card."""
    points = np.zeros(1 << len(placed), np.int16)
    for done, hand in enumerate(combinations(range(len(placed)), SIDE), 1):
        score = score_hand([placed[at] for at in hand], starter)
        points[sum(1 << at for at in hand)] = score.total
        if done % _HANDS_IN_A_SLICE == 0:
            yield
    return points


def _search(orders: Ints, points: NDArray[np.int16]) -> Generator[None, None, list[int]]:
    """Improves each grid in `orders` by its best allowed swap, again and again."""
    lines = np.array([line.squares for line in LINES])
    first, second = np.array(list(combinations(SQUARES, 2))).T
    # A swap touches two rows and two columns. It changes a line only if the two differ.
    touched = np.array([*lines_through(first), *lines_through(second)])
    changes = touched != touched[[2, 3, 0, 1]]
    each = np.arange(len(orders))
    barred_until = np.zeros((len(orders), len(SQUARES), len(SQUARES)), np.int16)
    best_total, best = -1, []
    for step in range(_SLICES * _SWAPS_IN_A_SLICE):
        if step % _SWAPS_IN_A_SLICE == 0:
            yield
        bits = 1 << orders
        hands = bits[:, lines].sum(axis=2)
        scores = points[hands]
        totals = scores.sum(axis=1)
        if totals.max() > best_total:
            best_total, best = totals.max(), orders[totals.argmax()].tolist()
        swapped = (bits[:, first] | bits[:, second])[:, None] * changes
        gains = (points[hands[:, touched] ^ swapped] - scores[:, touched]).sum(axis=1)
        is_barred = (barred_until[each[:, None], first, orders[:, second]] > step) | (
            barred_until[each[:, None], second, orders[:, first]] > step
        )
        swap = np.where(is_barred, _BARRED, gains).argmax(axis=1)
        a, b = first[swap], second[swap]
        for square in (a, b):
            barred_until[each, square, orders[each, square]] = step + _BARRED_FOR
        orders[each, a], orders[each, b] = orders[each, b], orders[each, a]
    return best
