"""Reads the PC's screen back from a screenshot of a window, knowing only the font."""

from functools import cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from retrotoys.pc.codepage import CHARACTERS
from retrotoys.resources import resource

Pixels = NDArray[np.uint32]  # rows of 0xRRGGBB


def pixels_of(image: Image.Image) -> Pixels:
    rgb = np.asarray(image.convert("RGB"), np.uint32)
    return rgb[..., 0] << 16 | rgb[..., 1] << 8 | rgb[..., 2]


def cells_of(image: Image.Image, columns: int = 80, mono: bool = False) -> Pixels:
    """The colour at the middle of each dot, by row, column, line and dot."""
    pixels, (lines, dots) = pixels_of(image), (14, 9) if mono else (8, 8)
    height, width = pixels.shape
    tube_height = min(height, width * 3 / 4)
    ys = height / 2 + _middles(25 * lines, tube_height)
    xs = width / 2 + _middles(columns * dots, tube_height * 4 / 3)
    sampled = pixels[np.ix_(ys.astype(int), xs.astype(int))]
    return sampled.reshape(25, lines, columns, dots).transpose(0, 2, 1, 3)


def text_of(image: Image.Image, columns: int = 80) -> str:
    """The ASCII characters on a colour screen, matched against the font."""
    rgb = cells_of(image, columns).copy().reshape(25, columns, 64, 1).view(np.uint8).astype(int)
    contrast = np.abs(rgb - rgb[:, :, :1]).sum(axis=3)
    # The floor overlooks a little of the next cell in a blended pixel.
    like_first = 2 * contrast <= contrast.max(axis=2, keepdims=True, initial=300)
    return "\n".join(
        "".join(_shapes().get(cell.tobytes(), "?") for cell in row) for row in like_first
    )


def _middles(count: int, tube: float) -> NDArray[np.float64]:
    """Pixels from the tube's centre. The border takes 1/22 of it at each end."""
    return ((np.arange(count) + 0.5) / count - 0.5) * (round(tube) - 2 * round(tube / 22))


@cache
def font(name: str) -> NDArray[np.bool_]:
    lines = resource(f"fonts/{name}.hex").read_text().split()
    rom = bytes.fromhex("".join(line.split(":")[1] for line in lines))
    return np.unpackbits(np.frombuffer(rom, np.uint8)).reshape(256, -1, 8).astype(bool)


@cache
def _shapes() -> dict[bytes, str]:
    glyphs = font("cga_08").reshape(256, 64)
    return {
        (glyphs[code] == glyphs[code, 0]).tobytes(): CHARACTERS[code] for code in range(32, 127)
    }
