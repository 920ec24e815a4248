"""A second copy of the rules, which plays thousands of positions at once.

A property test checks that it agrees with `rules`.
"""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from retrotoys.toys.dominoes.computer.bits import (
    CODES,
    EACH_BYTE,
    ENDS_CHANGE,
    HAND_CHANGE,
    LEAD,
    NUMBERS,
    PIPS_SHIFT,
    SPINNERS_SHIFT,
    TABLE_CHANGE,
    UPRIGHT,
    Ints,
    bytes_in_use,
    hand_bits,
    table_bits,
)
from retrotoys.toys.dominoes.rules.options import Game, Scoring
from retrotoys.toys.dominoes.rules.position import View

Flags = NDArray[np.bool_]

_NO_MORE = NUMBERS  # This ends a boneyard. It matches every number, so drawing stops there.


class Batch(NamedTuple):
    """Positions, each seen from the side to move. As nobody passes, they stay in step."""

    hand: Ints
    other: Ints
    table: Ints
    ends: Ints
    need: Ints  # The side to move needs this many points to win the match.
    other_need: Ints
    next_bone: Ints  # The next draw takes the bone at this index of the flattened boneyards.

    @property
    def size(self) -> int:
        return len(self.hand)

    def rows(self, rows: Ints | slice) -> "Batch":
        return Batch(*(column[rows] for column in self))

    def plays(self) -> tuple[Ints, Ints]:
        """Returns the row and the code of each distinct play, with the rows in rising order."""
        plain = self.hand & bytes_in_use(self.table & 0x38 * EACH_BYTE)
        on_doublets = self.hand & bytes_in_use(self.table & 7 * EACH_BYTE)
        leading = self.table & NUMBERS == 0
        words = np.stack([plain, np.where(leading, self.hand & UPRIGHT, on_doublets)], axis=1)
        bits = np.unpackbits(words.astype("<i8").view(np.uint8), bitorder="little")
        found = np.flatnonzero(bits.view(np.bool_))
        rows = found >> 7
        place = np.where(leading[rows], LEAD, self.table[rows] >> (found & 56) & 7)
        return rows, (found & 64) * place + (found & 63)


def joined(batches: Iterable[Batch]) -> Batch:
    return Batch(*map(np.concatenate, zip(*batches, strict=True)))


class Deals:
    """Ways that the hidden bones may lie, and the rules for playing on from them."""

    def __init__(self, view: View, hidden: Ints) -> None:
        """Each row of `hidden` has the boneyard in drawing order and then the other hand."""
        count, left = len(hidden), view.boneyard_count
        self.options = options = view.options
        boneyards = np.full((count + 1, left + 1), _NO_MORE, np.int64)
        boneyards[:count, :left] = hidden[:, :left]
        self._boneyards = boneyards.ravel()
        self._width = left + 1
        # A hand is a sum of bones, so a run of draws is the difference of two running totals.
        self._drawn = (np.cumsum(boneyards, axis=1) - boneyards).ravel()
        self._muggins = np.array([options.muggins(ends) for ends in range(169)], np.int64)
        same = np.ones(count, np.int64)
        self.start = Batch(
            same * hand_bits(view.bones),
            hidden[:, left:].sum(axis=1),
            same * table_bits(view.table, options),
            same * view.table.ends_sum(),
            same * (options.target - view.scores[view.me]),
            same * (options.target - view.scores[view.me.other]),
            np.arange(count, dtype=np.int64) * self._width,
        )

    def after_play(self, batch: Batch, codes: Ints) -> Batch:
        """Makes those plays and passes the turn. Forced draws are left to `settled`."""
        ends = batch.ends + ENDS_CHANGE.take(codes)
        may_spin = batch.table >= 1 << SPINNERS_SHIFT
        plain = self.options.game is Game.PLAIN
        return Batch(
            batch.other,
            batch.hand - HAND_CHANGE.take(codes),
            batch.table + TABLE_CHANGE.take(codes + CODES * may_spin),
            ends,
            batch.other_need,
            batch.need if plain else batch.need - self._muggins.take(ends),
            batch.next_bone,
        )

    def after_draws(self, batch: Batch, most: Ints | int) -> Batch:
        """The side to move draws `most` bones by choice, or as many as there are."""
        first = batch.next_bone
        stop = np.minimum(first + most, first - first % self._width + self._width - 1)
        hand = batch.hand + (self._drawn[stop] - self._drawn[first])
        return batch._replace(hand=hand, next_bone=stop)

    def settled(self, batch: Batch) -> tuple[Batch, Flags]:
        """Makes the forced draws and counts the hands that end. Also tells which are over."""
        over = (batch.other_need <= 0) | (batch.other == 0)
        fitting = bytes_in_use(batch.table)
        stuck = np.flatnonzero((batch.hand & fitting == 0) & ~over)
        if self._width > 1 and len(stuck):
            first = batch.next_bone[stuck]
            ahead = self._boneyards.take(first[:, None] + np.arange(self._width))
            found = first + (ahead & fitting[stuck, None] != 0).argmax(axis=1)
            emptied = self._boneyards.take(found) == _NO_MORE
            stop = found + ~emptied
            batch = batch._replace(hand=batch.hand.copy(), next_bone=batch.next_bone.copy())
            batch.hand[stuck] += self._drawn.take(stop) - self._drawn.take(first)
            batch.next_bone[stuck] = stop
            stuck = stuck[emptied]
        over[stuck] = True
        counted = np.flatnonzero(over & (batch.other_need > 0))
        if len(counted):
            pips = batch.hand[counted] >> PIPS_SHIFT
            if self.options.scoring is Scoring.DELTA:
                pips = abs(pips - (batch.other[counted] >> PIPS_SHIFT))
            unit = self.options.game.unit
            batch = batch._replace(other_need=batch.other_need.copy())
            batch.other_need[counted] -= pips // unit * unit
        return batch, over
