"""BASIC's verbs for 320x200 graphics. Dots count from 0, and what falls off the screen is lost."""

from contextlib import suppress

import numpy as np
from numpy.typing import ArrayLike, NDArray

from retrotoys.pc import codepage
from retrotoys.pc.checks import string, within
from retrotoys.pc.fonts import Dots
from retrotoys.pc.video import Video, text_dots

_PALETTES = ((2, 4, 6), (3, 5, 7), (3, 4, 7))
_FARTHEST = 32_767  # This is the largest of BASIC's integers.


class Drawing:
    _video: Video

    def palette(self, number: int, *, bright: bool = False) -> None:
        """Picks colours 1-3: 0 is green, red, brown; 1 cyan, magenta, grey; 2 cyan, red, grey."""
        colours = _PALETTES[within(number, "the palette", 0, 2)]
        first, second, third = (colour + 8 * bool(bright) for colour in colours)
        self._video.palette = (first, second, third)

    def line(self, x1: int, y1: int, x2: int, y2: int, color: int) -> None:
        dots = self._canvas(color)
        x1, y1, x2, y2 = _coordinates(x1, y1, x2, y2)
        steps = max(abs(x2 - x1), abs(y2 - y1), 1)
        along = 2 * np.arange(steps + 1)
        x = x1 + (along * (x2 - x1) + steps) // (2 * steps)
        y = y1 + (along * (y2 - y1) + steps) // (2 * steps)
        seen = (x >= 0) & (x < 320) & (y >= 0) & (y < 200)
        dots[y[seen], x[seen]] = color

    def box(self, x1: int, y1: int, x2: int, y2: int, color: int, *, fill: bool = False) -> None:
        """Draws a rectangle that includes both corners."""
        x1, y1, x2, y2 = _coordinates(x1, y1, x2, y2)
        if not fill:
            for edge in ((x1, y1, x2, y1), (x1, y2, x2, y2), (x1, y1, x1, y2), (x2, y1, x2, y2)):
                self.line(*edge, color)
            return
        (left, right), (top, bottom) = sorted((x1, x2)), sorted((y1, y2))
        rows = slice(max(top, 0), max(bottom + 1, 0))
        self._canvas(color)[rows, max(left, 0) : max(right + 1, 0)] = color

    def put(self, x: int, y: int, picture: ArrayLike) -> None:
        """Draws rows of colours 0-3. Where a value is negative, the screen shows through."""
        x, y = _coordinates(x, y)
        source = _rows_of_colours(picture)
        dots = self._canvas(int(source.max(initial=0)))
        source = source[max(-y, 0) : max(200 - y, 0), max(-x, 0) : max(320 - x, 0)]
        x, y = max(x, 0), max(y, 0)
        target = dots[y : y + source.shape[0], x : x + source.shape[1]]
        np.copyto(target, source, "unsafe", source >= 0)

    def stamp(self, x: int, y: int, text: str, color: int) -> None:
        """Draws text at any dot, without a background."""
        self._canvas(color)
        lit = text_dots(codepage.encode(string(text, "the text")))
        self.put(x, y, np.where(lit, int(color), -1))

    def _canvas(self, color: int) -> Dots:
        if self._video.dots is None:
            raise ValueError('drawing needs pc.screen("320x200")')
        within(color, "a graphics colour", 0, 3)
        return self._video.dots


def _coordinates(*values: int) -> list[int]:
    return [within(value, "a coordinate", -_FARTHEST, _FARTHEST) for value in values]


def _rows_of_colours(picture: ArrayLike) -> NDArray[np.int64]:
    with suppress(TypeError, ValueError):
        if (rows := np.asarray(picture, np.int64)).ndim == 2:
            return rows
    raise ValueError("a picture is a list of rows of colours, all of one length")
