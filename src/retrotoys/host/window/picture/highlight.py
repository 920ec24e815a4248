"""Lights up one spot, over the picture and never in video memory."""

import numpy as np

from retrotoys.host.window.picture.scaling import copy_of
from retrotoys.host.window.picture.shape import Shape, pixel_middles, shape_of
from retrotoys.host.window.sdl import pygame
from retrotoys.pc import raster
from retrotoys.pc.settings import Settings
from retrotoys.pc.spots import Spot
from retrotoys.pc.video import ROWS, Video

_YELLOW, _WHITE = 0xFFFF55, 0xFFFFFF
_TINT = 0.18
_HEIGHT_FOR_A_PIXEL = 300  # The outline gains a pixel for so many of the window's height.


class Highlight:
    def __init__(self) -> None:
        self._covered: tuple[pygame.Surface, pygame.Rect] | None = None
        self._on_screen: list[pygame.Rect] = []
        self._made_for: object = None

    def lift(self, surface: pygame.Surface) -> None:
        """Restores what the highlight covered, so that the picture can be updated beneath it."""
        if self._covered:
            surface.blit(*self._covered)
        self._covered = None

    def lay(
        self, surface: pygame.Surface, video: Video, spot: Spot | None, settings: Settings
    ) -> list[pygame.Rect]:
        """Draws the highlight, and returns the areas that it has changed."""
        before, self._on_screen = self._on_screen, []
        if spot:
            shape = shape_of(surface.size, settings)
            if (wanted := (spot, shape, video.adapter, video.mode, settings)) != self._made_for:
                self._made_for, flat = wanted, _drawn(spot, shape, video, settings.phosphor)
                self._image, self._area = _bent(*flat, shape) if shape.is_curved else flat
            whole = self._area.clip(surface.get_rect())
            self._covered, self._on_screen = (copy_of(surface, whole), whole), [whole]
            surface.blit(self._image, self._area)
        return [] if before == self._on_screen else before + self._on_screen


def _drawn(
    spot: Spot, shape: Shape, video: Video, phosphor: str
) -> tuple[pygame.Surface, pygame.Rect]:
    """The highlight as it is on flat glass, and its place."""
    glow = max(raster.colours(video, phosphor))
    outline, light = (glow, glow) if video.adapter == "mda" else (_YELLOW, _WHITE)
    line = max(shape.size[1] // _HEIGHT_FOR_A_PIXEL, 1)
    area = _area_of(spot, video.columns, shape.picture).inflate(4 * line, 4 * line)
    if video.adapter == "cga":  # CGA letters leave the foot of their cells clear, but not the top.
        area.height -= 2 * line
    image = pygame.Surface(area.size, pygame.SRCALPHA)
    image.fill(f"#{light:06X}{round(255 * _TINT):02X}")
    # One of the two lines stands out, on a white card or a black ground.
    pygame.draw.rect(image, "black", image.get_rect(), 2 * line)
    pygame.draw.rect(image, f"#{outline:06X}", image.get_rect(), line)
    return image, area


def _bent(
    image: pygame.Surface, area: pygame.Rect, shape: Shape
) -> tuple[pygame.Surface, pygame.Rect]:
    """Bends the highlight with the glass, and blends pixels so that its edges stay smooth."""
    bent = shape.around(area).inflate(2, 2)
    x, y = shape.flat(*pixel_middles(bent))
    pixels = np.pad(pygame.surfarray.array2d(image).T, 1)
    across = (x - area.left + 1).clip(0, area.width + 1).astype(np.intp)
    down = (y - area.top + 0.5).clip(0, area.height + 0.999)
    index = down.astype(np.intp) * pixels.shape[1] + across
    upper, lower = (pixels[start:].take(index)[..., None].view(np.uint8) for start in (0, 1))
    share = (down % 1 * 256).astype(np.uint16)[..., None]
    mixed = ((upper * (256 - share) + lower * share) >> 8).astype(np.uint8)
    return pygame.image.frombytes(mixed.tobytes(), bent.size, "BGRA"), bent


def _area_of(spot: Spot, columns: int, picture: pygame.Rect) -> pygame.Rect:
    left, right = (picture.width * (n - 1) // columns for n in (spot.column, spot.columns.stop))
    top, bottom = (picture.height * (n - 1) // ROWS for n in (spot.row, spot.rows.stop))
    return pygame.Rect(left, top, right - left, bottom - top).move(picture.topleft)
