"""The speaker's small paper cone, which loses both the bass and the top of a square wave."""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

RING = 40_000  # The cone is at rest this many microseconds after a tone ends.

# These are DOSBox Staging's corner frequencies, each for a third-order Butterworth filter.
_LOWEST_HZ, _HIGHEST_HZ = 120, 4_300
# A sampled filter starts to ring a few samples early, so its response is delayed by this many.
_DELAY = 12
# We work in whole numbers, so that the sums are the same wherever a piece of sound starts. These
# units are fine enough for 16-bit samples.
_WAVE_UNIT, _RESPONSE_UNIT = 2**16, 2**24


def memory(rate: int) -> int:
    """How many earlier samples still move the cone."""
    return RING * rate // 1_000_000 - 1


def heard(wave: NDArray[np.float64], rate: int) -> NDArray[np.float64]:
    """The wave through the cone. Its first `memory(rate)` samples only set the cone moving."""
    if not wave.any():
        return wave[memory(rate) :]
    size = 1 << (len(wave) - 1).bit_length()
    spectrum = np.fft.rfft(np.rint(wave * _WAVE_UNIT), size) * np.fft.rfft(_response(rate), size)
    sums = np.rint(np.fft.irfft(spectrum)[memory(rate) : len(wave)])
    return sums / (_WAVE_UNIT * _RESPONSE_UNIT)


@cache
def _response(rate: int) -> NDArray[np.float64]:
    """How the cone moves after one sample, in whole numbers."""
    hertz = np.fft.rfftfreq(1 << 13, 1 / rate)
    low, high = 1j * hertz / _LOWEST_HZ, 1j * hertz / _HIGHEST_HZ
    gain = low**3 / _butterworth(low) / _butterworth(high)
    response = np.roll(np.fft.irfft(gain), _DELAY)[: memory(rate) + 1]
    return np.rint(response * _RESPONSE_UNIT)


def _butterworth(s: NDArray[Any]) -> NDArray[Any]:
    denominator: NDArray[Any] = (s + 1) * (s * s + s + 1)
    return denominator
