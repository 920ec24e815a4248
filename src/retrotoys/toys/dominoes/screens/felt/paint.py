"""The four colours, and what is drawn with them: bones, plates and figures.

Words and pips are white or cyan against the blue felt, or the reverse. Red is only for trim, since
it has too little contrast with any of the others to be read.
"""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from retrotoys.pc import PC, Area
from retrotoys.toys.common.text import shipped_text
from retrotoys.toys.dominoes.screens.geometry import Box

Sprite = NDArray[np.int64]
Mask = NDArray[np.bool_]

CLEAR, FELT, CYAN, RED, WHITE = -1, 0, 1, 2, 3

_BLUE = 1
# Where each number's pips stand, along the bone and across it.
_CORNERS = ((0, 2), (2, 0), (0, 0), (2, 2))
_PIPS = (
    (),
    ((1, 1),),
    _CORNERS[:2],
    (*_CORNERS[:2], (1, 1)),
    _CORNERS,
    (*_CORNERS, (1, 1)),
    (*_CORNERS, (1, 0), (1, 2)),
)
_LEAST_FOR_PIPS = 10  # On a narrower half the pips would be specks, so a figure stands in.


def set_mode(pc: PC) -> None:
    pc.screen("320x200")
    pc.palette(2, bright=True)
    pc.border = _BLUE


@cache
def bone(first: int, second: int, half: int, *, upright: bool) -> Sprite:
    """Draws a bone with halves `half` dots wide. The first number is on the left, or on top."""
    bar = 2 - half % 2
    dots = np.full((2 * half + bar, half), WHITE)
    dots[half : half + bar, 1:-1] = RED
    dots[:half][_face(first, half, upright)] = FELT
    dots[-half:][_face(second, half, upright)] = FELT
    dots[-1], dots[:, -1] = CYAN, CYAN  # These two edges face away from the light.
    if half not in (10, 11):  # At those sizes a round corner would cut into a pip.
        _rounded(dots)
    return dots if upright else dots.T


def _face(number: int, half: int, upright: bool) -> Mask:
    """Gives one half's pips or figure, as they lie on an upright bone."""
    if half < _LEAST_FOR_PIPS:
        face = np.pad(figure(number, half), ((1, 1), (2, 2)))
        return face if upright else face.T
    size = 3 if half > 12 else 2
    face, margin = np.zeros((half, half), np.bool_), (half - 3 * size - 2) // 2
    for along, across in _PIPS[number]:
        y, x = margin + (size + 1) * along, margin + (size + 1) * across
        face[y : y + size, x : x + size] = True
    return face


@cache
def back(colour: int) -> Sprite:
    """A small bone, face down."""
    dots = np.full((15, 7), WHITE)
    dots[1:-1, 1:-1] = colour
    dots[(4, 5, 5, 6, 8, 9, 9, 10), (3, 2, 4, 3, 3, 2, 4, 3)] = FELT if colour == CYAN else WHITE
    return _rounded(dots)


def plate(pc: PC, box: Box, colour: int) -> None:
    pc.put(box.left, box.top, _rounded(np.full((box.height, box.width), colour)))


def framed(pc: PC, box: Box, rim: int, inside: int = FELT) -> None:
    plate(pc, box, rim)
    plate(pc, box.grown(-1), inside)


def coin(pc: PC, box: Box, *, solid: bool) -> None:
    """Draws a disc, or else a dotted ring. Nothing else on the table is round."""
    down, across = np.ogrid[: box.height, : box.width]
    out = np.hypot(down - box.height // 2, across - box.width // 2) - box.width / 2
    lit = solid | (out > -1.2) & ((down + across) % 2 == 0)
    pc.put(box.left, box.top, np.where(out > 0, CLEAR, np.where(lit, CYAN, FELT)))


def hint_frame(pc: PC, box: Box) -> None:
    """Fills a box with red and white stripes. What a hint points to is drawn inside them."""
    down, across = np.ogrid[: box.height, : box.width]
    pc.put(box.left, box.top, _rounded(np.where((down + across) // 2 % 2, RED, WHITE)))


def cells(row: int, column: int, width: int, height: int) -> Box:
    return Box(8 * column - 8, 8 * row - 8, 8 * (column + width - 1), 8 * (row + height - 1))


def figure(number: int, room: int) -> Mask:
    """The largest figure, 0 to 6, that a square of so many dots has room for."""
    return _figures("figures" if room >= 9 else "small_figures")[number]


def write_within(pc: PC, box: Box, lettering: Mask, colour: int) -> None:
    height, width = lettering.shape
    x, y = box.left + (box.width - width) // 2, box.top + (box.height - height) // 2
    pc.put(x, y, np.where(lettering, colour, CLEAR))


def area_of(box: Box) -> Area:
    """The cells that a box of dots touches."""
    top, left = box.top // 8, box.left // 8
    return top + 1, left + 1, -(-box.right // 8) - left, -(-box.bottom // 8) - top


def _rounded(dots: Sprite) -> Sprite:
    if min(dots.shape) > 6:
        dots[(0, 0, -1, -1), (0, -1, 0, -1)] = CLEAR
    return dots


@cache
def _figures(name: str) -> list[Mask]:
    _, *lines = (line.split() for line in shipped_text(f"dominoes/{name}.txt").splitlines())
    return [np.array([list(line) for line in one]) == "#" for one in zip(*lines, strict=True)]
