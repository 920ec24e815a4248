"""What unfinished grids promise, given the cards not yet seen. All sums are in integers."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from retrotoys.toys.cribbage.computer.holdings import Holdings, Ints, kinds_of, tables
from retrotoys.toys.cribbage.computer.layouts import Layouts, lines_through
from retrotoys.toys.cribbage.rules.cards import Card
from retrotoys.toys.cribbage.rules.grid import SIDE

POINT = 4096

# The share of its swings that a line turns into points grows with the choice of squares.
_SHARE_FOR_A_SQUARE = 5  # per cent
_GREATEST_SHARE = 40


class Prospects(NamedTuple):
    """For each holding, if chance filled the line.

    A swing is how far a card moves the mean, up or down, on average. A player can take the good
    cards and turn away the bad, so swings are worth points.
    """

    mean: Ints
    swing: Ints  # of the next card
    later: Ints  # the swings of those after it, the starter aside


class Measures(NamedTuple):
    """What is weighed, one figure for each grid. A number is how many cards the lines hold."""

    mean: Ints
    rank_swing_1: Ints
    rank_swing_2: Ints
    rank_swing_3: Ints
    rank_later: Ints
    suit_swing_1: Ints
    suit_swing_2: Ints
    suit_swing_3: Ints
    lines_of_1: Ints
    lines_of_2: Ints
    lines_of_3: Ints
    next_gain: Ints  # what the next card adds in its best square, less that square's price
    spread: Ints  # how much the free squares differ in the cards that they want
    late_spread: Ints  # the same, counting a square once for each card in its lines
    best_cards: Ints  # what each free square gains over the others from its best card


def measure(layouts: Layouts, unseen: Sequence[Card]) -> Measures:
    kinds = np.array([kinds_of(card) for card in unseen], np.int64).T
    ranks, suits = prospects = tuple(map(_prospects, tables(), kinds))
    of_ranks, of_suits = layouts.lines
    sizes = tables()[0].size[of_ranks]
    begun = sizes == np.arange(1, SIDE)[:, None, None]
    share = min(_SHARE_FOR_A_SQUARE * layouts.free.shape[1], _GREATEST_SHARE)
    gains = np.zeros((*sizes.shape, len(unseen)), np.int64)  # [grid, line, card]
    for table, held, kind, line in zip(tables(), layouts.lines, kinds, prospects, strict=True):
        worth = line.mean + (line.swing + line.later) * share // 100
        gains += worth[table.grown[held]][..., kind]
    gains -= _mean(gains, axis=2)[..., None]
    figures = (
        (ranks.mean[of_ranks] + suits.mean[of_suits]).sum(axis=1),
        *(ranks.swing[of_ranks] * begun).sum(axis=2),
        ranks.later[of_ranks].sum(axis=1),
        *(suits.swing[of_suits] * begun).sum(axis=2),
        *(POINT * begun.sum(axis=2)),
        *_of_free_squares(layouts.free, sizes, gains),
    )
    return Measures._make(figures)


def _prospects(table: Holdings, unseen: Ints) -> Prospects:
    """Cards still to come are drawn with replacement, which lets all lines share one table."""
    left = np.bincount(unseen, minlength=table.grown.shape[1])
    mean, swing, later = np.zeros((3, len(table.size)), np.int64)
    mean[table.of_size[SIDE]] = table.points @ left * POINT // len(unseen)
    for level in table.of_size[SIDE - 1 :: -1]:
        grown = table.grown[level]
        mean[level] = mean[grown] @ left // len(unseen)
        swing[level] = abs(mean[grown] - mean[level, None]) @ left // len(unseen)
        later[level] = (swing[grown] + later[grown]) @ left // len(unseen)
    return Prospects(mean, swing, later)


def _of_free_squares(free: Ints, sizes: Ints, line_gains: Ints) -> list[Ints]:
    """A card must suit a row and a column at once, and squares compete for the same cards."""
    if not free.size:
        return [np.zeros(len(free), np.int64)] * 4
    each = np.arange(len(free))[:, None]
    rows, columns = lines_through(free)
    gains = line_gains[each, rows] + line_gains[each, columns]  # [grid, square, card]
    edge = gains - _mean(gains, axis=1)[:, None]
    spread = _mean(abs(edge), axis=2)
    price = spread * 7 // 10  # of using up a square that is particular about its card
    return [
        _mean((gains - price[..., None]).max(axis=1), axis=1),
        spread.sum(axis=1),
        (spread * (sizes[each, rows] + sizes[each, columns])).sum(axis=1),
        edge.max(axis=2).sum(axis=1),
    ]


def _mean(values: Ints, axis: int) -> Ints:
    mean: Ints = values.sum(axis=axis) // values.shape[axis]
    return mean
