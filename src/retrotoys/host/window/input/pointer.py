"""Turns SDL's mouse and finger events into a pointer on the PC's cells."""

from collections.abc import Iterator

from retrotoys.host.live.mouse import POINTER_GONE, Cell, Pointer, PointerAction, Wheel
from retrotoys.host.window.picture.shape import Shape, shape_of
from retrotoys.host.window.sdl import pygame
from retrotoys.pc.machine import SECOND
from retrotoys.pc.settings import Settings

_BY_MOUSE: dict[int, PointerAction] = {
    pygame.MOUSEMOTION: "move",
    pygame.MOUSEBUTTONDOWN: "press",
    pygame.MOUSEBUTTONUP: "release",
}
_BY_FINGER: dict[int, PointerAction] = {
    pygame.FINGERMOTION: "move",
    pygame.FINGERDOWN: "press",
    pygame.FINGERUP: "release",
}
_LOSES_THE_POINTER = (pygame.WINDOWLEAVE, pygame.WINDOWSIZECHANGED, pygame.WINDOWMOVED)
_HIDES_AFTER = 2 * SECOND


class Pointing:
    def __init__(self, window: pygame.Window) -> None:
        self._window = window
        self.settings = Settings()
        self._at = 0.0, 0.0  # These are fractions, as a scaled screen's events are not in pixels.
        # With other drivers, the first finger also arrives as a mouse.
        self._reads_fingers = pygame.display.get_driver().lower() == "kmsdrm"
        self._finger: int | None = None
        self._on_desktop: tuple[int, int] | None = None
        self._moved_at = -_HIDES_AFTER
        self._is_visible = True

    def hide_when_still(self, now: int, *, fullscreen: bool) -> Iterator[Pointer]:
        """Hides a resting pointer in full screen, and its highlight with it."""
        visible = not fullscreen or now - self._moved_at < _HIDES_AFTER
        if visible != self._is_visible:
            self._is_visible = visible
            # With the mouse grabbed, pygame's own way to hide it would also stop it moving.
            blank = pygame.Cursor((8, 8), (0, 0), (0,) * 8, (0,) * 8)
            pygame.mouse.set_cursor(pygame.SYSTEM_CURSOR_ARROW if visible else blank)
            if not visible:
                yield POINTER_GONE

    def translate(self, event: pygame.Event, columns: int, now: int) -> Iterator[Pointer | Wheel]:
        if event.type in _LOSES_THE_POINTER:
            yield POINTER_GONE
        elif event.type == pygame.MOUSEWHEEL and event.precise_y:
            yield Wheel("PgUp" if event.precise_y > 0 else "PgDn", abs(event.precise_y))
        elif event.type in _BY_FINGER and self._reads_fingers:
            yield from self._by_finger(event, columns)
        elif event.type in _BY_MOUSE and not (event.touch and self._reads_fingers):
            yield from self._by_mouse(event, columns, now)

    def _by_mouse(self, event: pygame.Event, columns: int, now: int) -> Iterator[Pointer]:
        action = _BY_MOUSE[event.type]
        if action == "press" and event.button == pygame.BUTTON_RIGHT:
            action = "menu"
        elif action != "move" and event.button != pygame.BUTTON_LEFT:
            return
        (x, y), (left, top), (width, height) = event.pos, self._window.position, self._window.size
        self._at = (x + 0.5) / width, (y + 0.5) / height
        before, self._on_desktop = self._on_desktop, (left + x, top + y)
        # SDL also reports a move when a window opens or grows under a resting mouse.
        if action == "move" and (before in (None, self._on_desktop) or event.rel == (0, 0)):
            return
        if not event.touch:
            self._moved_at = now
        yield Pointer(action, self._cell(columns))
        if event.touch and action == "release":
            yield POINTER_GONE

    def _by_finger(self, event: pygame.Event, columns: int) -> Iterator[Pointer]:
        action = _BY_FINGER[event.type]
        if action == "press" and self._finger is None:
            self._finger = event.finger_id
        if event.finger_id == self._finger:
            self._at = event.x, event.y
            yield Pointer(action, self._cell(columns))
            if action == "release":
                self._finger = None
                yield POINTER_GONE

    def place(self) -> tuple[float, float, Shape]:
        """Where the pointer is on the window's surface, and the shape of what is drawn there."""
        size = self._window.get_surface().size
        return self._at[0] * size[0], self._at[1] * size[1], shape_of(size, self.settings)

    def _cell(self, columns: int) -> Cell | None:
        x, y, shape = self.place()
        return shape.cell_at(x, y, columns)
