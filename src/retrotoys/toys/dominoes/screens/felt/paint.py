"""The four colours, and what is drawn with them: bones, plates and small lettering."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from retrotoys.pc import PC
from retrotoys.toys.common.text import shipped_text
from retrotoys.toys.dominoes.screens.geometry import Box

Sprite = NDArray[np.int64]

CLEAR, FELT, CYAN, RED, WHITE = -1, 0, 1, 2, 3
SMALL_HEIGHT = 5

_GREEN = 2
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
# By the width of a half: the first pip's place, the step to the next, and their size.
_SPACING = {7: (1, 2, 1), 9: (2, 2, 1), 10: (1, 3, 2), 12: (2, 3, 2), 14: (2, 4, 2)}


def set_mode(pc: PC) -> None:
    pc.screen("320x200")
    pc.palette(2, bright=True)
    pc.border = _GREEN


@cache
def bone(first: int, second: int, half: int, *, upright: bool, body: int = WHITE) -> Sprite:
    """Draws a bone with halves `half` dots wide. The first number is on the left, or on top."""
    bar = 2 - half % 2
    dots = np.full((2 * half + bar, half), body)
    dots[half : half + bar, 1:-1] = RED
    start, stride, size = _SPACING[half]
    for top, number in ((start, first), (start + half + bar, second)):
        for along, across in _PIPS[number]:
            y, x = top + stride * along, start + stride * across
            dots[y : y + size, x : x + size] = FELT
    return _rounded(dots if upright else dots.T)


@cache
def back(colour: int) -> Sprite:
    """A small bone, face down."""
    dots = np.full((15, 7), WHITE)
    dots[1:-1, 1:-1] = colour
    dots[(3, 7, 11), 3] = WHITE
    dots[(5, 5, 9, 9), (2, 4, 2, 4)] = WHITE
    return _rounded(dots)


def plate(pc: PC, box: Box, colour: int) -> None:
    pc.put(box.left, box.top, _rounded(np.full((box.height, box.width), colour)))


def cells(row: int, column: int, width: int, height: int) -> Box:
    return Box(8 * column - 8, 8 * row - 8, 8 * (column + width - 1), 8 * (row + height - 1))


def small_width(text: str) -> int:
    return int(_small(text).shape[1])


def write_small(pc: PC, x: int, y: int, text: str, colour: int) -> None:
    pc.put(x, y, np.where(_small(text), colour, CLEAR))


def centre_small(pc: PC, box: Box, y: int, text: str, colour: int) -> None:
    write_small(pc, box.left + (box.width - small_width(text)) // 2, y, text, colour)


def _rounded(dots: Sprite) -> Sprite:
    if min(dots.shape) > 7:
        dots[(0, 0, -1, -1), (0, -1, 0, -1)] = CLEAR
    return dots


@cache
def _small(text: str) -> NDArray[np.bool_]:
    letters = _small_letters()
    lines = zip(*(letters[letter] for letter in text), strict=True)
    return np.array([[dot == "#" for dot in ".".join(line)] for line in lines])


@cache
def _small_letters() -> dict[str, tuple[str, ...]]:
    names, *lines = (
        line.split() for line in shipped_text("dominoes/small_letters.txt").splitlines()
    )
    return {" ": (".",) * SMALL_HEIGHT} | dict(zip(names, zip(*lines, strict=True), strict=True))
