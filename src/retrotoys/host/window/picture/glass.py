"""Paints the dots as a picture tube shows them: flat for --crt, or on curved glass.

Every pixel mixes the light of its nearest scan line with that of the gap beside the line, and shows
it through the shadow mask. Where to find that light, and how much of it to take, is worked out once
for each size of window. Bending a picture that already had lines or a mask would make moire.

To save memory the tables cover only the top left quarter. The others are its mirror images.
"""

from collections.abc import Iterable
from itertools import product

import numpy as np

from retrotoys.host.window.picture import beam, case
from retrotoys.host.window.picture.scaling import Pixels, brightened, surface_of
from retrotoys.host.window.picture.shape import Field, Shape, bands, pixel_middles
from retrotoys.host.window.sdl import pygame
from retrotoys.pc.fonts import Dots
from retrotoys.pc.video import Adapter

_DOTS = {"cga": (640, 200), "mda": (720, 350)}
# This much of the border is kept round the dots. Beyond it, the border's light is all the same.
_SIDE, _TOP = beam.REACH_DOTS + 1, beam.REACH_LINES + 2
# A gap lacks half of each part of a colour, but no more than this. So bright lines are wider.
_GAP = 56
# The gaps fade out between these two line spacings, in pixels, since close lines make moire.
_NO_GAPS_AT, _FULL_GAPS_AT = 2.05, 2.9
# The mask's depth grows between these two line spacings. Its dots are whole pixels, three to a
# triad, and gain a pixel for so many of the line spacing.
_MASK, _NO_MASK_AT, _FULL_MASK_AT, _PITCH_FOR_A_PIXEL = 0.3, 3.3, 5.2, 4.4
# The beam is turned up to make up for the gaps, and down for the room's light on the glass.
_GAIN_FOR_GAPS, _GREY_OF_GLASS = 0.13, 0.08
_CORNER_DIMMING = 0.07


