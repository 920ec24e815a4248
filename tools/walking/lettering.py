"""Finds the letters and figures in a picture, however they were put there."""

from collections.abc import Iterable
from functools import cache
from string import ascii_letters, digits
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from retrotoys.pc import raster
from retrotoys.pc.fonts import cga_glyphs
from retrotoys.pc.video import Video

_SOUGHT = ascii_letters + digits


class Letter(NamedTuple):
    y: int  # Places are in dots, at eight to a cell.
    x: int
    character: str
    ink: int  # Colours are 0xRRGGBB.
    grounds: frozenset[int]


class Word(NamedTuple):
    y: int
    x: int
    text: str


def letters(video: Video, phosphor: str) -> list[Letter]:
    """Lists them in reading order. In graphics they are those of the 8x8 font, at any dot."""
    colours = raster.colours(video, phosphor)
    return sorted(_drawn(video, colours) if video.dots is not None else _printed(video, colours))


def words(found: Iterable[Letter]) -> list[Word]:
    joined: list[Word] = []
    for y, x, character, *_ in found:
        if joined and (joined[-1].y, joined[-1].x + 8 * len(joined[-1].text)) == (y, x):
            joined[-1] = joined[-1]._replace(text=joined[-1].text + character)
        else:
            joined.append(Word(y, x, character))
    return joined


@cache
def contrast(one: int, other: int) -> float:
    """The ratio of two colours, by the formula of WCAG 2."""
    rgb = np.array([list(colour.to_bytes(3)) for colour in (one, other)]) / 255
    linear = np.where(rgb <= 0.04045, rgb / 12.92, ((rgb + 0.055) / 1.055) ** 2.4)
    dark, light = sorted(linear @ (0.2126, 0.7152, 0.0722) + 0.05)
    return float(light / dark)


def _printed(video: Video, colours: tuple[int, ...]) -> Iterable[Letter]:
    inks, papers = raster.inks(video.adapter == "mda", video.blink_enabled).tolist()
    for place, (code, shade) in enumerate(zip(video.cells[::2], video.cells[1::2], strict=True)):
        if chr(code) in _SOUGHT:
            row, column = divmod(place, video.columns)
            ground = frozenset([colours[papers[shade]]])
            yield Letter(8 * row, 8 * column, chr(code), colours[inks[shade]], ground)


def _drawn(video: Video, colours: tuple[int, ...]) -> Iterable[Letter]:
    assert video.dots is not None
    shown = [colours[index] for index in (video.border, *video.palette)]
    font = _font()
    for ink in range(video.top_colour + 1):
        shapes = _shapes(video.dots == ink)
        for y, x in np.argwhere(np.isin(shapes, np.array(list(font), np.uint64))).tolist():
            around = set(video.dots[y : y + 8, x : x + 8].flat) - {ink}
            grounds = frozenset(shown[ground] for ground in around)
            yield Letter(y, x, font[int(shapes[y, x])], shown[ink], grounds)


@cache
def _font() -> dict[int, str]:
    return {int(_shapes(cga_glyphs()[ord(one)] != 0)[0, 0]): one for one in _SOUGHT}


def _shapes(lit: NDArray[np.bool_]) -> NDArray[np.uint64]:
    """Gives every square of 8x8 dots as one number, at the place of its top left dot."""
    shapes = lit.astype(np.uint64)
    for span in (1, 2, 4):
        shapes = shapes[:, :-span] << np.uint64(span) | shapes[:, span:]
        shapes = shapes[:-span] << np.uint64(8 * span) | shapes[span:]
    return shapes
