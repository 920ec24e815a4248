"""Plays cards on many grids at once, for training and judging the Cribbage computer."""

import numpy as np

from retrotoys.toys.cribbage.computer.holdings import Ints
from retrotoys.toys.cribbage.computer.layouts import Layouts, lines_through
from retrotoys.toys.cribbage.rules.cards import PACK
from retrotoys.toys.cribbage.rules.grid import LINES, SQUARES

_EACH_LINE = np.arange(len(LINES))


def empty(deals: int) -> Layouts:
    lines = np.zeros((deals, 1, len(LINES)), np.int64)
    free = np.tile(np.array(SQUARES, np.int64), (deals, 1, 1))
    return Layouts(lines, lines, free, np.ones((deals, len(PACK)), np.bool_))


def only(layouts: Layouts, grids: Ints) -> Layouts:
    """Keeps only some grids of each deal. `grids` is [deal, index of a grid to keep]."""
    kept = np.arange(len(grids))[:, None], grids
    return Layouts(layouts.ranks[kept], layouts.suits[kept], layouts.free[kept], layouts.unseen)


def placed(layouts: Layouts, cards: Ints, choices: Ints) -> Layouts:
    """Makes a grid for each of `choices`, which are indices into the free squares.

    Each deal must have one grid so far, and gets its own card of `cards`.
    """
    squares = np.take_along_axis(layouts.free[:, 0], choices, axis=1)
    rows, columns = lines_through(squares[..., None])
    takes, grown = (rows == _EACH_LINE) | (columns == _EACH_LINE), layouts.in_every_line(cards)
    free = layouts.free.repeat(choices.shape[1], axis=1)
    return Layouts(
        np.where(takes, grown.ranks, layouts.ranks),
        np.where(takes, grown.suits, layouts.suits),
        free[free != squares[..., None]].reshape(*choices.shape, free.shape[2] - 1),
        grown.unseen,
    )
