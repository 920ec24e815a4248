"""BASIC's verbs for whole pictures: GET, PUT and BLOAD."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import islice
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from retrotoys.pc import codepage
from retrotoys.pc.checks import string, within
from retrotoys.pc.drawing import Drawing
from retrotoys.pc.video import text_dots

Action = Literal["pset", "preset", "xor", "or", "and"]

# Each gives the new dots from the screen's, the picture's and the mode's highest colour.
_ACTIONS: dict[str, Callable[[Any, Any, int], Any]] = {
    "pset": lambda old, new, top: new,
    "preset": lambda old, new, top: new ^ top,
    "xor": lambda old, new, top: old ^ new,
    "or": lambda old, new, top: old | new,
    "and": lambda old, new, top: old & new,
}


class Pictures(Drawing):
    def get(self, x1: float, y1: float, x2: float, y2: float) -> NDArray[np.int8]:
        """A copy of a rectangle that includes both corners, as rows of colours."""
        dots, view = self._canvas()
        first, second = view.dot(x1, y1), view.dot(x2, y2)
        if not (view.holds(*first) and view.holds(*second)):
            raise ValueError("get needs both corners on the screen, and inside the view")
        (left, right), (top, bottom) = map(sorted, zip(first, second, strict=True))
        self._move_pen(second)
        return dots[top : bottom + 1, left : right + 1].astype(np.int8)

    def put(self, x: float, y: float, picture: ArrayLike, action: Action = "pset") -> None:
        """Draws rows of colours. Where a value is negative, the screen shows through."""
        _, view = self._canvas()
        if not isinstance(action, str) or action not in _ACTIONS:
            raise ValueError(f"the action must be one of {', '.join(_ACTIONS)}, not {action!r}")
        corner = view.dot(x, y)
        self._combine(*corner, picture, action)
        self._move_pen(corner)

    def stamp(self, x: float, y: float, text: str, color: int | None = None) -> None:
        """Draws text at any dot, without a background."""
        _, view = self._canvas()
        (x, y), colour = view.dot(x, y), self._colour(color)
        codes = codepage.encode(string(text, "the text"))[: max(view.right - x, 0) // 8 + 1]
        self._combine(x, y, np.where(text_dots(codes), colour, -1), "pset")

    def bload(self, data: bytes) -> None:
        """Loads video memory that BASIC's BSAVE kept, with or without the file's header."""
        from retrotoys.pc.bsave import load

        if not isinstance(data, bytes | bytearray | memoryview):
            raise TypeError(f"bload takes the bytes of a file, not {type(data).__name__}")
        load(self._video, bytes(data))

    def _combine(self, x: int, y: int, picture: ArrayLike, action: str) -> None:
        dots, view = self._canvas()
        rows = slice(max(view.top - y, 0), max(view.bottom + 1 - y, 0))
        columns = slice(max(view.left - x, 0), max(view.right + 1 - x, 0))
        source, top = _part_of(picture, rows, columns), self._video.top_colour
        within(source.max(initial=0), "a graphics colour", 0, top)
        x, y = max(x, view.left), max(y, view.top)
        target = dots[y : y + source.shape[0], x : x + source.shape[1]]
        np.copyto(target, _ACTIONS[action](target, source, top), "unsafe", source >= 0)


def _part_of(picture: Any, rows: slice, columns: slice) -> NDArray[np.int64]:
    """Converts only the part that will be seen, so that a picture of any size is quick."""
    with suppress(TypeError, ValueError, OverflowError, IndexError):
        if not isinstance(picture, Sequence):
            if (whole := np.asarray(picture)).ndim == 2:
                return np.asarray(whole[rows, columns], np.int64)
        elif not isinstance(picture[0], str) and len(set(map(len, picture))) == 1:
            seen = islice(picture, rows.start, rows.stop)
            part = [list(islice(row, columns.start, columns.stop)) for row in seen]
            if (array := np.array(part or [[]], np.int64)).ndim == 2:
                return array[: len(part)]
    raise ValueError("a picture is a list of rows of colours, all of one length")
