"""The window: its size, full screen, and what is on it."""

from typing import NamedTuple

import numpy as np

from retrotoys.host.errors import UserError
from retrotoys.host.window import sdl, x11
from retrotoys.host.window.glass import frame_in
from retrotoys.host.window.highlight import Highlight
from retrotoys.host.window.scaling import Pixels
from retrotoys.host.window.sdl import pygame
from retrotoys.host.window.tube import Tube
from retrotoys.pc import raster
from retrotoys.pc.settings import Settings
from retrotoys.pc.spots import Spot
from retrotoys.pc.video import Video
from retrotoys.resources import resource

# At 880x660 each CGA line is exactly three pixels high, and each further 220 adds one.
_HEIGHT_STEP = 220
_SMALLEST = (320, 240)
_RESHOWN = (
    pygame.WINDOWEXPOSED,
    pygame.WINDOWRESTORED,
    pygame.WINDOWMAXIMIZED,
    pygame.WINDOWSHOWN,
)


class Identity(NamedTuple):
    """What the desktop knows a window by."""

    title: str
    name: str  # the window's class, its desktop entry, and its file in assets/icons


class Window:
    def __init__(self, identity: Identity, *, kiosk: bool, fullscreen: bool) -> None:
        sdl.open_display(identity.name)
        pygame.display.set_allow_screensaver(not kiosk)
        self._desktop = pygame.display.get_desktop_sizes()[0]
        self._tube, self._highlight, self.is_kiosk = Tube(), Highlight(), kiosk
        self.settles_at = 0
        self._minimised = self._maximised = self._exposed = self.is_fullscreen = False
        self._size_to_restore: tuple[int, int] | None = None  # if we fill the screen by hand
        try:
            self.sdl_window = pygame.Window(
                identity.title,
                _first_size(self._desktop),
                pygame.WINDOWPOS_CENTERED,
                resizable=True,
                allow_high_dpi=True,
                hidden=True,
            )
            x11.set_plain_title(self.sdl_window, identity.title)
            self.sdl_window.minimum_size = _SMALLEST
            self.sdl_window.set_icon(
                pygame.image.load(resource(f"assets/icons/{identity.name}.png"))
            )
            self.sdl_window.show()
        except pygame.error as error:
            raise UserError(f"cannot open a window: {error}") from None
        self.set_fullscreen(fullscreen, 0)
        if kiosk:
            self.sdl_window.always_on_top = self.sdl_window.grab_keyboard = (
                self.sdl_window.grab_mouse
            ) = True

    def set_fullscreen(self, wanted: bool, now: int) -> None:
        if wanted == self.is_fullscreen:
            return
        self.settles_at = now + 500_000
        self.is_fullscreen = wanted
        if wanted and x11.is_bare():
            self._size_to_restore = self.sdl_window.size
            self._centre(self._desktop)
        elif wanted:
            self.sdl_window.set_fullscreen(desktop=True)
        elif self._size_to_restore:
            self._centre(self._size_to_restore)
            self._size_to_restore = None
        else:
            self.sdl_window.set_windowed()
            if self._maximised:  # SDL forgets
                self.sdl_window.maximize()
        self._tube.forget()

    def _centre(self, size: tuple[int, int]) -> None:
        self.sdl_window.size = size
        self.sdl_window.position = pygame.WINDOWPOS_CENTERED

    def notice(self, event: pygame.Event) -> None:
        if self.is_kiosk and event.type == pygame.WINDOWFOCUSLOST:  # as to some other program's box
            self.sdl_window.focus()
        if event.type in (pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED) and not self.is_fullscreen:
            self._maximised = event.type == pygame.WINDOWMAXIMIZED
        if event.type in (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN):
            self._minimised = True
        elif event.type in _RESHOWN:
            self._minimised, self._exposed = False, True
        elif event.type == pygame.WINDOWSIZECHANGED:  # SDL has made a new, blank surface
            self._tube.forget()

    def show(self, video: Video, spot: Spot | None, now: int, settings: Settings) -> int | None:
        """Brings the picture up to date, and returns when it will next change by itself."""
        if self._minimised:
            return None
        blink, next_change = raster.blink_at(video, now)
        surface = self.sdl_window.get_surface()
        self._highlight.lift(surface)
        areas = self._tube.paint(surface, video, blink, settings, now)
        areas += self._highlight.lay(surface, video, spot, settings.phosphor)
        if self._exposed:
            self._exposed, areas = False, [surface.get_rect()]
        if areas and not sdl.present(self.sdl_window, areas):
            self._tube.forget()
        return min(filter(None, (next_change, self._tube.next_fade)), default=None)

    def pixels(self) -> Pixels:
        """The picture and its border, as they are on the screen."""
        surface = self.sdl_window.get_surface()
        frame = surface.subsurface(frame_in(surface.size))
        data = pygame.image.tobytes(frame, "BGRA")
        return np.frombuffer(data, np.uint32).reshape(frame.height, frame.width)

    def close(self) -> None:
        self.sdl_window.destroy()
        pygame.display.quit()


def _first_size(desktop: tuple[int, int]) -> tuple[int, int]:
    room = min(desktop[1], desktop[0] * 3 // 4) * 0.92
    height = min(max(int(room // _HEIGHT_STEP), 2), 4) * _HEIGHT_STEP
    return height * 4 // 3, height
