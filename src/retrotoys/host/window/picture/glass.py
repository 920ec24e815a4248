"""Paints the dots as a picture tube shows them: flat for --crt, and curved for --tube.

Every pixel mixes the light of the two scan lines that it lies between. Where to find that light,
and how much of each line to take, is worked out once for each size of window. Bending a picture
that already had scan lines would make moire.
"""

from collections.abc import Iterable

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
_GAP = 0.6  # The gap between two lines lacks this share of their light.
# The gaps fade out between these two line spacings, in pixels, since close lines make moire.
_NO_GAPS_AT, _FULL_GAPS_AT = 2.05, 2.9
_OVERLAP = 0.4  # One line gives way to the next over this share of the distance between them.
# The beam is turned up to make up for the gaps, and down for the room's light on the glass.
_GAIN_FOR_GAPS, _GREY_OF_GLASS = 0.12, 0.08
_CORNER_DIMMING = 0.07


class Glass:
    def __init__(self, shape: Shape, adapter: Adapter) -> None:
        self._shape = shape
        self._width, self._lines = _DOTS[adapter]
        self._light = np.zeros(
            (self._lines + 2 * _TOP, (self._width + 2 * _SIDE) * beam.SAMPLES), np.uint32
        )
        self._margin = _TOP + beam.REACH_LINES, _SIDE + beam.REACH_DOTS
        self._bordered = np.zeros(
            (self._lines + 2 * self._margin[0], self._width + 2 * self._margin[1]), np.uint8
        )
        self.dots: Dots = self._bordered[tuple(slice(side, -side) for side in self._margin)]
        self.unlit = case.drawn(shape, adapter) if shape.is_tube else None
        self._lit_area = case.recess(shape) if shape.is_tube else shape.frame
        self._is_on_surface = False
        self._pitch = shape.picture.height / self._lines
        self._gaps = min(max((self._pitch - _NO_GAPS_AT) / (_FULL_GAPS_AT - _NO_GAPS_AT), 0), 1)
        size = self._lit_area.height, self._lit_area.width
        self._index = np.empty(size, np.int32)
        self._shares = [surface_of(np.empty(size, np.uint32)) for _ in range(2)]
        for band in bands(self._lit_area):
            self._fill_tables(band)

    def _fill_tables(self, band: pygame.Rect) -> None:
        shape, picture = self._shape, self._shape.picture
        x, y = shape.flat(*pixel_middles(band))
        line = (y - picture.top) / self._pitch - 0.5
        upper = np.floor(line)
        between = line - upper
        sample = ((x - picture.left) * (self._width / picture.width) + _SIDE) * beam.SAMPLES
        rows, columns = self._light.shape
        inside = band.move(-self._lit_area.left, -self._lit_area.top)
        index = (upper + _TOP).clip(0, rows - 2).astype(np.int32) * columns
        column = sample.clip(0, columns - 1).astype(np.int32)
        self._index[inside.top : inside.bottom] = index + column

        # The brightness follows a sine wave from line to line, since sharp edges would make moire.
        total = (1 - _GAP * self._gaps * np.sin(np.pi * between) ** 2) ** (1 / beam.GAMMA)
        if shape.is_tube:
            across, down = shape.from_middle(x, y)
            total *= 1 - _CORNER_DIMMING / 2 * (across * across + down * down)
            glass, reflected = case.exposure(shape, x, y)
            total = total * glass + reflected
        lower = ((between - 0.5) / min(max(_OVERLAP, 1 / self._pitch), 1) + 0.5).clip(0, 1)
        whole = np.rint(255 * total)
        below = np.rint(whole * lower)
        for shares, share in zip(self._shares, (whole - below, below), strict=True):
            shares.blit(surface_of(_grey(share, band)), inside)

    def start(
        self, surface: pygame.Surface, dots: Dots, colours: tuple[int, ...], border: int
    ) -> pygame.Rect:
        """Paints a whole new picture with its border, and returns the area that has changed."""
        gain = 1 + _GAIN_FOR_GAPS * self._gaps - (_GREY_OF_GLASS if self.unlit else 0)
        self._colours = tuple(brightened(colour, gain) for colour in colours)
        self._bordered[:] = border
        self.dots[:] = dots
        changed = self._lit_area if self._is_on_surface else surface.get_rect()
        if not self._is_on_surface:
            self._is_on_surface = True
            surface.fill("black")
            if self.unlit:
                surface.blit(self.unlit)
        self.paint(surface, self._lit_area)
        return changed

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
        return [self._shape.around(area).clip(self._lit_area) for area in joined]

    def paint(self, surface: pygame.Surface, area: pygame.Rect) -> None:
        self._light_up(area)
        light = self._light.reshape(-1)
        for band in bands(area):
            inside = band.move(-self._lit_area.left, -self._lit_area.top)
            index = self._index[inside.top : inside.bottom, inside.left : inside.right]
            places = index.astype(np.intp)
            upper = surface_of(light.take(places, mode="wrap"))
            lower = surface_of(light[self._light.shape[1] :].take(places, mode="wrap"))
            upper.blit(self._shares[0], (0, 0), inside, pygame.BLEND_RGB_MULT)
            lower.blit(self._shares[1], (0, 0), inside, pygame.BLEND_RGB_MULT)
            if self.unlit:
                surface.blit(self.unlit, band, band)
            surface.blit(upper, band, None, pygame.BLEND_RGB_ADD if self.unlit else 0)
            surface.blit(lower, band, None, pygame.BLEND_RGB_ADD)

    def _light_up(self, area: pygame.Rect) -> None:
        """Works out the light of all the dots that can be seen in that area."""
        picture = self._shape.picture
        flat = self._shape.around(area, flat=True).move(-picture.left, -picture.top)
        top, bottom = _span(flat.top, flat.bottom, picture.height, self._lines, _TOP)
        left, right = _span(flat.left, flat.right, picture.width, self._width, _SIDE)
        dots = self._bordered[:, left : right + 2 * beam.REACH_DOTS]
        light = self._light[:, left * beam.SAMPLES : right * beam.SAMPLES]
        for band in bands(pygame.Rect(left, top, right - left, bottom - top)):
            lines = dots[band.top : band.bottom + 2 * beam.REACH_LINES]
            beam.light_up(light[band.top : band.bottom], lines, self._colours)


def _span(start: int, stop: int, pixels: int, dots: int, margin: int) -> tuple[int, int]:
    """The dots under some pixels, and one more at each end, counted from the margin's start."""
    first, last = start * dots // pixels + margin - 1, stop * dots // pixels + margin + 2
    return min(max(first, 0), dots + 2 * margin - 2), min(max(last, 2), dots + 2 * margin)


def _size(area: pygame.Rect) -> int:
    return area.width * area.height


def _grey(levels: Field, area: pygame.Rect) -> Pixels:
    spread = np.broadcast_to(levels, (area.height, area.width))
    return spread.astype(np.uint32, order="C") * 0x010101
