"""The window's contents: the PC's picture, with the highlight over it."""

import time

import numpy as np

from retrotoys.host.window import sdl
from retrotoys.host.window.picture import power
from retrotoys.host.window.picture.highlight import Highlight
from retrotoys.host.window.picture.renderer import Renderer
from retrotoys.host.window.picture.scaling import Pixels
from retrotoys.host.window.picture.shape import shape_of
from retrotoys.host.window.sdl import pygame
from retrotoys.pc import raster
from retrotoys.pc.machine import earliest
from retrotoys.pc.settings import Settings
from retrotoys.pc.spots import Spot
from retrotoys.pc.video import Video

_SECONDS_BETWEEN_FRAMES = 0.005


class Canvas:
    def __init__(self, window: pygame.Window) -> None:
        self._window = window
        self._renderer, self._highlight = Renderer(), Highlight()
        self._exposed, self._settings = False, Settings()

    def notice(self, event: pygame.Event) -> None:
        if event.type in (*sdl.RESHOWN, pygame.WINDOWEXPOSED):
            self._exposed = True
        elif event.type == pygame.WINDOWSIZECHANGED:  # SDL has made a new, blank surface.
            self._renderer.forget()

    def show(self, video: Video, spot: Spot | None, now: int, settings: Settings) -> int | None:
        """Redraws what has changed, and returns the time of the next blink or fade."""
        blink, next_change = raster.blink_at(video, now)
        surface = self._window.get_surface()
        self._highlight.lift(surface)
        self._settings, is_curved = settings, shape_of(surface.size, settings).is_curved
        warmth, warmer_at = power.warmth_at(now) if is_curved else (1, None)
        areas = self._renderer.paint(surface, video, blink, settings, now, warmth)
        areas += self._highlight.lay(surface, video, spot, settings)
        if self._exposed:
            self._exposed, areas = False, [surface.get_rect()]
        if areas and not sdl.present(self._window, areas):
            self._renderer.forget()
        return earliest(next_change, self._renderer.next_fade, warmer_at)

    def switch_off(self) -> None:
        """Lets the tube's picture collapse. A slow machine shows fewer frames in the same time."""
        began, unlit = time.monotonic(), self._renderer.unlit
        surface = self._window.get_surface()
        shape = shape_of(surface.size, self._settings)
        if unlit is None or unlit.size != shape.recess.size:
            return
        self._highlight.lift(surface)
        collapse = power.Collapse(surface, unlit, shape)
        while (seconds := time.monotonic() - began) < power.COLLAPSE_SECONDS:
            if not sdl.present(self._window, [collapse.draw(seconds)]):
                return
            time.sleep(_SECONDS_BETWEEN_FRAMES)

    def pixels(self) -> Pixels:
        """The picture and its border, and the case if there is one, as they are on the screen."""
        surface = self._window.get_surface()
        frame = surface.subsurface(shape_of(surface.size, self._settings).whole)
        data = pygame.image.tobytes(frame, "BGRA")
        return np.frombuffer(data, np.uint32).reshape(frame.height, frame.width)
