"""Makes clicks of a pointer's presses and releases, so that none is an accident."""

from typing import Literal, NamedTuple

from retrotoys.host.controls import Click
from retrotoys.pc.keyboard import NUDGE, Key
from retrotoys.pc.machine import SECOND
from retrotoys.pc.spots import Spot
from retrotoys.pc.video import Video

Cell = tuple[int, int]  # row and column, from 1

_DOUBLE_CLICK = SECOND * 2 // 5


class Pointer(NamedTuple):
    """What the main button, or a finger, does."""

    action: Literal["move", "press", "release"]
    cell: Cell | None  # None: off the picture


class Wheel(NamedTuple):
    key: Literal["PgUp", "PgDn"]


class _Press(NamedTuple):
    spot: Spot
    cell: Cell | None
    time: int


class Mouse:
    def __init__(self) -> None:
        self._cell: Cell | None = None
        self._shown: list[Spot] = []
        self._anywhere: Spot | None = None
        self._press: _Press | None = None
        self._last_click: _Press | None = None

    def see(self, video: Video) -> Spot | None:
        """Notes what the player can now aim at, and returns the spot to light up."""
        self._shown, self._anywhere = video.all_spots(), video.anywhere
        spot = self._shown_under_pointer()
        return None if spot == video.anywhere else spot

    @property
    def pressed_key(self) -> str | None:
        return self._press.spot.key if self._press else None

    def cancel(self) -> None:
        self._press = None

    def follow(self, event: Pointer | Wheel, video: Video, now: int) -> Click | Key | None:
        """The act that it makes, if any."""
        if isinstance(event, Wheel):
            has_pages = any(spot.key == event.key for spot in video.spots)
            return Key(event.key) if has_pages else NUDGE
        self._cell = event.cell
        if event.action == "press":
            spot = self._shown_under_pointer()
            self._press = _Press(spot, event.cell, now) if spot else None
            if self._press and self._is_second_of_two(self._press):
                self._press = None
        return self._release(video) if event.action == "release" else None

    def _release(self, video: Video) -> Click | Key:
        press, self._press = self._press, None
        # The border counts as anywhere, but a click has to name a cell.
        bare = ((spot.row, spot.column) for spot in video.background_spots())
        cell = self._cell or next(bare, None)
        spot = video.spot_at(*cell) if cell else None
        if cell is None or (spot and not (press and _is_same(spot, press.spot))):
            return NUDGE
        self._last_click = press
        return Click(*cell)

    def _shown_under_pointer(self) -> Spot | None:
        if self._cell is None:
            return self._anywhere
        return next((spot for spot in self._shown if spot.touches(*self._cell)), None)

    def _is_second_of_two(self, press: _Press) -> bool:
        first = self._last_click
        if first is None or press.time - first.time > _DOUBLE_CLICK:
            return False
        if first.spot.rapid and press.spot.rapid:
            return False
        if first.cell is None or press.cell is None:
            return first.cell == press.cell
        return all(abs(a - b) <= 1 for a, b in zip(first.cell, press.cell, strict=True))


def _is_same(spot: Spot, other: Spot) -> bool:
    return (spot.key, spot.area) == (other.key, other.area)
