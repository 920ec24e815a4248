"""Measures sound from its samples alone, knowing nothing of how it was made."""

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.int16]

_SLACK = 48  # samples
_WINDOW_SHAPE = 14  # a Kaiser window whose own leakage is over 100 dB down
_LOBE = 6  # bins on each side of a peak that this window fills


def sounds(samples: Samples, shortest_silence: int) -> list[tuple[int, int]]:
    """Where each stretch of sound starts and ends, in samples."""
    loud = np.flatnonzero(samples)
    if not loud.size:
        return []
    breaks = np.flatnonzero(np.diff(loud) > shortest_silence)
    starts, ends = loud[np.append(0, breaks + 1)], loud[np.append(breaks, -1)] + 1
    return list(zip(starts.tolist(), ends.tolist(), strict=True))


def longest_added_gap(wanted: list[tuple[int, int]], found: list[tuple[int, int]]) -> int:
    """In samples: the most by which a silence is new or has grown, from one tune to the other."""
    if len(found) < len(wanted):
        raise ValueError(f"only {len(found)} of the tune's {len(wanted)} notes were heard")
    longest, delay, pieces = 0, 0, iter(found)

    def next_piece() -> tuple[int, int]:
        if (piece := next(pieces, None)) is None:
            raise ValueError("the tune's end was not heard")
        return piece

    for start, end in wanted:
        first, last = next_piece()
        longest, delay = max(longest, first - start - delay), first - start
        while last < end + delay - _SLACK:  # the sound was broken off
            first, resumed_until = next_piece()
            longest, delay, last = max(longest, first - last), delay + first - last, resumed_until
    return longest


def pitch(samples: Samples, rate: int) -> float:
    """Hertz, from the first and last times that the wave rises through zero."""
    wave = samples.astype(float)
    before = np.flatnonzero((wave[:-1] < 0) & (wave[1:] >= 0))
    rises = before + wave[before] / (wave[before] - wave[before + 1])
    return float(rate * (len(rises) - 1) / (rises[-1] - rises[0]))


def loudest_alias(samples: Samples, rate: int, hertz: float) -> float:
    """Decibels from the fundamental to the loudest thing that is not an odd harmonic."""
    spectrum = np.abs(np.fft.rfft(samples * np.kaiser(len(samples), _WINDOW_SHAPE)))
    bins, fundamental = np.arange(len(spectrum)), hertz * len(samples) / rate
    nearest = (2 * (bins // (2 * fundamental)) + 1) * fundamental
    harmonic = (abs(bins - nearest) <= _LOBE) & (nearest <= len(samples) / 2)
    strength = spectrum[abs(bins - fundamental) <= 1].max()
    return float(20 * np.log10(spectrum[~harmonic].max() / strength))
