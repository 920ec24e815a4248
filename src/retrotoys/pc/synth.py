"""Samples from tones: a band-limited square wave, bare or through the speaker's cone."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from retrotoys.pc.cone import RING as RING
from retrotoys.pc.cone import heard, memory
from retrotoys.pc.speaker import Tone

Samples = NDArray[np.int16]

_TABLE = 4096
_FADE = 0.0005  # A fade of this many seconds keeps a note from clicking.
_LOUDEST = 20_000  # This leaves room for the overshoot at each edge.
_PEAK = 32_767
_DECIBELS_A_STEP = 4


def samples(
    tones: Iterable[Tone], first: int, count: int, rate: int, volume: int, cone: bool = False
) -> Samples:
    """`count` samples from sample number `first`. Pieces that are asked for apart join exactly.

    Through the cone, a tone is still heard for `RING` microseconds after its end.
    """
    earlier = memory(rate) if cone else 0
    wave = _bare_wave(tones, first - earlier, earlier + count, rate)
    if cone:
        wave = heard(wave, rate)
    gain = _LOUDEST * 10 ** ((volume - 10) * _DECIBELS_A_STEP / 20) if volume else 0
    # The cone turns a low note's edges into spikes, whose tips do not fit at the top volume.
    return np.clip(np.rint(wave * gain), -_PEAK, _PEAK).astype(np.int16)


def _bare_wave(tones: Iterable[Tone], first: int, count: int, rate: int) -> NDArray[np.float64]:
    wave = np.zeros(count)
    for run in _runs(tones):
        begins, ends = run[0].start / 1e6, run[-1].end / 1e6
        for tone in run:
            low = max(-(-tone.start * rate // 1_000_000), first)
            high = min(-(-tone.end * rate // 1_000_000), first + count)
            if low < high:
                times = np.arange(low, high) / rate
                fade = np.clip(np.minimum(times - begins, ends - times) / _FADE, 0, 1)
                wave[low - first : high - first] = fade * _square(tone, times, rate)
    return wave


def _runs(tones: Iterable[Tone]) -> list[list[Tone]]:
    """Tones grouped so that there is no silence within a group."""
    runs: list[list[Tone]] = []
    for tone in tones:
        if not runs or runs[-1][-1].end != tone.start:
            runs.append([])
        runs[-1].append(tone)
    return runs


def _square(tone: Tone, times: NDArray[np.float64], rate: int) -> NDArray[np.float64]:
    table = _cycle(int(rate / 2 / tone.hertz))
    place = (tone.phase + (times - tone.start / 1e6) * tone.hertz) % 1 * _TABLE
    below = place.astype(np.intp)
    level: NDArray[np.float64] = table[below] + (table[below + 1] - table[below]) * (place - below)
    return level


@lru_cache(maxsize=32)
def _cycle(harmonics: int) -> NDArray[np.float64]:
    """One cycle with only the harmonics that the sample rate can carry, and two extra points."""
    spectrum = np.zeros(_TABLE // 2 + 1, complex)
    odd = np.arange(1, min(harmonics + 1, _TABLE // 2), 2)
    spectrum[odd] = -2j * _TABLE / (np.pi * odd)
    cycle = np.fft.irfft(spectrum)
    return np.concatenate((cycle, cycle[:2]))
