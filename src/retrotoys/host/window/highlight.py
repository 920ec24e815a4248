"""Lights up one spot, over the picture and never in video memory."""

from retrotoys.host.window.sdl import pygame
from retrotoys.host.window.viewport import picture_in
from retrotoys.pc import raster
from retrotoys.pc.spots import Spot
from retrotoys.pc.video import ROWS, Adapter, Video

_YELLOW, _WHITE = 0xFFFF55, 0xFFFFFF
_TINT = 0.18
_LINES_A_PICTURE = 300  # The outline is a pixel thick for each this many pixels of height.


class Highlight:
    def __init__(self) -> None:
        self._covered: tuple[pygame.Surface, pygame.Rect] | None = None
        self._on_screen: list[pygame.Rect] = []

    def lift(self, surface: pygame.Surface) -> None:
        """Restores what the highlight covered, so that the picture can be updated beneath it."""
        if self._covered:
            surface.blit(*self._covered)
        self._covered = None

    def lay(
        self, surface: pygame.Surface, video: Video, spot: Spot | None, phosphor: str
    ) -> list[pygame.Rect]:
        """Draws the highlight, and returns the areas that it has changed."""
        before, self._on_screen = self._on_screen, []
        if spot:
            glow = max(raster.colours(video, phosphor))
            inks = (glow, glow) if video.adapter == "mda" else (_YELLOW, _WHITE)
            area = _area_of(spot, video.columns, picture_in(surface.size))
            outline, light = (f"#{ink:06X}" for ink in inks)
            self._on_screen = [self._draw(surface, area, video.adapter, outline, light)]
        return [] if before == self._on_screen else before + self._on_screen

    def _draw(
        self, surface: pygame.Surface, area: pygame.Rect, adapter: Adapter, outline: str, light: str
    ) -> pygame.Rect:
        line = max(surface.height // _LINES_A_PICTURE, 1)
        inner = area.inflate(2 * line, 2 * line)
        if adapter == "cga":  # CGA letters leave the foot of their cells clear, but not the top.
            inner.height -= 2 * line
        outer = inner.inflate(2 * line, 2 * line)
        whole = outer.clip(surface.get_rect())
        covered = surface.subsurface(whole).copy()
        covered.set_alpha(None)  # Otherwise a copy that has alpha would blend.
        self._covered = covered, whole
        tint = pygame.Surface(area.size)
        tint.fill(light)
        tint.set_alpha(round(255 * _TINT))
        surface.blit(tint, area)
        # One of the two lines stands out, on a white card or a black ground.
        pygame.draw.rect(surface, outline, outer, line)
        pygame.draw.rect(surface, "black", inner, line)
        return whole


def _area_of(spot: Spot, columns: int, picture: pygame.Rect) -> pygame.Rect:
    left, right = (picture.width * (n - 1) // columns for n in (spot.column, spot.columns.stop))
    top, bottom = (picture.height * (n - 1) // ROWS for n in (spot.row, spot.rows.stop))
    return pygame.Rect(left, top, right - left, bottom - top).move(picture.topleft)
