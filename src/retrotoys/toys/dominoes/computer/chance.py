"""Random words by the thousand: the stream of numpy's PCG64, without loading numpy.random.

Each step multiplies a state of 128 bits by M and adds an increment. So after k steps the state has
grown by the first step's growth times 1 + M + ... + M**(k-1), and all k can be had at once.
"""

from collections.abc import Callable
from functools import cache
from itertools import permutations

import numpy as np
from numpy.typing import NDArray

Words = NDArray[np.uint64]

_MULTIPLIER = 0x2360ED051FC65DA44385DF649FCCF645
_32_BITS, _64_BITS = 2**32 - 1, 2**64 - 1


class Chance:
    def __init__(self, seed: int) -> None:
        """The seed may have 64 bits."""
        start, stream = _spread(seed)
        self._increment = 2 * stream + 1
        self._state = (start + self._increment) * _MULTIPLIER + self._increment

    def words(self, count: int) -> Words:
        highs, lows = _series(count.bit_length())
        growth = self._state * (_MULTIPLIER - 1) + self._increment
        high, low = _times_plus(highs[:count], lows[:count], growth, self._state)
        self._state = int(high[-1]) << 64 | int(low[-1])
        folded, turn = high ^ low, high >> 58
        words: Words = folded >> turn | folded << (np.negative(turn) & 63)
        return words


@cache
def _series(doublings: int) -> tuple[Words, Words]:
    """Gives the high and low halves of the first 2**doublings sums 1, 1 + M, 1 + M + M**2..."""
    if not doublings:
        return np.zeros(1, np.uint64), np.ones(1, np.uint64)
    high, low = _series(doublings - 1)
    power, last = pow(_MULTIPLIER, len(low), 2**128), int(high[-1]) << 64 | int(low[-1])
    more_high, more_low = _times_plus(high, low, power, last)
    return np.concatenate([high, more_high]), np.concatenate([low, more_low])


def _times_plus(high: Words, low: Words, factor: int, term: int) -> tuple[Words, Words]:
    """Multiplies and adds in 128 bits. The low halves are split again, so that no carry is lost."""
    lower, upper = low & _32_BITS, low >> 32
    first, second = factor & _32_BITS, factor >> 32 & _32_BITS
    middle = upper * first + (lower * first + (term & _32_BITS) >> 32)
    other = lower * second + (middle & _32_BITS) + (term >> 32 & _32_BITS)
    top = upper * second + (middle >> 32) + (other >> 32) + (term >> 64 & _64_BITS)
    top += high * (factor & _64_BITS) + low * (factor >> 64 & _64_BITS)
    return top, low * (factor & _64_BITS) + (term & _64_BITS)


def _spread(seed: int) -> tuple[int, int]:
    """Makes two numbers of 128 bits from a seed, as numpy's SeedSequence does."""
    hashed = _hasher(0x43B0D7E5, 0x931E8875)
    pool = [hashed(seed >> 32 * place & _32_BITS) for place in range(4)]
    for source, target in permutations(range(4), 2):
        mixed = 0xCA01F9DD * pool[target] - 0x4973F715 * hashed(pool[source]) & _32_BITS
        pool[target] = mixed ^ mixed >> 16
    hashed = _hasher(0x8B51F9DD, 0x58F38DED)
    places = list(zip(pool, (64, 96, 0, 32), strict=True))
    start, stream = (sum(hashed(word) << shift for word, shift in places) for _ in range(2))
    return start, stream


def _hasher(constant: int, step: int) -> Callable[[int], int]:
    def hashed(word: int) -> int:
        nonlocal constant
        word ^= constant
        constant = constant * step & _32_BITS
        word = word * constant & _32_BITS
        return word ^ word >> 16

    return hashed
