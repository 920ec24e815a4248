"""The rules again, for thousands of positions at once. A property test ties this to `rules`.

A hand is one integer: bit 8a+b and bit 8b+a for each bone a-b, and its pips above them. So byte
n lists the bones that match the number n.

The table is another. Byte n holds the state of the n-n in its low three bits and the number of
other ends that show n in the next three; byte 7 holds how many more spinners there may be.

A play's code is 64 * place + 8 * matched half + other half, where the place is PLAIN_END, LEAD,
or the state of the doublet that is played on.
"""

from collections.abc import Iterable
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from retrotoys.toys.dominoes.rules.bones import Bone
from retrotoys.toys.dominoes.rules.options import Game, Options, Scoring
from retrotoys.toys.dominoes.rules.position import View
from retrotoys.toys.dominoes.rules.table import Play, Table

Ints = NDArray[np.int64]
Flags = NDArray[np.bool_]

# A doublet is LONE when it touches nothing, and an END, adding to the sum, when it touches one.
CLOSED, ONE_FACE, TWO_FACES, END_SPINNER, LONE_SPINNER, END_DOUBLET, LONE_DOUBLET = range(7)
PLAIN_END, LEAD = 0, 7
CODES = 512
ONE_END = 8  # in a number's byte of the table

_PIPS_SHIFT = 55
_SPINNERS_SHIFT = 56
_EACH_BYTE = 0x01010101010101
_UPRIGHT = sum(1 << 8 * a + b for a in range(7) for b in range(a + 1))
_NO_MORE = (1 << _PIPS_SHIFT) - 1  # follows a boneyard's last bone, and fits everywhere


def hand_bits(bones: Iterable[Bone]) -> int:
    return sum(1 << 8 * a + b | 1 << 8 * b + a | a + b << _PIPS_SHIFT for a, b in bones)


def _doublet_state(table: Table, doublet: Bone) -> int:
    touching = sum(
        (chain.bones[0] != doublet) + (chain.bones[-1] != doublet)
        for chain in table.chains
        if doublet in chain.bones
    )
    if doublet in table.spinners:
        return LONE_SPINNER - touching
    return (LONE_DOUBLET, END_DOUBLET, CLOSED)[touching]


def table_bits(table: Table, options: Options) -> int:
    bits = options.spinners - len(table.spinners) << _SPINNERS_SHIFT
    for end, number in table.open_faces():
        bone = table.bone_at(end)
        if bone.is_doublet:
            bits |= _doublet_state(table, bone) << 8 * number
        else:
            bits += ONE_END << 8 * number
    return bits


def play_code(table: Table, play: Play) -> int:
    """Plays with the same code are the same but for where they lie."""
    bone, end = play
    if end is None:
        return 64 * LEAD + 8 * max(bone) + min(bone)
    target = table.bone_at(end)
    place = _doublet_state(table, target) if target.is_doublet else PLAIN_END
    return 64 * place + 8 * bone.a + bone.b


def _effect(spinner: bool, place: int, a: int, b: int) -> tuple[int, int, int]:
    """What a play takes from the hand, and adds to the table and to the sum of the ends."""
    if place == LEAD:
        table, ends = (0, 0) if a == b else (ONE_END << 8 * a, a)
    elif place == PLAIN_END:
        table, ends = -ONE_END << 8 * a, -a
    else:
        table = (-place if place == END_DOUBLET else -1) << 8 * a
        ends = -2 * a if place in (END_SPINNER, END_DOUBLET) else 0
    if a == b:
        state = (END_SPINNER if spinner else END_DOUBLET) + (place == LEAD)
        table += (state << 8 * a) - (spinner << _SPINNERS_SHIFT)
    else:
        table += ONE_END << 8 * b
    return hand_bits([Bone(a, b)]), table, ends + (2 * b if a == b else b)


_BONE, _TABLE_CHANGE, ENDS_CHANGE = np.array(
    [
        _effect(spinner, place, a, b) if max(a, b) < 7 else (0, 0, 0)
        for spinner, place, a, b in product((False, True), range(8), range(8), range(8))
    ],
    np.int64,
).T.copy()


def _bytes_in_use(bits: Ints) -> Ints:
    """Seven set bits for each of the low seven bytes that is not 0."""
    tops = bits + 0x7F * _EACH_BYTE & 0x80 * _EACH_BYTE
    return tops - (tops >> 7)


class Batch(NamedTuple):
    """Positions, each seen from the side to move. As nobody passes, they stay in step."""

    hand: Ints
    other: Ints
    table: Ints
    ends: Ints
    need: Ints  # points short of the match
    other_need: Ints
    next_bone: Ints  # an index into the boneyards

    @property
    def size(self) -> int:
        return len(self.hand)

    def rows(self, rows: Ints | slice) -> "Batch":
        return Batch(*(column[rows] for column in self))

    def plays(self) -> tuple[Ints, Ints]:
        """Each distinct play, as its position's row (in rising order) and its code."""
        plain = self.hand & _bytes_in_use(self.table & 0x38 * _EACH_BYTE)
        on_doublets = self.hand & _bytes_in_use(self.table & 7 * _EACH_BYTE)
        leading = self.table & _NO_MORE == 0
        words = np.stack([plain, np.where(leading, self.hand & _UPRIGHT, on_doublets)], axis=1)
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
        """The other side's turn, not yet settled."""
        ends = batch.ends + ENDS_CHANGE.take(codes)
        may_spin = batch.table >= 1 << _SPINNERS_SHIFT
        plain = self.options.game is Game.PLAIN
        return Batch(
            batch.other,
            batch.hand - _BONE.take(codes),
            batch.table + _TABLE_CHANGE.take(codes + CODES * may_spin),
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
        fitting = _bytes_in_use(batch.table)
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
            pips = batch.hand[counted] >> _PIPS_SHIFT
            if self.options.scoring is Scoring.DELTA:
                pips = abs(pips - (batch.other[counted] >> _PIPS_SHIFT))
            unit = self.options.game.unit
            batch = batch._replace(other_need=batch.other_need.copy())
            batch.other_need[counted] -= pips // unit * unit
        return batch, over
