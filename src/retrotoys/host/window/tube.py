"""Paints the PC's picture and border on a surface, at 4:3, redrawing only what has changed."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from retrotoys.host.window import crt
from retrotoys.host.window.scaling import Axis, Pixels
from retrotoys.host.window.sdl import pygame
from retrotoys.pc import raster
from retrotoys.pc.settings import Settings
from retrotoys.pc.video import ROWS, Video

# The border is 32 dots beside 640, and 10 lines beside 200.
_BORDER_SHARE = 22
_BLINK_ROWS = 3  # one row, and its glow
_BAND = 64  # rows of border painted at once, to keep the memory small


def frame_in(size: tuple[int, int]) -> pygame.Rect:
    """The largest 4:3 rectangle in the middle of a surface of that size."""
    width = max(min(size[0], (size[1] * 4 + 1) // 3), 1)
    height = max(min(size[1], (size[0] * 3 + 2) // 4), 1)
    return pygame.Rect((size[0] - width) // 2, (size[1] - height) // 2, width, height)


class _Undo(NamedTuple):
    """What the last change covered. Whatever blinks goes straight back to it."""

    rows: list[object]
    lines: slice
    dots: Pixels
    patches: list[tuple[pygame.Surface, pygame.Rect]]


class Tube:
    def __init__(self) -> None:
        self._look: object = None
        self._rows: list[object] = []
        self._undo: _Undo | None = None

    def forget(self) -> None:
        """Makes the next `paint` draw everything."""
        self._look = None

    def paint(
        self, surface: pygame.Surface, video: Video, blink: raster.Blink, settings: Settings
    ) -> list[pygame.Rect]:
        """Returns the areas that it has drawn."""
        registers = video.adapter, video.mode, video.border, video.palette, video.blink_enabled
        look = (surface.size, registers, settings.phosphor, settings.crt)
        before, self._rows = self._rows, raster.row_contents(video, blink)
        if look != self._look:
            self._look, self._undo = look, None
            self._paint_afresh(surface, video, blink, settings)
            return [surface.get_rect()]
        if self._rows == before:
            return []
        if self._undo is not None and self._undo.rows == self._rows:
            _, lines, dots, patches = self._undo
            areas = [area for _, area in patches]
            self._undo = self._covering(surface, before, lines, areas)
            self._shown[lines] = dots
            surface.blits(patches)
            return areas
        changed = [row for row in range(ROWS) if self._rows[row] != before[row]]
        rows = self._with_glow(range(changed[0], changed[-1] + 1))
        dots, height = self._dots(video, blink, rows), len(self._shown) // ROWS
        lines = slice(rows.start * height, rows.stop * height)
        areas = [self._area(*span) for span in _spans(dots != self._shown[lines], rows)]
        self._undo = (
            self._covering(surface, before, lines, areas) if len(rows) <= _BLINK_ROWS else None
        )
        self._shown[lines] = dots
        for area in areas:
            self._paint_area(surface, area)
        return areas

    def _covering(
        self, surface: pygame.Surface, rows: list[object], lines: slice, areas: list[pygame.Rect]
    ) -> _Undo:
        patches = [(surface.subsurface(area).copy(), area) for area in areas]
        return _Undo(rows, lines, self._shown[lines].copy(), patches)

    def _with_glow(self, rows: range) -> range:
        """The glow reaches into the next row, up and down."""
        return range(max(rows.start - self._crt, 0), min(rows.stop + self._crt, ROWS))

    def _dots(self, video: Video, blink: raster.Blink, rows: range) -> Pixels:
        around = self._with_glow(rows)
        dots = self._colours.take(raster.picture(video, blink, around))
        if not self._crt:
            return dots
        height = len(dots) // len(around)
        first = (rows.start - around.start) * height
        return crt.glowing(dots, height)[first : first + len(rows) * height]

    def _paint_afresh(
        self, surface: pygame.Surface, video: Video, blink: raster.Blink, settings: Settings
    ) -> None:
        self._crt = settings.crt
        self._colours = np.array(raster.colours(video, settings.phosphor), np.uint32)
        self._shown = self._dots(video, blink, range(ROWS))
        frame = frame_in(surface.size)
        margins = (round(length / _BORDER_SHARE) for length in frame.size)
        self._picture = frame.inflate([-2 * margin for margin in margins])
        self._down = Axis(self._shown.shape[0], self._picture.height)
        self._across = Axis(self._shown.shape[1], self._picture.width)

        surface.fill(0)
        border = self._colours[video.border].reshape(1, 1)
        if border and self._crt:
            border = crt.glowing(border, 1)
            for top in range(frame.top, frame.bottom, _BAND):
                band = np.broadcast_to(border, (min(_BAND, frame.bottom - top), frame.width))
                self._blit(surface, band.copy(), frame.left, top)
        elif border:
            surface.fill(f"#{border.item():06X}", frame)
        for span in _spans(self._shown != border, range(ROWS)):
            self._paint_area(surface, self._area(*span))

    def _area(self, lines: slice, columns: slice) -> pygame.Rect:
        """Where those dots fall on the surface."""
        ys, xs = self._down.pixels_of(lines), self._across.pixels_of(columns)
        area = pygame.Rect(xs.start, ys.start, xs.stop - xs.start, ys.stop - ys.start)
        return area.move(self._picture.topleft)

    def _paint_area(self, surface: pygame.Surface, area: pygame.Rect) -> None:
        inside = area.move(-self._picture.left, -self._picture.top)
        ys, xs = slice(inside.top, inside.bottom), slice(inside.left, inside.right)
        source = self._shown[self._down.dots_of(ys), self._across.dots_of(xs)]
        widened = self._across.stretch(np.ascontiguousarray(source.T), xs)
        self._blit(surface, self._down.stretch(np.ascontiguousarray(widened.T), ys), *area.topleft)

    def _blit(self, surface: pygame.Surface, pixels: Pixels, x: int, y: int) -> None:
        if self._crt:
            pitch = self._down.pixels / self._down.dots
            pixels = crt.scanned(pixels, y - self._picture.top, pitch)
        patch = pygame.image.frombuffer(pixels.data, (pixels.shape[1], pixels.shape[0]), "BGRA")
        patch.set_alpha(None)
        surface.blit(patch, (x, y))


def _spans(differs: NDArray[np.bool_], rows: range) -> Iterator[tuple[slice, slice]]:
    """For each of those text rows that differs, its lines and the dots that hold the difference."""
    height = len(differs) // len(rows)
    by_row = np.logical_or.reduce(differs.reshape(len(rows), height, -1), axis=1)
    for index in np.flatnonzero(by_row.any(axis=1)).tolist():
        columns, top = np.flatnonzero(by_row[index]), rows[index] * height
        yield slice(top, top + height), slice(int(columns[0]), int(columns[-1]) + 1)
