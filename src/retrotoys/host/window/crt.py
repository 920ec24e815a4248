"""The look of a picture tube: a soft glow round lit dots, and dark gaps between scan lines."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from retrotoys.host.window.scaling import Pixels, channels, packed

_GAP_DEPTH = 0.42
# Of 256. Together they brighten a solid area about as much as the gaps dim it.
_BEAM, _HALO = 232, 72


def glowing(dots: Pixels, cell_height: int) -> Pixels:
    """The dots with a soft edge along the beam's path, and a faint halo."""
    lines, width = dots.shape
    wide = channels(dots).reshape(lines, width, 4)
    beam: NDArray[Any] = (_blurred(wide, 1, 1) + 3 * wide) >> 2 if width > 320 else wide
    halo = _blurred(_blurred(beam, 1, 2), 1, 4 if width > 320 else 1)
    halo = _blurred(_blurred(halo, 0, 1), 0, 2 if cell_height > 8 else 1)
    # Halved, so that the sum fits 16 bits. The halo never darkens a thin stroke.
    light: NDArray[Any] = beam * np.uint16(_BEAM // 2) + np.maximum(halo, beam) * np.uint16(
        _HALO // 2
    )
    return packed(np.minimum(light, 0x7FFF).reshape(lines, -1) * np.uint16(2))


def _blurred(values: NDArray[np.uint16], axis: int, reach: int) -> NDArray[np.uint16]:
    """Each value mixed 1:2:1 with those `reach` away along the axis."""
    total = values * np.uint16(2)
    source, target = np.moveaxis(values, axis, 0), np.moveaxis(total, axis, 0)
    target[reach:] += source[:-reach]
    target[:reach] += source[:reach]
    target[:-reach] += source[reach:]
    target[-reach:] += source[-reach:]
    total >>= 2
    return total


def scanned(rows: Pixels, first: int, pitch: float) -> Pixels:
    """Darkens the gaps. `first` counts from the picture's top, and a line is `pitch` pixels."""
    # A smooth wave has no harmonics to beat against the pixels. It fades out where it cannot fit.
    depth = _GAP_DEPTH * min(max(pitch - 2, 0), 0.8) / 0.8
    place = (np.arange(first, first + len(rows)) + 0.5) / pitch
    gain = np.rint(256 * (1 - depth * np.cos(np.pi * place) ** 2)).astype(np.uint16)
    wide = channels(rows)
    wide *= gain[:, None]
    return packed(wide)
