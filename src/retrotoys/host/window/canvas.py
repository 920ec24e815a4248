"""The window's contents: the PC's picture, with the highlight over it."""

import numpy as np

from retrotoys.host.window import sdl
from retrotoys.host.window.highlight import Highlight
from retrotoys.host.window.renderer import Renderer
from retrotoys.host.window.scaling import Pixels
from retrotoys.host.window.sdl import pygame
from retrotoys.host.window.viewport import frame_in
from retrotoys.pc import raster
from retrotoys.pc.settings import Settings
from retrotoys.pc.spots import Spot
from retrotoys.pc.video import Video

_RESHOWN = (
    pygame.WINDOWEXPOSED,
    pygame.WINDOWRESTORED,
    pygame.WINDOWMAXIMIZED,
    pygame.WINDOWSHOWN,
)


class Canvas:
    def __init__(self, window: pygame.Window) -> None:
        self._window = window
        self._renderer, self._highlight = Renderer(), Highlight()
        self._exposed = False

    def notice(self, event: pygame.Event) -> None:
        if event.type in _RESHOWN:
            self._exposed = True
        elif event.type == pygame.WINDOWSIZECHANGED:  # SDL has made a new, blank surface.
            self._renderer.forget()

    def show(self, video: Video, spot: Spot | None, now: int, settings: Settings) -> int | None:
        """Redraws what has changed, and returns the time of the next blink or fade."""
        blink, next_change = raster.blink_at(video, now)
        surface = self._window.get_surface()
        self._highlight.lift(surface)
        areas = self._renderer.paint(surface, video, blink, settings, now)
        areas += self._highlight.lay(surface, video, spot, settings.phosphor)
        if self._exposed:
            self._exposed, areas = False, [surface.get_rect()]
        if areas and not sdl.present(self._window, areas):
            self._renderer.forget()
        return min(filter(None, (next_change, self._renderer.next_fade)), default=None)

    def pixels(self) -> Pixels:
        """The picture and its border, as they are on the screen."""
        surface = self._window.get_surface()
        frame = surface.subsurface(frame_in(surface.size))
        data = pygame.image.tobytes(frame, "BGRA")
        return np.frombuffer(data, np.uint32).reshape(frame.height, frame.width)
