"""The inputs of the network: a description of each square that the face-up card could go to.

The choices share most of their rows and columns, so each line is described just twice: as it is,
and with the card. Each free square is described three times: as it is, with the card in its row,
and with the card in its column. Tables of ones and zeros then say which of these make up each
choice. Square brackets in the comments name an array's axes.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from retrotoys.toys.cribbage.computer.holdings import Floats, Holdings, Ints, rounded, tables
from retrotoys.toys.cribbage.computer.layouts import Layouts, lines_through
from retrotoys.toys.cribbage.rules.grid import LINES, SIDE, SQUARES

_NAMED_UP_TO = 2  # A line with more cards than this is described by its gains alone.
# The lines with the card follow those without it, so these offsets pick a square's row and column.
_FORMS_OF_A_SQUARE = ((0, 0), (len(LINES), 0), (0, len(LINES)))


class Features(NamedTuple):
    """The inputs for many grids at once. Each array has a first axis for the grid."""

    setting: Floats  # [1, figure]: It tells how many squares and which cards are left.
    lines: Floats  # [line, figure]
    squares: Floats  # [square, figure]
    lines_of_square: Floats  # [square, line]
    lines_of_choice: Floats  # [choice, line]
    squares_of_choice: Floats  # [choice, square]
    mean: Floats  # [choice]: The grid would average this if chance placed the other cards.
    # [line, each rank and then each suit]: Such a card would move the line's mean this far.
    gains: Floats


class _Prospects(NamedTuple):
    """What each line may come to, by rank or by suit. Each array is [grid, line, figure]."""

    mean: Floats
    gains: Floats  # Each kind of card would move the mean this far.
    plenty: Floats  # A kind with its fair share of the unseen cards has a plenty of 1.


def features(layouts: Layouts, cards: Ints, precision: str = "float64") -> Features:
    """Describes the choices for `cards`, which holds the face-up card of each deal."""
    grown = layouts.in_every_line(cards)
    free = layouts.free.reshape(-1, layouts.free.shape[2])
    ranks = np.concatenate((layouts.ranks, grown.ranks), axis=2)
    suits = np.concatenate((layouts.suits, grown.suits), axis=2)
    by_rank, by_suit = (
        _prospects(table, held, left, precision)
        for table, held, left in zip(tables(), (ranks, suits), grown.left(), strict=True)
    )
    gains = np.concatenate((by_rank.gains, by_suit.gains), axis=2)
    plenty = np.concatenate((by_rank.plenty, by_suit.plenty), axis=2)
    likely_gains = rounded(gains * plenty)
    rank_names, suit_names = _names(precision)
    lines = (
        rank_names.take(ranks.reshape(len(free), -1), axis=0),
        suit_names.take(suits.reshape(len(free), -1), axis=0),
        gains / 2,
        likely_gains / 2,
        _swings(likely_gains),
        by_rank.mean / 4 - 1,
        by_suit.mean,
    )
    lines_of_square, lines_of_choice, squares_of_choice = _membership(free, precision)
    square_gains = lines_of_square @ likely_gains
    stage = np.zeros((len(free), 1, len(SQUARES)), precision)
    stage[..., free.shape[1] - 1] = 1
    return Features(
        np.concatenate((stage, plenty - 1), axis=2),
        np.concatenate(lines, axis=2),
        np.concatenate((np.maximum(square_gains, 0) / 2, _swings(square_gains)), axis=2),
        lines_of_square,
        lines_of_choice,
        squares_of_choice,
        (lines_of_choice @ (by_rank.mean + by_suit.mean))[..., 0],
        gains,
    )


def _prospects(table: Holdings, held: Ints, left: Ints, precision: str) -> _Prospects:
    deals, grids, lines = held.shape
    means = table.means(left).astype(precision)
    starts = np.arange(deals)[:, None, None, None] * means.shape[1]
    mean = means.take(starts + held[..., None]).reshape(deals * grids, lines, 1)
    later = means.take(starts + table.grown.take(held, axis=0)).reshape(deals * grids, lines, -1)
    plenty = rounded(left * table.kinds / left.sum(axis=1, keepdims=True)).astype(precision)
    return _Prospects(mean, later - mean, plenty.repeat(grids, axis=0)[:, None])


def _swings(gains: Floats) -> Floats:
    """Measures how much the next card matters to each line, by rank and by suit."""
    ranks, suits = (table.kinds for table in tables())
    shares = np.array([(1 / 8, 0)] * ranks + [(0, 1 / 2)] * suits, gains.dtype)
    return rounded(abs(gains) @ shares)


@cache
def _names(precision: str) -> tuple[Floats, Floats]:
    """Returns one-hot codes for the holdings of ranks and of suits, each as [holding, code]."""
    ranks, suits = tables()
    rank_names = list(range(ranks.firsts[_NAMED_UP_TO + 1]))
    for size in range(_NAMED_UP_TO + 1, SIDE + 1):
        rank_names += [rank_names[-1] + 1] * len(ranks.by_size[size])
    suit_names = [_suit_name(held) for holdings in suits.by_size for held in holdings.tolist()]
    by_rank, by_suit = (
        np.eye(max(names) + 1, dtype=precision)[names] for names in (rank_names, suit_names)
    )
    return by_rank, by_suit


def _suit_name(held: list[int]) -> int:
    """Codes a line's suits: 0 if empty, 1 if a flush is made or lost, else by suit and size."""
    if not held:
        return 0
    if len(set(held)) > 1 or len(held) == SIDE:
        return 1
    return 1 + held[0] * (SIDE - 1) + len(held)


def _membership(free: Ints, precision: str) -> tuple[Floats, Floats, Floats]:
    """Returns the lines of each square, and the lines and the squares of each choice."""
    rows, columns = lines_through(free)
    same_row = rows[:, :, None] == rows[:, None]
    same_column = columns[:, :, None] == columns[:, None]
    forms = (~same_row & ~same_column, same_row & ~same_column, same_column & ~same_row)
    of_square, of_choice = _lines_by_square(precision)
    return (
        np.concatenate([form.take(free, axis=0) for form in of_square], axis=1),
        of_choice.take(free, axis=0),
        np.concatenate(forms, axis=2).astype(precision),
    )


@cache
def _lines_by_square(precision: str) -> tuple[list[Floats], Floats]:
    """Returns [square, line] tables for each form of a square, and for each choice."""
    one = np.eye(2 * len(LINES), dtype=precision)
    rows, columns = lines_through(np.array(SQUARES))
    forms = [one[rows + row] + one[columns + column] for row, column in _FORMS_OF_A_SQUARE]
    with_card = one[rows + len(LINES)] + one[columns + len(LINES)]
    return forms, one[: len(LINES)].sum(axis=0) - forms[0] + with_card
