"""The dots of BASIC's PAINT."""

import numpy as np

from retrotoys.pc.fonts import Dots
from retrotoys.pc.viewport import Point, Viewport

_WALL, _WANTED, _ALREADY, _PAINTED = b"WwAP"


def flood(dots: Dots, view: Viewport, start: Point, colour: int, border: int) -> bool:
    """Paints outward as far as the border's colour. Returns False if there is nowhere to start.

    As in BASIC, it spreads by level runs, and does not cross a run that is its colour already.
    """
    x, y = start
    if not view.holds(x, y) or dots[y, x] == border:
        return False
    area = dots[view.area]
    kinds = bytearray([_WANTED] * 256)
    kinds[colour] = _ALREADY
    kinds[border] = _WALL
    # A wall round the viewport lets its rows be searched as one string of bytes.
    walled = np.full((area.shape[0] + 2, area.shape[1] + 2), border, np.uint8)
    walled[1:-1, 1:-1] = area
    marks, width = bytearray(walled).translate(kinds), walled.shape[1]
    paint = bytes([_PAINTED]) * width

    runs = []

    def paint_run(place: int) -> int:
        left, right = marks.rfind(_WALL, 0, place) + 1, marks.find(_WALL, place)
        marks[left:right] = paint[: right - left]
        runs.append((left, right))
        return right

    paint_run((y - view.top + 1) * width + x - view.left + 1)
    while runs:
        left, right = runs.pop()
        for shift in (-width, width):
            place = left + shift
            while (place := marks.find(_WANTED, place, right + shift)) >= 0:
                place = paint_run(place)
    painted = np.frombuffer(marks, np.uint8).reshape(walled.shape)[1:-1, 1:-1] == _PAINTED
    area[painted] = colour
    return True
