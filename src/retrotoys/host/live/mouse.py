"""Turns presses and releases into clicks and drags, and drops those that look accidental."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from retrotoys.host.live.controls import MENU_KEY, Act, Click
from retrotoys.host.live.dragging import Cell as Cell
from retrotoys.host.live.dragging import Dragging
from retrotoys.pc.keyboard import NUDGE, Key
from retrotoys.pc.machine import SECOND
from retrotoys.pc.spots import Spot
from retrotoys.pc.video import Video

PointerAction = Literal["move", "press", "release", "menu"]  # The right button asks for the menu.

_DOUBLE_CLICK = SECOND // 2  # Windows allows this long from press to press by default.
_ONE_MORE_CLICK = SECOND * 3 // 10  # A further press this soon is still the same click.
# A wheel's notches are all of one size, and come further apart than a touchpad's flood of turns.
_BETWEEN_NOTCHES = SECOND // 20
_END_OF_A_FLICK = SECOND // 5


class Pointer(NamedTuple):
    """What the mouse, or a finger, does."""

    action: PointerAction
    cell: Cell | None  # It is None outside the picture.


POINTER_GONE = Pointer("move", None)


class Wheel(NamedTuple):
    key: Literal["PgUp", "PgDn"]
    distance: float = 1  # It may be in any unit.
    time: int | None = None  # A front end that may deliver it late says when it happened.


class _Press(NamedTuple):
    spot: Spot
    cell: Cell | None
    screen_width: int
    time: int


class Mouse:
    def __init__(self) -> None:
        self._cell: Cell | None = None
        # These describe the screen that the player last saw. The toy may have changed it since.
        self._spots: list[Spot] = []
        self._anywhere: Spot | None = None
        self._columns = 0
        self._press: _Press | None = None  # This press may still become a click.
        self._last_click: _Press | None = None
        self._dragging = Dragging([], None)
        self._repeats_until = 0
        self._turned_at, self._turned_by = -_END_OF_A_FLICK, 0.0
        self._is_flicking = False

    def see(self, video: Video) -> Spot | None:
        """Notes what the player can now aim at, and returns the spot under the pointer."""
        if video.columns != self._columns:
            self._cell = None  # The same place is now a different cell.
        self._spots, self._anywhere = video.all_spots(), video.anywhere
        self._columns = video.columns
        return self._dragging.target(self._cell) or self._spot_under_pointer()

    @property
    def pressed_key(self) -> str | None:
        return self._press.spot.key if self._press else None

    def cancel(self) -> None:
        self._press = None

    def follow(self, event: Pointer | Wheel, video: Video, now: int) -> Sequence[Act]:
        """Returns what the event amounts to, which may be nothing."""
        if isinstance(event, Wheel):
            if self._continues_a_flick(event.distance, now if event.time is None else event.time):
                return []
            has_pages = any(spot.key == event.key for spot in video.spots)
            return [Key(event.key) if has_pages else NUDGE]
        self._cell = event.cell
        if event.action == "press":
            self._press, self._dragging = self._new_press(now), Dragging(self._spots, self._cell)
        elif event.action == "menu":
            return [MENU_KEY if MENU_KEY in video.offered() else NUDGE]
        elif event.action == "release":
            dragging, self._dragging = self._dragging, Dragging([], None)
            click = self._release(video)
            return dragging.drop(self._cell, video.all_spots()) or [click]
        return []

    def _continues_a_flick(self, distance: float, time: int) -> bool:
        pause = time - self._turned_at
        is_notch = distance == self._turned_by and pause >= _BETWEEN_NOTCHES
        self._is_flicking = pause < _END_OF_A_FLICK and (self._is_flicking or not is_notch)
        self._turned_at, self._turned_by = time, distance
        return self._is_flicking

    def _new_press(self, now: int) -> _Press | None:
        if (spot := self._spot_under_pointer()) is None:
            return None
        press = _Press(spot, self._cell, self._columns, now)
        if self._last_click and now <= self._repeats_until and _repeats(self._last_click, press):
            self._repeats_until = max(self._repeats_until, now + _ONE_MORE_CLICK)
            return None
        return press

    def _release(self, video: Video) -> Click | Key:
        press, self._press = self._press, None
        # If a click anywhere will do, one on the border counts as one on an empty cell.
        bare_cells = ((spot.row, spot.column) for spot in video.background_spots())
        if (cell := self._cell or next(bare_cells, None)) is None:
            return NUDGE
        if (spot := video.spot_at(*cell)) is None:
            return Click(*cell)  # It presses nothing, but tells the toy that a mouse is in use.
        if press is None or not spot.is_like(press.spot):
            return NUDGE
        self._last_click, self._repeats_until = press, press.time + _DOUBLE_CLICK
        return Click(*cell)

    def _spot_under_pointer(self) -> Spot | None:
        if self._cell is None:
            return self._anywhere
        return next((spot for spot in self._spots if spot.touches(*self._cell)), None)


def _repeats(click: _Press, press: _Press) -> bool:
    """Whether the press is the second half of a double click."""
    if click.spot.rapid and press.spot.rapid:
        return False
    if click.cell is None or press.cell is None:
        return click.cell == press.cell
    down, across = (abs(a - b) for a, b in zip(click.cell, press.cell, strict=True))
    # A click that starts a game may change the screen's width, and so the pointer's column.
    return down <= 1 and (across <= 1 or click.screen_width != press.screen_width)
