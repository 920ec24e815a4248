"""The character ROMs."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from retrotoys.resources import resource

Dots = NDArray[np.uint8]


def _load(name: str) -> Dots:
    lines = resource(f"fonts/{name}.hex").read_text("ascii").split()
    rom = bytes.fromhex("".join(line.partition(":")[2] for line in lines))
    return np.unpackbits(np.frombuffer(rom, np.uint8)).reshape(256, -1, 8)


@cache
def cga_glyphs() -> Dots:
    """256 glyphs of 8 lines by 8 dots, each 0 or 1."""
    return _load("cga_08")


@cache
def mda_glyphs() -> Dots:
    """256 glyphs of 14 lines by 9 dots. The card adds the ninth, so that box lines join."""
    glyphs = np.zeros((256, 14, 9), np.uint8)
    glyphs[:, :, :8] = _load("mda_14")
    glyphs[0xC0:0xE0, :, 8] = glyphs[0xC0:0xE0, :, 7]
    return glyphs
