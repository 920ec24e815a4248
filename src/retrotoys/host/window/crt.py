"""The look of a picture tube: a soft glow round lit dots, and dark gaps between scan lines."""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from retrotoys.host.window.scaling import Dots, Light, channels, packed
from retrotoys.host.window.sdl import pygame

_GAP_DEPTH = 0.42
# These are gains out of 256. They brighten a solid area about as much as the gaps dim it.
_BEAM, _HALO = 232, 72
_HALO_LINES = 3  # The halo reaches this far.
_BAND = 128_000  # Blurring this many bytes at a time is twice as fast as all at once.
_STRIP = 256  # A mask wider than this many pixels would only take more memory.


def glowing(dots: Dots, cell_height: int) -> Dots:
    """The dots with a soft edge along the beam's path, and a faint halo."""
    glow, band = np.empty_like(dots), _BAND // dots[0].nbytes
    for top in range(0, len(dots), band):
        above = min(top, _HALO_LINES)
        around = dots[top - above : top + band + _HALO_LINES]
        glow[top : top + band] = _glowing_band(around, cell_height)[above : above + band]
    return glow


def _glowing_band(dots: Dots, cell_height: int) -> Dots:
    lines, width = dots.shape
    wide = channels(dots).reshape(lines, width, -1)
    beam: NDArray[Any] = (_blurred(wide, 1, 1) + 3 * wide) >> 2 if width > 320 else wide
    halo = _blurred(_blurred(beam, 1, 2), 1, 4 if width > 320 else 1)
    halo = _blurred(_blurred(halo, 0, 1), 0, 2 if cell_height > 8 else 1)
    # The gains are halved, so that the sum fits 16 bits. The halo never darkens a thin stroke.
    light = np.maximum(halo, beam, out=halo)
    light *= _HALO // 2
    light += beam * np.uint16(_BEAM // 2)
    np.minimum(light, 0x7FFF, out=light)
    light *= 2
    return packed(light.reshape(lines, -1), dots)


def _blurred(values: NDArray[np.uint16], axis: int, reach: int) -> NDArray[np.uint16]:
    """Each value mixed 1:2:1 with those `reach` away along the axis."""
    total = values * np.uint16(2)
    source, target = values.swapaxes(0, axis), total.swapaxes(0, axis)
    target[reach:] += source[:-reach]
    target[:reach] += source[:reach]
    target[:-reach] += source[reach:]
    target[-reach:] += source[-reach:]
    total >>= 2
    return total


def brightness(colours: tuple[int, ...]) -> Light:
    """A phosphor's colours as one byte each, which is a quarter of the work to blur and stretch."""
    return np.array([max(colour.to_bytes(3)) for colour in colours], np.uint8)


@cache
def tints(colours: tuple[int, ...]) -> list[pygame.Color]:
    """The reverse of `brightness`: the colour for each value, once the glow has been added."""
    steps = np.minimum(brightness(colours) * ((_BEAM + _HALO) / 256), 255)
    parts = np.array([list(colour.to_bytes(3)) for colour in colours]) * ((_BEAM + _HALO) / 256)
    ramps = [np.interp(range(256), steps, part) for part in np.minimum(parts, 255).T]
    return [pygame.Color(*rgb) for rgb in np.rint(ramps).astype(int).T.tolist()]


class ScanLines:
    def __init__(self, height: int, top: int, pitch: float) -> None:
        """`height` is the surface's. The picture starts at `top`, with `pitch` pixels to a line."""
        # A smooth wave makes no moire with the pixels. It fades out when the lines are too thin.
        depth = _GAP_DEPTH * min(max(pitch - 2, 0), 0.8) / 0.8
        place = (np.arange(height) - top + 0.5) / pitch
        gain = np.rint(255 * (1 - depth * np.cos(np.pi * place) ** 2)).astype(np.uint8)
        self._mask = pygame.image.frombytes(
            gain.repeat(4 * _STRIP).tobytes(), (_STRIP, height), "BGRA"
        )

    def darken(self, surface: pygame.Surface, area: pygame.Rect) -> None:
        for left in range(area.left, area.right, _STRIP):
            part = (0, area.top, min(_STRIP, area.right - left), area.height)
            surface.blit(self._mask, (left, area.top), part, pygame.BLEND_RGB_MULT)
