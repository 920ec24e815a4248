"""The light along each scan line: dots that spread as they brighten, with a halo round them."""

from functools import lru_cache, reduce

import numpy as np
from numpy.typing import NDArray

from retrotoys.host.window.picture.scaling import OPAQUE, Pixels
from retrotoys.pc.fonts import Dots
from retrotoys.pc.settings import Settings
from retrotoys.pc.video import Adapter

SAMPLES = 4  # Each dot becomes this many samples of light.
_HALO_ACROSS, _HALO_DOWN = (1, 3, 6), (1, 2, 3)  # The halo is spread once by each distance.
REACH_DOTS, REACH_LINES = 1 + sum(_HALO_ACROSS) // 2, sum(_HALO_DOWN) // 2

# The beam's spot has a standard deviation, in dots, that grows with its light between these.
_FINEST_SPOT, _WIDEST_SPOT = 0.28, 0.46
_GAMMA = 2.2  # Light is a pixel's value raised to this power.
# The bright colours begin here. A mono tube's are the shades of its afterglow.
_FIRST_BRIGHT = {"cga": 9, "mda": 15}
# A knob's step from the middle changes a colour by this share, or lifts the black by that one.
_GAIN_A_STEP, _LIFT_A_STEP, _MIDDLE = 0.032, 0.028, 5


def tuned(colours: tuple[int, ...], adapter: Adapter, settings: Settings) -> tuple[int, ...]:
    """The colours as the knobs have them. With both in the middle, nothing changes."""
    dimmed = max(_MIDDLE - settings.brightness, 0)
    parts = _parts(colours) * (1 - _GAIN_A_STEP * dimmed)
    # To keep text readable, contrast does less to a dimmed picture, and less on the way to white.
    raised = (_MIDDLE - settings.contrast) * (1 - dimmed / 8)
    parts[: _FIRST_BRIGHT[adapter]] *= 1 + _GAIN_A_STEP * min(raised, raised / 2)
    parts += (parts[-1] - parts) * _LIFT_A_STEP * max(settings.brightness - _MIDDLE, 0)
    return tuple(_packed(parts.round().clip(0, 255)).tolist())


def light_up(light: Pixels, dots: Dots, colours: tuple[int, ...]) -> None:
    """Fills `light` with the samples for all but the outer REACH_DOTS and REACH_LINES of dots."""
    samples, halos = _tables(colours)
    wide = dots.astype(np.uint16, order="C")
    triples = (wide[:, :-2] * 256 + wide[:, 1:-1] * 16 + wide[:, 2:]).astype(np.intp)
    own = halos.take(triples, mode="wrap")
    halo = _blurred(_blurred(own, _HALO_DOWN).T, _HALO_ACROSS).T
    inner = slice(REACH_LINES, -REACH_LINES), slice(REACH_DOTS - 1, 1 - REACH_DOTS)
    # The halo adds twice what a dot lacks of it, so that no byte of the sum can overflow.
    lacking, has = halo.view(np.uint8), own[inner].view(np.uint8)
    np.maximum(lacking, has, out=lacking)
    lacking -= has
    lacking += lacking
    lit = samples.take(triples[inner], axis=0, mode="wrap")
    np.add(lit.reshape(light.shape), halo.repeat(SAMPLES, axis=1), out=light)


def spill(gaps: Pixels, lines: Pixels, depth: Pixels) -> None:
    """Fills `gaps` with the light between those lines, less a row of `depth`."""
    above, below = lines[:-1].view(np.uint8), lines[1:].view(np.uint8)
    brighter = np.maximum(above, below)
    # Half of a colour's light is three quarters of its value.
    brighter -= (brighter - np.minimum(above, below)) // 4
    lack = np.minimum(brighter // 2, depth.view(np.uint8))
    np.subtract(brighter, lack, out=gaps.view(np.uint8))


def _blurred(rows: Pixels, steps: tuple[int, int, int]) -> Pixels:
    """Averages eight rows. Every byte is under 32, so red, green and blue are summed at once."""
    for step in steps:
        rows = rows[step:] + rows[:-step]
    rows >>= 3
    rows &= 0x1F1F1F
    return rows


@lru_cache(maxsize=4)
def _tables(colours: tuple[int, ...]) -> tuple[Pixels, Pixels]:
    """For any three dots in a row: the middle one's samples, and the halo that they give."""
    power = (_parts(colours)[:, None] / 255) ** _GAMMA
    places = (np.arange(SAMPLES, dtype=np.float32)[:, None] + 0.5) / SAMPLES - 0.5
    spot = _FINEST_SPOT + (_WIDEST_SPOT - _FINEST_SPOT) * power
    shares = np.array([np.exp(-0.5 * ((places - dot) / spot) ** 2) for dot in (-1, 0, 1)])
    left, middle, right = power * shares / shares.sum(axis=0)
    mixed = left[:, None, None] + middle[None, :, None] + right[None, None, :]
    samples = np.rint(255 * mixed.clip(0, 1) ** (1 / _GAMMA)).reshape(-1, SAMPLES, 3)
    brightest = reduce(np.maximum, samples.swapaxes(0, 1))
    return _packed(samples) | OPAQUE, _packed(brightest**2 / (8 * 255))


def _parts(colours: tuple[int, ...]) -> NDArray[np.floating]:
    return np.array([list(colour.to_bytes(3, "little")) for colour in colours], np.float32)


def _packed(parts: NDArray[np.floating]) -> Pixels:
    blue, green, red = np.moveaxis(parts.astype(np.uint32), -1, 0)
    packed: Pixels = blue | green << 8 | red << 16
    return packed
