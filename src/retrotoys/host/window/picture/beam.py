"""The light along each scan line: dots with soft ends, and a faint halo round them."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from retrotoys.host.window.picture.scaling import OPAQUE, Pixels
from retrotoys.pc.fonts import Dots

SAMPLES = 4  # Each dot becomes this many samples of light.
_HALO_ACROSS, _HALO_DOWN = (1, 3, 6), (1, 2, 3)  # The halo is spread once by each distance.
REACH_DOTS, REACH_LINES = 1 + sum(_HALO_ACROSS) // 2, sum(_HALO_DOWN) // 2

_SPOT = 0.38  # The beam's spot has this standard deviation, in dots.
GAMMA = 2.2  # Light is a pixel's value raised to this power.


def light_up(light: Pixels, dots: Dots, colours: tuple[int, ...]) -> None:
    """Fills `light` with the samples for all but the outer REACH_DOTS and REACH_LINES of dots."""
    samples, brightest = _tables(colours)
    wide = dots.astype(np.uint16)
    triples = (wide[:, :-2] * 256 + wide[:, 1:-1] * 16 + wide[:, 2:]).astype(np.intp)
    own = brightest.take(triples, mode="wrap")
    halo = _blurred(_blurred(own, _HALO_DOWN).T, _HALO_ACROSS).T
    inner = slice(REACH_LINES, -REACH_LINES), slice(REACH_DOTS - 1, 1 - REACH_DOTS)
    # The halo only adds what a dot lacks, so that no byte of the sum can overflow.
    lacking, has = halo.view(np.uint8), own[inner].view(np.uint8)
    np.maximum(lacking, has, out=lacking)
    lacking -= has
    lit = samples.take(triples[inner], axis=0, mode="wrap")
    for sample in range(SAMPLES):
        np.add(lit[:, :, sample], halo, out=light[:, sample::SAMPLES])


def _blurred(rows: Pixels, steps: tuple[int, int, int]) -> Pixels:
    """Averages eight rows. Every byte is under 32, so red, green and blue are summed at once."""
    for step in steps:
        rows = rows[step:] + rows[:-step]
    rows >>= 3
    rows &= 0x1F1F1F
    return rows


@lru_cache(maxsize=4)
def _tables(colours: tuple[int, ...]) -> tuple[Pixels, Pixels]:
    """For any three dots in a row: the middle one's samples, and an eighth of their brightest."""
    parts = np.array([list(colour.to_bytes(3, "little")) for colour in colours])
    power = parts**GAMMA
    places = (np.arange(SAMPLES) + 0.5) / SAMPLES - 0.5
    shares = np.exp(-0.5 * ((places - np.array([[-1], [0], [1]])) / _SPOT) ** 2)
    left, middle, right = (power[:, None] * share[:, None] for share in shares / shares.sum(axis=0))
    mixed = left[:, None, None] + middle[None, :, None] + right[None, None, :]
    samples = np.rint(mixed ** (1 / GAMMA)).reshape(-1, SAMPLES, 3)
    return _packed(samples) | OPAQUE, _packed(samples.max(axis=1) // 8)


def _packed(parts: NDArray[np.float64]) -> Pixels:
    packed: Pixels = (parts @ (1, 1 << 8, 1 << 16)).astype(np.uint32)
    return packed
