"""Paints the dots plainly: sharp, flat and at 4:3, inside their border."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from retrotoys.host.window.picture.scaling import Axis
from retrotoys.host.window.picture.shape import Shape
from retrotoys.host.window.sdl import pygame
from retrotoys.pc.fonts import Dots
from retrotoys.pc.video import ROWS

_PIXELS_A_CALL = 60_000  # A call of `paint` costs as much as so many of its pixels.
_LARGEST_AREA = 250_000  # Any larger area's arrays fall out of the processor's cache.

_axis = lru_cache(maxsize=4)(Axis)


def changed_boxes(rows: Iterable[int], differs: NDArray[np.bool_]) -> Iterator[tuple[slice, slice]]:
    """The lines of each of those text rows, and the columns between which its dots differ."""
    height, by_column = differs.shape[1], np.asarray(differs.any(axis=1))
    for row, columns in zip(rows, map(bytes, by_column), strict=True):
        if 1 in columns:
            lines = slice(row * height, (row + 1) * height)
            yield lines, slice(columns.find(1), columns.rfind(1) + 1)


class Plain:
    unlit = panel = None  # Only a tube has anything to show when its picture is dark.

    def __init__(self, shape: Shape) -> None:
        self._frame, self._picture = shape.frame, shape.picture

    def start(
        self, surface: pygame.Surface, dots: Dots, colours: tuple[int, ...], border: int
    ) -> pygame.Rect:
        """Paints a whole new picture with its border, and returns the area that has changed."""
        self.dots, self._inks = dots, np.array(colours, np.uint32)
        self._down = _axis(dots.shape[0], self._picture.height)
        self._across = _axis(dots.shape[1], self._picture.width)
        if not (colours[border] and self._frame.size == surface.size):
            surface.fill("black")
        if colours[border]:
            surface.fill(f"#{colours[border]:06X}", self._frame)
        rows = (dots != border).reshape(ROWS, -1, dots.shape[1])
        for area in self.areas(changed_boxes(range(ROWS), rows)):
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
        part = pygame.Surface(area.size, depth=32)
        self._down.stretch(np.ascontiguousarray(widened.T), ys, pygame.surfarray.pixels2d(part).T)
        surface.blit(part, area)


def _is_worth_joining(one: pygame.Rect, other: pygame.Rect) -> bool:
    first, second, both = (area.width * area.height for area in (one, other, one.union(other)))
    return both <= min(first + second + _PIXELS_A_CALL, _LARGEST_AREA)
