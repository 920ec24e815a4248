"""Paints lit plastic with smooth edges, for the monitor's case and its panel.

Lengths are in heights of the case, and the room's light comes from above and a little to the left.
"""

from collections.abc import Callable

import numpy as np

from retrotoys.host.window.picture.shape import Field, Shape, bands, pixel_middles
from retrotoys.host.window.sdl import pygame

Colour = tuple[int, int, int]
# Given each pixel's place, a shader returns how brightly it is lit, and how much of it is covered.
Shader = Callable[[Field, Field], tuple[Field, Field]]
BLACK, WHITE = (0, 0, 0), (255, 255, 255)


class Brush:
    def __init__(self, surface: pygame.Surface, shape: Shape) -> None:
        self.surface, self._shape, self._unit = surface, shape, shape.whole.height

    def _slab(
        self,
        area: pygame.Rect,
        corner: float,
        colour: Colour,
        bevel: float,
        hollow: float = 0,
        opacity: float = 1,
    ) -> None:
        """A raised plate with round corners. If `hollow`, only that much of its edge is drawn."""
        radius = min(corner * self._unit, min(area.size) / 2)

        def shader(x: Field, y: Field) -> tuple[Field, Field]:
            outside = distance_beyond(area, radius, x, y)
            facing = outside - distance_beyond(area, radius, x + 0.4, y + 1)
            edge = (1 + outside / (bevel * self._unit + 0.01)).clip(0, 1) ** 2 * bool(bevel)
            return 1 + edge * (0.3 * facing - 0.16), coverage(outside) * opacity

        for part in edges_of(area, round(hollow * self._unit)) if hollow else [area]:
            self._paint(part, colour, shader)

    def _shade(self, area: pygame.Rect, levels: list[list[int]]) -> None:
        """Darkens an area smoothly between a few levels, of which 255 changes nothing."""
        few = pygame.Surface((len(levels[0]), len(levels)), depth=32)
        pygame.surfarray.blit_array(few, np.array(levels).T * 0x010101)
        shades = pygame.transform.smoothscale(few, area.size)
        self.surface.blit(shades, area, None, pygame.BLEND_RGB_MULT)

    def _paint(self, area: pygame.Rect, colour: Colour, shader: Shader) -> None:
        for band in bands(area.clip(self.surface.get_rect())):
            self.surface.blit(image_of(colour, *shader(*pixel_middles(band))), band)


def image_of(colour: Colour, lit: Field, covered: Field) -> pygame.Surface:
    pixels = np.empty((*covered.shape, 4), np.uint8)
    for number, part in enumerate(reversed(colour)):
        pixels[..., number] = np.clip(lit * part + 0.5, 0, 255)
    pixels[..., 3] = covered * 255
    return pygame.image.frombuffer(pixels.data, (covered.shape[1], len(covered)), "BGRA")


def distance_beyond(area: pygame.Rect, radius: float, x: Field, y: Field) -> Field:
    """How far each place is outside a rectangle with round corners. Inside, it is negative."""
    across = abs(x - (area.left + area.width / 2)) - (area.width / 2 - radius)
    down = abs(y - (area.top + area.height / 2)) - (area.height / 2 - radius)
    corner = np.sqrt(np.maximum(across, 0) ** 2 + np.maximum(down, 0) ** 2)
    distance: Field = corner + np.minimum(np.maximum(across, down), 0) - radius
    return distance


def coverage(outside: Field) -> Field:
    return (0.5 - outside).clip(0, 1)


def edges_of(area: pygame.Rect, depth: int) -> list[pygame.Rect]:
    """Four strips that make up the outside of a rectangle."""
    top = pygame.Rect(area.topleft, (area.width, depth))
    left = pygame.Rect(area.left, top.bottom, depth, area.height - 2 * depth)
    return [top, top.move_to(bottom=area.bottom), left, left.move_to(right=area.right)]
