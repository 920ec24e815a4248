"""Paints the dots plainly: sharp, flat and at 4:3, inside their border."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from retrotoys.host.window.picture.scaling import OPAQUE, Axis, surface_of
from retrotoys.host.window.picture.shape import Shape
from retrotoys.host.window.sdl import pygame
from retrotoys.pc.fonts import Dots
from retrotoys.pc.video import ROWS

_PIXELS_A_CALL = 30_000  # A call of `paint` costs as much as so many of its pixels.
_LARGEST_AREA = 250_000  # Any larger area's arrays fall out of the processor's cache.


def changed_box(row: int, differs: NDArray[np.bool_]) -> tuple[slice, slice] | None:
    """The lines of a text row, and the columns between which its dots differ, if any do."""
    columns, height = np.nonzero(differs.any(axis=0))[0], len(differs)
    if not columns.size:
        return None
    return slice(row * height, (row + 1) * height), slice(int(columns[0]), int(columns[-1]) + 1)


class Plain:
    unlit = panel = None  # Only a tube has anything to show when its picture is dark.

    def __init__(self, shape: Shape) -> None:
        self._frame, self._picture = shape.frame, shape.picture

    def start(
        self, surface: pygame.Surface, dots: Dots, colours: tuple[int, ...], border: int
    ) -> pygame.Rect:
        """Paints a whole new picture with its border, and returns the area that has changed."""
        self.dots, self._inks = dots, np.array(colours, np.uint32) | OPAQUE
        self._down = Axis(dots.shape[0], self._picture.height)
        self._across = Axis(dots.shape[1], self._picture.width)
        if not (colours[border] and self._frame.size == surface.size):
            surface.fill("black")
        if colours[border]:
            surface.fill(f"#{colours[border]:06X}", self._frame)
        rows = (dots != border).reshape(ROWS, -1, dots.shape[1])
        for area in self.areas(filter(None, map(changed_box, range(ROWS), rows))):
            self.paint(surface, area)
        return surface.get_rect()

    def areas(self, changes: Iterable[tuple[slice, slice]]) -> list[pygame.Rect]:
        """Where those lines and columns of dots fall on the surface."""
        areas: list[pygame.Rect] = []
        for lines, columns in changes:
            ys, xs = self._down.pixels_of(lines), self._across.pixels_of(columns)
            area = pygame.Rect(xs.start, ys.start, xs.stop - xs.start, ys.stop - ys.start)
            area.move_ip(self._picture.topleft)
            if areas and _is_worth_joining(areas[-1], area):
                area.union_ip(areas.pop())
            areas.append(area)
        return areas

    def paint(self, surface: pygame.Surface, area: pygame.Rect) -> None:
        inside = area.move(-self._picture.left, -self._picture.top)
        ys, xs = slice(inside.top, inside.bottom), slice(inside.left, inside.right)
        source = self.dots[self._down.dots_of(ys), self._across.dots_of(xs)]
        widened = self._across.stretch(self._inks.take(source.T, mode="wrap"), xs)
        surface.blit(surface_of(self._down.stretch(np.ascontiguousarray(widened.T), ys)), area)


def _is_worth_joining(one: pygame.Rect, other: pygame.Rect) -> bool:
    first, second, both = (area.width * area.height for area in (one, other, one.union(other)))
    return both <= min(first + second + _PIXELS_A_CALL, _LARGEST_AREA)
