"""Counts flashes as success criterion 2.3.1 of WCAG defines them, for a 1024x768 screen.

A flash is two opposite changes of brightness, or of saturated red. More than three in a second are
allowed on at most a quarter of any 341x256 rectangle. The meter is on the strict side: it counts
three and a half flashes as too many, and it does not excuse fine patterns. On a screen of another
height, the rectangle grows or shrinks with the height.
"""

import numpy as np
from numpy.typing import NDArray

from retrotoys.host.window.sdl import pygame
from retrotoys.pc.machine import SECOND

SCREEN = (1024, 768)
LIMIT = 0.25

Values = NDArray[np.float32]

_ROWS_WATCHED = 192  # About so many rows of pixels are watched, and columns as far apart.
_TOO_MANY = 7  # These are changes, of which two make a flash.
_LEVELS = np.arange(256, dtype=np.float32) / 255
_LINEAR = np.where(_LEVELS <= 0.04045, _LEVELS / 12.92, ((_LEVELS + 0.055) / 1.055) ** 2.4)


class _Swings:
    """Follows one measure at every watched pixel, from each peak to the next valley and back."""

    def __init__(self, first: Values, least: float, darker_below: float) -> None:
        self._least, self._darker_below = least, darker_below
        self._low, self._high = first.copy(), first.copy()
        self._direction = np.zeros(first.shape, np.int8)
        self._times = np.full((*first.shape, _TOO_MANY), -SECOND)
        self.worst, self.worst_at = 0.0, 0

    def see(self, values: Values, now: int) -> None:
        np.minimum(self._low, values, out=self._low)
        np.maximum(self._high, values, out=self._high)
        rises = (values - self._low >= self._least) & (self._low < self._darker_below)
        falls = (self._high - values >= self._least) & (values < self._darker_below)
        rises &= self._direction != 1
        falls &= self._direction != -1
        if not (turns := rises | falls).any():
            return
        self._direction[rises], self._direction[falls] = 1, -1
        self._low[turns] = self._high[turns] = values[turns]
        times = np.roll(self._times[turns], -1, axis=1)
        times[:, -1] = now
        self._times[turns] = times
        flashing = now - self._times[..., 0] < SECOND
        if flashing.any() and (share := _fullest_field(flashing)) > self.worst:
            self.worst, self.worst_at = share, now


class FlashMeter:
    def __init__(self, screen: pygame.Surface) -> None:
        self._screen = screen
        brightness, red = self._measures()
        self.general, self.red = _Swings(brightness, 0.1, 0.8), _Swings(red, 20, np.inf)

    def look(self, now: int) -> None:
        for swings, values in zip((self.general, self.red), self._measures(), strict=True):
            swings.see(values, now)

    def _measures(self) -> tuple[Values, Values]:
        """Relative luminance, and the measure of saturated red that WCAG 2.0 gives."""
        step = round(self._screen.height / _ROWS_WATCHED)
        pixels = pygame.surfarray.pixels3d(self._screen)[::step, ::step]
        red, green, blue = (_LINEAR.take(pixels[..., part]) for part in range(3))
        is_saturated = red >= 0.8 * (red + green + blue)
        brightness = 0.2126 * red + 0.7152 * green + 0.0722 * blue
        return brightness, is_saturated * (red - green - blue) * 320


def _fullest_field(flashing: NDArray[np.bool_]) -> float:
    sums = np.pad(flashing, ((1, 0), (1, 0))).cumsum(axis=0).cumsum(axis=1)
    width, height = (side * flashing.shape[1] // SCREEN[1] for side in (341, 256))
    strips = sums[width:] - sums[:-width]
    return float((strips[:, height:] - strips[:, :-height]).max() / (width * height))
