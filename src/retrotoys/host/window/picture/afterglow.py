"""The mono tube's slow phosphor: what was lit fades instead of vanishing.

A dot has one of 16 shades, and a dot that has gone out sinks by one shade in each frame.
"""

import numpy as np

from retrotoys.host.window.picture.scaling import brightened
from retrotoys.pc.fonts import Dots
from retrotoys.pc.machine import SECOND

# The adapter draws 49.8 frames a second. Painting the glow at every second one halves the work.
_TICK, _SHADES_A_TICK = SECOND * 20 // 498, 2
_SHARE_LEFT = 0.76  # Each shade keeps this much, so a tenth is left after 150 ms.
_FAINTEST, _NORMAL = 4, 14  # Shades up to the faintest cannot be seen.
_SHADES = bytes([0, 11, _NORMAL, 15]).ljust(256)  # Black, dim, normal and bright have these.


def shades(colours: tuple[int, ...]) -> tuple[int, ...]:
    """The colours of the 16 shades, given a phosphor's own four."""
    *_, normal, bright = colours
    shares = (_SHARE_LEFT ** (_NORMAL - shade) for shade in range(1, _NORMAL + 1))
    return (0, *(brightened(normal, share) for share in shares), bright)


def _shaded(dots: Dots) -> Dots:
    """Gives each dot its shade. Translating bytes is several times as fast as indexing."""
    return np.frombuffer(bytearray(dots.data).translate(_SHADES), np.uint8).reshape(dots.shape)


class Afterglow:
    """Each text row fades by itself, so that a key never waits for another row's painting."""

    def __init__(self, dots: Dots) -> None:
        """`dots` is indexed by text row, line and dot."""
        self.lit: Dots = _shaded(dots)  # These shades leave out the glow.
        self._ghost = np.zeros(dots.shape, np.int8)  # Dots that have gone out leave this glow.
        self._faded_in: dict[int, int] = {}  # Each glowing row was last faded in this tick.

    @property
    def next_fade(self) -> int | None:
        return (min(self._faded_in.values()) + 1) * _TICK if self._faded_in else None

    def rows_to_fade(self, now: int) -> list[int]:
        return sorted(row for row, tick in self._faded_in.items() if tick < now // _TICK)

    def strike(self, row: int, dots: Dots, now: int) -> Dots:
        """The row as it is seen once the beam lights these dots instead."""
        self._fade(row, now)
        # A dot that goes out dims at once, so that the answer to a key is seen at once.
        lit = _shaded(dots)
        left = (self.lit[row].view(np.int8) - 1) * (self.lit[row] > lit)
        np.maximum(self._ghost[row], left, out=self._ghost[row])
        self.lit[row] = lit
        return self.seen(row, now)

    def seen(self, row: int, now: int) -> Dots:
        self._fade(row, now)
        lit: Dots = self.lit[row]
        if (ghost := self._ghost[row]).max() > _FAINTEST and (ghost > lit.view(np.int8)).any():
            self._faded_in[row] = now // _TICK
            seen: Dots = np.maximum(ghost, lit.view(np.int8)).view(np.uint8)
            return seen
        self._faded_in.pop(row, None)
        self._ghost[row] = 0
        return lit

    def _fade(self, row: int, now: int) -> None:
        tick = now // _TICK
        if (before := self._faded_in.get(row, tick)) < tick:
            self._ghost[row] -= min(_SHADES_A_TICK * (tick - before), 16)
            self._faded_in[row] = tick
