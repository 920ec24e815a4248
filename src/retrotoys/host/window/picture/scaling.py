"""Stretches dots to pixels by area, so that only a pixel that straddles two dots is blended."""

import numpy as np
from numpy.typing import NDArray

from retrotoys.host.window.sdl import pygame

Pixels = NDArray[np.uint32]  # Each is 0xRRGGBB.
OPAQUE = np.uint32(0xFF000000)


def brightened(colour: int, gain: float) -> int:
    """Multiplies each part of an 0xRRGGBB colour, as far as it will go."""
    return int.from_bytes(bytes(min(round(part * gain), 255) for part in colour.to_bytes(3)))


def surface_of(pixels: Pixels, *, with_alpha: bool = False) -> pygame.Surface:
    """A surface that shares the pixels' memory."""
    surface = pygame.image.frombuffer(pixels.data, (pixels.shape[1], len(pixels)), "BGRA")
    surface.set_alpha(255 if with_alpha else None)
    return surface


def copy_of(surface: pygame.Surface, area: pygame.Rect) -> pygame.Surface:
    copy = pygame.Surface(area.size, depth=32)
    copy.blit(surface, (0, 0), area)
    return copy


class Axis:
    """How a count of dots maps onto a count of pixels, along one direction."""

    def __init__(self, dots: int, pixels: int) -> None:
        self.dots, self.pixels = dots, pixels
        # In these units a dot is `pixels` long, and a pixel `dots`.
        starts = np.arange(pixels) * dots
        self._first = starts // pixels
        self._last = (starts + dots - 1) // pixels
        taps = np.arange(int((self._last - self._first).max()) + 2)[:, None]
        covered = np.clip((self._first + taps) * pixels - starts, 0, dots)
        # Each further dot is laid over a pixel's earlier ones, with its share of them all as alpha.
        shares = np.diff(covered, axis=0)[1:] / covered[2:]
        self._alphas = (255 * shares).round().astype(np.uint32) << 24

    def pixels_of(self, dots: slice) -> slice:
        """The pixels that some of those dots fall on."""
        return slice(
            dots.start * self.pixels // self.dots, -(-dots.stop * self.pixels // self.dots)
        )

    def dots_of(self, pixels: slice) -> slice:
        """The dots that those pixels are made from."""
        return slice(int(self._first[pixels.start]), int(self._last[pixels.stop - 1]) + 1)

    def stretch(self, rows: Pixels, pixels: slice, out: Pixels | None = None) -> Pixels:
        """Makes the rows for `pixels` from the rows for `dots_of(pixels)`. Alpha is not kept."""
        first = self._first[pixels] - self._first[pixels.start]
        stretched: Pixels = rows.take(first, axis=0, out=out, mode="wrap")
        for tap, alphas in enumerate(self._alphas[:, pixels], 1):
            if (blended := alphas.nonzero()[0]).size:
                under, over = stretched[blended], rows.take(first[blended] + tap, axis=0)
                over &= ~OPAQUE
                over |= alphas[blended, None]
                surface_of(under).blit(surface_of(over, with_alpha=True))
                stretched[blended] = under
        return stretched