class Glass:
    def __init__(self, surface: pygame.Surface, shape: Shape, adapter: Adapter) -> None:
        """Also draws all that lies round the picture."""
        self._shape, recess = shape, shape.recess
        self._quarter = pygame.Rect(recess.topleft, [(side + 1) // 2 for side in recess.size])
        surface.fill("black")
        self.panel = case.draw(surface, shape, adapter) if shape.is_curved else None
        self.unlit = case.compact_copy(surface, recess, adapter) if shape.is_curved else None
        self._width, self._lines = _DOTS[adapter]
        self._samples = (self._width // 2 + 2 * _SIDE) * beam.SAMPLES
        self._margin = _TOP + beam.REACH_LINES, _SIDE + beam.REACH_DOTS
        self._bordered = np.zeros(
            (self._lines + 2 * self._margin[0], self._width + 2 * self._margin[1]), np.uint8
        )
        self.dots: Dots = self._bordered[tuple(slice(side, -side) for side in self._margin)]
        self._pitch = shape.picture.height / self._lines
        gaps = float(np.interp(self._pitch, (_NO_GAPS_AT, _FULL_GAPS_AT), (0, 1)))
        self._gap = np.full(self._samples, round(_GAP * gaps) * 0x010101, np.uint32)
        self._gain = 1 + _GAIN_FOR_GAPS * gaps
        mask = _shadow_mask(self._quarter.width, self._pitch if adapter == "cga" else 0)
        mask *= 1 - _GREY_OF_GLASS * shape.is_curved
        # A share can only dim, so light that must pass white is halved and then added twice.
        self._coats = 2 if mask.max() > 1 else 1
        self._starts = np.empty((self._quarter.height, 1), np.intp)  # A row's index counts from it.
        self._index = np.empty(self._quarter.size[::-1], np.uint16)
        # The colours are the share of the light that gets through, and alpha is the lower row's.
        self._shares = np.empty(self._quarter.size[::-1], np.uint32)
        for band in bands(self._quarter):
            self._fill_tables(band, mask)
        self._filter = surface_of(self._shares, with_alpha=True)

    def _fill_tables(self, band: pygame.Rect, mask: Field) -> None:
        shape, picture = self._shape, self._shape.picture
        x, y = shape.flat(*pixel_middles(band))
        row, below = np.divmod(2 * ((y - picture.top) / self._pitch - 0.5 + _TOP), 1)
        sample = ((x - picture.left) * (self._width / picture.width) + _SIDE) * beam.SAMPLES
        ys, whole = np.arange(band.top, band.bottom) - self._quarter.top, row.astype(np.int32)
        index = (2 * (whole >> 1).clip(0) + (whole & 1)) * self._samples
        self._starts[ys] = index.min(axis=1, keepdims=True)
        self._index[ys] = index - self._starts[ys] + sample.clip(0).astype(np.int32)

        glass, reflected = case.exposure(shape, x, y)
        across, down = shape.from_middle(x, y)
        total = glass * (1 - _CORNER_DIMMING / 2 * (across**2 + down**2) * shape.is_curved)
        shares = self._shares[ys[0] : ys[-1] + 1, :, None].view(np.uint8)
        for part in range(3):
            through = total * mask[ys % len(mask), part] + reflected
            shares[..., part] = through * (255 / self._coats) + 0.5
        # The brightness follows a sine wave from line to gap, since sharp edges would make moire.
        shares[..., 3] = 128 - 127.5 * np.cos(np.pi * below) * glass

    def start(
        self, surface: pygame.Surface, dots: Dots, colours: tuple[int, ...], border: int
    ) -> pygame.Rect:
        """Paints a whole new picture with its border, and returns the area that has changed."""
        self._colours = tuple(brightened(colour, self._gain) for colour in colours)
        self._bordered[:] = border
        self.dots[:] = dots
        self.paint(surface, self._shape.recess)
        return self._shape.recess

    def areas(self, changes: Iterable[tuple[slice, slice]]) -> list[pygame.Rect]:
        """Where those lines and columns of dots, and their halos, fall on the surface."""
        picture, joined = self._shape.picture, list[pygame.Rect]()
        across, down = picture.width / self._width, picture.height / self._lines
        for lines, columns in changes:
            left, right = columns.start - beam.REACH_DOTS, columns.stop + beam.REACH_DOTS
            top, bottom = lines.start - beam.REACH_LINES - 0.5, lines.stop + beam.REACH_LINES + 0.5
            area = pygame.Rect(left * across, top * down, 0, 0).move(picture.topleft)
            area.size = int((right - left) * across), int((bottom - top) * down)
            area.inflate_ip(4, 4)  # The margin makes up for rounding.
            # Neighbouring rows overlap, so one rectangle is often less work than two.
            if joined and _size(area.union(joined[-1])) <= _size(area) + _size(joined[-1]):
                area.union_ip(joined.pop())
            joined.append(area)
        return [self._shape.around(area).clip(self._shape.recess) for area in joined]

    def paint(self, surface: pygame.Surface, area: pygame.Rect) -> None:
        recess = self._shape.recess
        for flips in product((False, True), repeat=2):
            dots = self._bordered[:: -1 if flips[1] else 1, :: -1 if flips[0] else 1]
            for band in bands(_mirrored(area, recess, *flips).clip(self._quarter)):
                light = pygame.transform.flip(self._seen_in(band, dots), *flips)
                place = _mirrored(band, recess, *flips)
                if self.unlit:
                    surface.blit(self.unlit, place, place.move(-recess.left, -recess.top))
                else:
                    surface.fill("black", place)
                for _ in range(self._coats):
                    surface.blit(light, place, None, pygame.BLEND_RGB_ADD)

    def _seen_in(self, band: pygame.Rect, dots: Dots) -> pygame.Surface:
        light, first_line = self._light_for(band, dots)
        inside = band.move(-self._quarter.left, -self._quarter.top)
        places = self._index[inside.top : inside.bottom, inside.left : inside.right].astype(np.intp)
        places += self._starts[inside.top : inside.bottom] - 2 * first_line * self._samples
        upper = surface_of(light.take(places, mode="wrap"))
        lower = surface_of(light[self._samples :].take(places, mode="wrap"), with_alpha=True)
        upper.blit(self._filter, (0, 0), inside, pygame.BLEND_RGB_MULT)
        lower.blit(self._filter, (0, 0), inside, pygame.BLEND_RGBA_MULT)
        upper.blit(lower)
        return upper

    def _light_for(self, band: pygame.Rect, dots: Dots) -> tuple[Pixels, int]:
        """The samples of each line seen there and then of the gap below it, and the first line."""
        picture = self._shape.picture
        flat = self._shape.around(band, flat=True).move(-picture.left, -picture.top)
        top, bottom = _span(flat.top, flat.bottom, picture.height, self._lines, _TOP)
        left, right = _span(flat.left, flat.right, picture.width, self._width, _SIDE)
        dots = dots[top : bottom + 2 * beam.REACH_LINES, left : right + 2 * beam.REACH_DOTS]
        light = np.empty((bottom - top, 2, self._samples), np.uint32)
        seen = light[:, :, left * beam.SAMPLES : right * beam.SAMPLES]
        beam.light_up(seen[:, 0], dots, self._colours)
        beam.spill(seen[:-1, 1], seen[:, 0], self._gap[: seen.shape[2]])
        return light.reshape(-1), top


def _mirrored(area: pygame.Rect, whole: pygame.Rect, across: bool, down: bool) -> pygame.Rect:
    left = whole.left + whole.right - area.right if across else area.left
    top = whole.top + whole.bottom - area.bottom if down else area.top
    return pygame.Rect(left, top, *area.size)


def _span(start: int, stop: int, pixels: int, dots: int, margin: int) -> tuple[int, int]:
    """The dots under some pixels, and one more at each end, counted from the margin's start."""
    first, last = start * dots // pixels + margin - 1, stop * dots // pixels + margin + 2
    return max(first, 0), min(max(last, 2), dots // 2 + 2 * margin)


def _size(area: pygame.Rect) -> int:
    return area.width * area.height


def _shadow_mask(width: int, pitch: float) -> Field:
    """The share of blue, green and red at each pixel of two rows of dots, which are staggered."""
    dot = max(round(pitch / _PITCH_FOR_A_PIXEL), 1)
    depth = np.interp(pitch, (_NO_MASK_AT, _FULL_MASK_AT), (0, _MASK))
    # The quarter gives both rows the same shares, or white's clipping would beat with the lines.
    places = (np.arange(width) + 0.25) / dot - np.array([[2.5], [1.5], [0.5]])
    wave = depth * np.cos(2 * np.pi * places / 3)
    return np.array([1 + wave] * dot + [1 - wave] * dot, np.float32)
