"""Paints the PC's picture and border on a surface, at 4:3, redrawing only what has changed."""

from collections.abc import Iterator

import numpy as np

from retrotoys.host import crt
from retrotoys.host.scaling import Axis, Pixels
from retrotoys.host.sdl import pygame
from retrotoys.pc import raster
from retrotoys.pc.settings import Settings
from retrotoys.pc.video import ROWS, Video

# The border is 32 dots beside 640, and 10 lines beside 200.
_BORDER_SHARE = 22
_BAND = 64  # rows of border painted at once, to keep the memory small


def frame_in(size: tuple[int, int]) -> pygame.Rect:
    """The largest 4:3 rectangle in the middle of a surface of that size."""
    width = max(min(size[0], (size[1] * 4 + 1) // 3), 1)
    height = max(min(size[1], (size[0] * 3 + 2) // 4), 1)
    return pygame.Rect((size[0] - width) // 2, (size[1] - height) // 2, width, height)


class Tube:
    def __init__(self) -> None:
        self._layout: object = None
        self._source: object = None
        self._shown: Pixels | None = None

    def forget(self) -> None:
        """Makes the next `paint` draw everything."""
        self._layout = self._source = None

    def paint(
        self, surface: pygame.Surface, video: Video, blink: raster.Blink, settings: Settings
    ) -> list[pygame.Rect]:
        """Returns the areas that it has drawn."""
        source = (surface.size, _contents(video), blink, settings.phosphor, settings.crt)
        if source == self._source:
            return []
        self._source = source
        colours = np.array(raster.colours(video, settings.phosphor), np.uint32)
        dots = colours.take(raster.picture(video, blink))
        border = colours[video.border].reshape(1, 1)
        if settings.crt:
            dots, border = crt.glowing(dots), crt.glowing(border)

        layout = (surface.size, dots.shape, int(border[0, 0]), settings.crt)
        if afresh := layout != self._layout:
            self._layout, self._shown, self._crt = layout, None, settings.crt
            self._lay_out(surface, dots.shape, border)
        areas = [self._paint_dots(surface, dots, *span) for span in _changes(self._shown, dots)]
        self._shown = dots
        return [surface.get_rect()] if afresh else areas

    def _lay_out(self, surface: pygame.Surface, shape: tuple[int, ...], border: Pixels) -> None:
        frame = frame_in(surface.size)
        margins = (round(length / _BORDER_SHARE) for length in frame.size)
        self._picture = frame.inflate([-2 * margin for margin in margins])
        self._down = Axis(shape[0], self._picture.height)
        self._across = Axis(shape[1], self._picture.width)
        surface.fill(0)
        for top in range(frame.top, frame.bottom, _BAND):
            band = np.broadcast_to(border, (min(_BAND, frame.bottom - top), frame.width))
            self._blit(surface, band.copy(), frame.left, top)

    def _paint_dots(
        self, surface: pygame.Surface, dots: Pixels, lines: slice, columns: slice
    ) -> pygame.Rect:
        ys, xs = self._down.pixels_of(lines), self._across.pixels_of(columns)
        source = dots[self._down.dots_of(ys), self._across.dots_of(xs)]
        widened = self._across.stretch(np.ascontiguousarray(source.T), xs)
        pixels = self._down.stretch(np.ascontiguousarray(widened.T), ys)
        left, top = self._picture.topleft
        return self._blit(surface, pixels, left + xs.start, top + ys.start)

    def _blit(self, surface: pygame.Surface, pixels: Pixels, x: int, y: int) -> pygame.Rect:
        if self._crt:
            pitch = self._down.pixels / self._down.dots
            pixels = crt.scanned(pixels, y - self._picture.top, pitch)
        patch = pygame.image.frombuffer(pixels.data, (pixels.shape[1], pixels.shape[0]), "BGRA")
        patch.set_alpha(None)
        return surface.blit(patch, (x, y))


def _contents(video: Video) -> object:
    """All that the picture depends on, in a form that can be kept and compared."""
    if video.dots is not None:
        return video.dots.tobytes(), video.palette, video.border
    cursor = video.cursor_visible and (video.row, video.column, video.cursor_lines)
    return bytes(video.cells), video.adapter, video.border, video.blink_enabled, cursor


def _changes(before: Pixels | None, after: Pixels) -> Iterator[tuple[slice, slice]]:
    """For each text row that differs, its lines and the span of dots that holds the difference."""
    height = len(after) // ROWS
    differs = np.ones(after.shape, bool) if before is None else before != after
    by_row = np.logical_or.reduce(differs.reshape(ROWS, height, -1), axis=1)
    for row in np.flatnonzero(by_row.any(axis=1)).tolist():
        columns = np.flatnonzero(by_row[row])
        yield slice(row * height, (row + 1) * height), slice(int(columns[0]), int(columns[-1]) + 1)
