"""Works out where the PC's dots fall on a surface, at 4:3 and inside the border."""

import numpy as np

from retrotoys.host.window import crt
from retrotoys.host.window.scaling import Axis, Dots
from retrotoys.host.window.sdl import pygame

# The border is 32 dots beside 640, and 10 lines beside 200, so it is 1/22 of each side.
_BORDER_SHARE = 22


def frame_in(size: tuple[int, int]) -> pygame.Rect:
    """The largest 4:3 rectangle in the middle of a surface of that size."""
    width = max(min(size[0], (size[1] * 4 + 1) // 3), 1)
    height = max(min(size[1], (size[0] * 3 + 2) // 4), 1)
    return pygame.Rect((size[0] - width) // 2, (size[1] - height) // 2, width, height)


def picture_in(size: tuple[int, int]) -> pygame.Rect:
    """The part of `frame_in` that is inside the border."""
    frame = frame_in(size)
    return frame.inflate([-2 * round(length / _BORDER_SHARE) for length in frame.size])


class Viewport:
    def __init__(
        self, size: tuple[int, int], dots: Dots, colours: tuple[int, ...], scan_lines: bool
    ) -> None:
        """`dots` gives the picture's shape. If it holds brightnesses, `colours` tints them."""
        self._colours = colours
        self._picture = picture_in(size)
        self._down = Axis(dots.shape[0], self._picture.height)
        self._across = Axis(dots.shape[1], self._picture.width)
        pitch = self._down.pixels / self._down.dots
        self._scan_lines = crt.ScanLines(size[1], self._picture.top, pitch) if scan_lines else None

    def clear(self, surface: pygame.Surface, border: int) -> None:
        """Fills the 4:3 frame with the border's colour, and the rest of the surface with black."""
        colour, frame = border & 0xFFFFFF, frame_in(surface.size)
        if not (colour and frame.size == surface.size):
            surface.fill("black")
        if colour:
            surface.fill(f"#{colour:06X}", frame)
            if self._scan_lines:
                self._scan_lines.darken(surface, frame)

    def area(self, lines: slice, columns: slice) -> pygame.Rect:
        """Where those dots fall on the surface."""
        ys, xs = self._down.pixels_of(lines), self._across.pixels_of(columns)
        area = pygame.Rect(xs.start, ys.start, xs.stop - xs.start, ys.stop - ys.start)
        return area.move(self._picture.topleft)

    def paint(self, surface: pygame.Surface, dots: Dots, area: pygame.Rect) -> None:
        """Paints one area of the surface from the whole picture's dots."""
        inside = area.move(-self._picture.left, -self._picture.top)
        ys, xs = slice(inside.top, inside.bottom), slice(inside.left, inside.right)
        source = dots[self._down.dots_of(ys), self._across.dots_of(xs)]
        widened = self._across.stretch(np.ascontiguousarray(source.T), xs)
        pixels = self._down.stretch(np.ascontiguousarray(widened.T), ys)
        if pixels.itemsize == 1:
            patch = pygame.image.frombuffer(pixels.data, area.size, "P")
            patch.set_palette(crt.tints(self._colours))
        else:
            patch = pygame.image.frombuffer(pixels.data, area.size, "BGRA")
            patch.set_alpha(None)
        surface.blit(patch, area)
        if self._scan_lines:
            self._scan_lines.darken(surface, area)
