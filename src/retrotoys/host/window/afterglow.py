"""The mono tube's slow phosphor: what was lit fades instead of vanishing."""

import numpy as np

from retrotoys.host.window.scaling import Light
from retrotoys.pc.machine import SECOND

_FRAME = SECOND * 10 // 498  # The mono adapter draws 49.8 frames a second.
_TO_A_TENTH = 150_000  # The glow fades to a tenth in this many microseconds.
_FAINTEST = 4  # A brightness below this, out of 255, cannot be seen.


class Afterglow:
    """Each text row fades by itself, so that a key never waits for another row's painting."""

    def __init__(self, lit: Light) -> None:
        """`lit` is indexed by text row, line and dot."""
        self._lit = lit.copy()  # The beam lights these dots now.
        # This glow is left over from earlier dots.
        self._ghost = np.zeros(self._lit.shape, np.float32)
        self._faded_at: dict[int, int] = {}  # Only rows that still glow are listed.

    @property
    def next_fade(self) -> int | None:
        return min(self._faded_at.values()) + _FRAME if self._faded_at else None

    def rows_to_fade(self, now: int) -> list[int]:
        """Returns all the glowing rows once any is due, so that they fade in step."""
        due = self.next_fade is not None and self.next_fade <= now
        return sorted(self._faded_at) if due else []

    def strike(self, row: int, lit: Light, now: int) -> Light:
        """The row as it is seen once the beam lights these dots instead."""
        self._fade(row, now)
        # The beam last passed half a frame ago, on average. So a dot that goes out dims at once.
        left = np.where(self._lit[row] > lit, self._lit[row], 0) * _share_left(_FRAME // 2)
        np.maximum(self._ghost[row], left, out=self._ghost[row])
        self._lit[row] = lit
        return self.seen(row, now)

    def seen(self, row: int, now: int) -> Light:
        self._fade(row, now)
        ghost: Light = self._ghost[row].astype(np.uint8)
        lit: Light = self._lit[row]
        if (ghost > np.maximum(lit, _FAINTEST)).any():
            self._faded_at[row] = now
            return np.maximum(ghost, lit)
        self._faded_at.pop(row, None)
        self._ghost[row] = 0
        return lit

    def _fade(self, row: int, now: int) -> None:
        if (before := self._faded_at.get(row, now)) < now:
            self._ghost[row] *= _share_left(now - before)
            self._faded_at[row] = now


def _share_left(time: int) -> np.float32:
    return np.float32(0.1 ** (time / _TO_A_TENTH))
