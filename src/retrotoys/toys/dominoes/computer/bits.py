"""Hands, tables and plays as single integers.

A hand is one integer: bit 8a+b and bit 8b+a for each bone a-b, and its pips above them. So byte
n lists the bones that match the number n.

The table is another. Byte n holds the state of the n-n in its low three bits and the number of
other ends that show n in the next three; byte 7 holds how many more spinners there may be.

A play's code is 64 * place + 8 * matched half + other half, where the place is PLAIN_END, LEAD,
or the state of the doublet that is played on.
"""

from collections.abc import Iterable
from itertools import product

import numpy as np
from numpy.typing import NDArray

from retrotoys.toys.dominoes.rules.bones import Bone
from retrotoys.toys.dominoes.rules.options import Options
from retrotoys.toys.dominoes.rules.table import Play, Table

Ints = NDArray[np.int64]

# A doublet is LONE when it touches nothing, and an END, adding to the sum, when it touches one.
CLOSED, ONE_FACE, TWO_FACES, END_SPINNER, LONE_SPINNER, END_DOUBLET, LONE_DOUBLET = range(7)
PLAIN_END, LEAD = 0, 7
CODES = 512
ONE_END = 8  # Each open end adds this to its number's byte of the table.

PIPS_SHIFT = 55
SPINNERS_SHIFT = 56
EACH_BYTE = 0x01010101010101
UPRIGHT = sum(1 << 8 * a + b for a in range(7) for b in range(a + 1))
NUMBERS = (1 << PIPS_SHIFT) - 1  # This masks the bytes of the seven numbers in a hand or a table.


def hand_bits(bones: Iterable[Bone]) -> int:
    return sum(1 << 8 * a + b | 1 << 8 * b + a | a + b << PIPS_SHIFT for a, b in bones)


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
    bits = options.spinners - len(table.spinners) << SPINNERS_SHIFT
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
    """Returns what a play takes from the hand, and adds to the table and to the sum of the ends."""
    if place == LEAD:
        table, ends = (0, 0) if a == b else (ONE_END << 8 * a, a)
    elif place == PLAIN_END:
        table, ends = -ONE_END << 8 * a, -a
    else:
        table = (-place if place == END_DOUBLET else -1) << 8 * a
        ends = -2 * a if place in (END_SPINNER, END_DOUBLET) else 0
    if a == b:
        state = (END_SPINNER if spinner else END_DOUBLET) + (place == LEAD)
        table += (state << 8 * a) - (spinner << SPINNERS_SHIFT)
    else:
        table += ONE_END << 8 * b
    return hand_bits([Bone(a, b)]), table, ends + (2 * b if a == b else b)


# These are indexed by a play's code, plus CODES while a doublet would be a spinner.
HAND_CHANGE, TABLE_CHANGE, ENDS_CHANGE = np.array(
    [
        _effect(spinner, place, a, b) if max(a, b) < 7 else (0, 0, 0)
        for spinner, place, a, b in product((False, True), range(8), range(8), range(8))
    ],
    np.int64,
).T.copy()


def bytes_in_use(bits: Ints) -> Ints:
    """Gives a mask with 0x7F in each of the low seven bytes that is not 0."""
    tops = bits + 0x7F * EACH_BYTE & 0x80 * EACH_BYTE
    return tops - (tops >> 7)
