"""Draws a monitor of the period with its tube dark. The design copies no maker's.

Lengths are in heights of the case, and the room's light comes from above and a little to the left.
"""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

import numpy as np

from retrotoys.host.window.picture.shape import PANEL_SIDE, Field, Shape, bands, pixel_middles
from retrotoys.host.window.sdl import pygame
from retrotoys.pc.codepage import encode
from retrotoys.pc.video import Adapter, text_dots

Colour = tuple[int, int, int]
# Given each pixel's place, a shader returns how brightly it is lit, and how much of it is covered.
Shader = Callable[[Field, Field], tuple[Field, Field]]


class _Model(NamedTuple):
    face: Colour
    funnel: Colour  # The funnel slopes from the face down to the glass.
    glass: Colour
    knob: Colour
    lettering: Colour
    name: str
    knobs: tuple[str, ...]  # Each knob is named by the sign beside it.


_MODELS = {
    "cga": _Model(
        (190, 182, 163),
        (100, 95, 86),
        (19, 20, 20),
        (170, 163, 147),
        (66, 61, 54),
        "Color",
        ("on", "contrast", "brightness"),
    ),
    "mda": _Model(
        (84, 78, 70),
        (56, 52, 47),
        (13, 19, 16),
        (160, 153, 138),
        (196, 189, 172),
        "Mono",
        ("contrast", "brightness"),
    ),
}
_SHELL, _SILVER, _INK, _LAMP = (226, 217, 194), (206, 206, 202), (30, 30, 32), (96, 255, 110)
_BLACK, _WHITE = (0, 0, 0), (255, 255, 255)
_RIM, _FUNNEL, _GLASS_CORNER = 0.017, 0.04, 0.05
_REFLECTED = 0.2  # The funnel throws back this much of the border's light, next to the glass.


def recess(shape: Shape) -> pygame.Rect:
    """The glass with the funnel round it."""
    depth = 2 * round(_FUNNEL * shape.whole.height)
    return shape.frame.inflate(depth, depth).clip(shape.whole)


def exposure(shape: Shape, x: Field, y: Field) -> tuple[Field, Field]:
    """For places on the flat picture: how much is glass, and how much light the funnel returns."""
    unit = shape.whole.height
    beyond = _beyond(shape.frame, _GLASS_CORNER * unit, x, y)
    glass = (-beyond / (0.006 * unit + 1)).clip(0, 1)
    near = (1 - beyond / (_FUNNEL * unit)).clip(0, 1)
    return glass, _REFLECTED * near * near * (beyond / (0.005 * unit + 1)).clip(0, 1)


def drawn(shape: Shape, adapter: Adapter) -> pygame.Surface:
    case = _Case(shape, _MODELS[adapter])
    case.body()
    case.tube()
    case.fittings()
    return case.surface


class _Case:
    def __init__(self, shape: Shape, model: _Model) -> None:
        self.surface = pygame.Surface(shape.size, depth=32)
        self._shape, self._model, self._unit = shape, model, shape.whole.height
        self._face = shape.whole.inflate([-2 * round(_RIM * self._unit)] * 2)

    def body(self) -> None:
        whole, unit = self._shape.whole, self._unit
        self._slab(whole, 0.035, _SHELL, 0.014, hollow=0.04)
        groove = self._face.inflate(0.005 * unit, 0.005 * unit)
        self._slab(groove, 0.023, (38, 34, 29), 0, hollow=0.02)
        self._slab(self._face, 0.021, self._model.face, 0.004, hollow=0.02)
        self.surface.fill(self._model.face, self._face.inflate(-0.03 * unit, -0.03 * unit))
        # The plastic has a fine grain, and the light falls off towards the desk.
        side = 128
        grain = np.frombuffer(Random(0).randbytes(side * side), np.uint8) % 5
        tile = pygame.image.frombytes(grain.repeat(3).tobytes(), (side, side), "RGB")
        for left in range(whole.left, whole.right, side):
            for top in range(whole.top, whole.bottom, side):
                self.surface.blit(tile, (left, top), None, pygame.BLEND_RGB_SUB)
        self._shade(whole, [[250, 255, 252, 240], [232, 240, 234, 220], [196, 206, 200, 184]])

    def tube(self) -> None:
        shape, unit, mouth = self._shape, self._unit, recess(self._shape)

        def funnel(x: Field, y: Field) -> tuple[Field, Field]:
            outside = _beyond(mouth, 0.03 * unit, x, y)
            beyond = _beyond(shape.frame, _GLASS_CORNER * unit, *shape.flat(x, y)).clip(0.01)
            height = beyond / (beyond - outside.clip(None, -0.01))
            # The four slopes meet in soft mitres. The top one is in shadow, and the bottom one lit.
            across = abs(x - mouth.centerx) - mouth.w / 2
            down = abs(y - mouth.centery) - mouth.h / 2
            level = ((down - across) / (0.03 * unit) + 0.5).clip(0, 1)
            facing = (
                level * np.sign(y - mouth.centery) + (1 - level) * np.sign(x - mouth.centerx) / 5
            )
            lip = (1 + outside / (0.004 * unit)).clip(0, 1)
            gasket = (beyond / (0.005 * unit)).clip(0.2, 1)
            lit = (0.88 + 0.4 * facing) * (0.6 + 0.4 * height + 0.35 * lip) * gasket
            return lit, _covered(outside)

        def glass(x: Field, y: Field) -> tuple[Field, Field]:
            x, y = shape.flat(x, y)
            beyond = _beyond(shape.frame, _GLASS_CORNER * unit, x, y)
            across, down = shape.from_middle(x, y)
            sheen = np.exp(-((across + 0.42) ** 2) * 3.2 - (down + 0.6) ** 2 * 7)
            lit = (0.95 + 0.62 * sheen) * (0.4 - beyond / (0.08 * unit)).clip(0.4, 1)
            return lit, _covered(beyond)

        for area in _edges(mouth, round(0.085 * unit)):
            self._paint(area, self._model.funnel, funnel)
        self._paint(shape.frame, self._model.glass, glass)

    def fittings(self) -> None:
        """Draws the power light, and the badge, knobs and vents if there is room for them."""
        shape, unit, mouth = self._shape, self._unit, recess(self._shape)
        middle = (mouth.right + self._face.right) / 2
        if shape.whole.right - shape.frame.right < PANEL_SIDE * unit:
            self._lamp(self._at(middle, 0.9, 0.012, 0.012))
            return
        self._badge(self._at(middle, 0.135, 0.125, 0.125))
        knobs = self._model.knobs
        for number, sign in enumerate(knobs):
            down = 0.86 - 0.155 * (len(knobs) - 1 - number)
            self._knob(self._at(middle, down, 0.078, 0.078), 0.9 * number - 0.5)
            self._sign(self._at(middle, down - 0.066, 0.026, 0.026), sign)
        self._lamp(self._at(middle, 0.86 - 0.155 * len(knobs) + 0.02, 0.016, 0.016))
        room = (mouth.left - self._face.left) / unit
        if room > 0.12:
            for slot in range(47):
                place = (mouth.left + self._face.left) / 2, 0.086 + 0.018 * slot
                area = self._at(*place, room - 0.09, 0.004)
                self._slab(area.move(0, area.height / 2), 0.004, _WHITE, 0, opacity=0.16)
                self._slab(area, 0.004, (24, 22, 19), 0, opacity=0.6)

    def _badge(self, area: pygame.Rect) -> None:
        shadow = area.inflate(0.006 * self._unit, 0.006 * self._unit)
        self._slab(shadow, 0.01, _BLACK, 0, opacity=0.5)
        self._slab(area, 0.008, _SILVER, 0.003)
        self._shade(area, [[255, 235, 205], [225, 255, 225], [190, 220, 245]])
        lines = (
            ("retro", 0.25, 0.2),
            ("toys", 0.45, 0.2),
            (self._model.name, 0.72, 0.105),
            ("Display", 0.85, 0.105),
        )
        for words, down, height in lines:
            dots = text_dots(encode(words)).repeat(4, axis=0).repeat(4, axis=1)
            image = _image(_INK, np.ones(1, np.float32), dots.astype(np.float32))
            size = area.height * height * len(words) * 0.8, area.height * height
            place = area.left + 0.11 * area.width, area.top + (down - height / 2) * area.height
            self.surface.blit(pygame.transform.smoothscale(image, size), place)

    def _knob(self, area: pygame.Rect, turn: float) -> None:
        radius = area.width / 2

        def shadow(x: Field, y: Field) -> tuple[Field, Field]:
            far = np.hypot(x - area.centerx - radius * 0.1, y - area.centery - radius * 0.3)
            return far, 0.6 * ((1.25 - far / radius) / 0.45).clip(0, 1) ** 1.5

        def knob(x: Field, y: Field) -> tuple[Field, Field]:
            across, down = (x - area.centerx) / radius, (y - area.centery) / radius
            far, angle = np.hypot(across, down), np.arctan2(across, -down)
            skirt = ((far - 0.76) * radius / 2).clip(0, 1)
            ribbed = 0.74 - 0.3 * down - 0.1 * across + 0.1 * np.cos(30 * angle)
            lit = (1 - skirt) * (0.98 + 0.09 * down) + skirt * ribbed
            off_mark = abs(far * np.sin(angle - turn)) * radius - 0.05 * radius
            mark = _covered(off_mark) * (abs(far * np.cos(angle - turn) - 0.5) < 0.2)
            return lit * (1 - 0.65 * mark), _covered((far - 1) * radius)

        self._paint(area.inflate(area.size), _BLACK, shadow)
        self._paint(area.inflate(2, 2), self._model.knob, knob)

    def _sign(self, area: pygame.Rect, sign: str) -> None:
        radius = area.width / 2

        def shader(x: Field, y: Field) -> tuple[Field, Field]:
            across, down = (x - area.centerx) / radius, (y - area.centery) / radius
            far = np.hypot(across, down)
            if sign == "brightness":
                ray = abs(np.sin(4 * np.arctan2(down, across))) * far / 4 - 0.07
                outside = np.minimum(abs(far - 0.38) - 0.07, np.maximum(ray, abs(far - 0.8) - 0.2))
            else:
                half = np.maximum(far - 0.75, -across)
                bar = np.maximum(abs(across) - 0.08, far - 0.45)
                outside = np.minimum(abs(far - 0.75) - 0.07, half if sign == "contrast" else bar)
            return np.ones_like(far), _covered(outside * radius)

        self._paint(area.inflate(2, 2), self._model.lettering, shader)

    def _lamp(self, area: pygame.Rect) -> None:
        def glow(x: Field, y: Field) -> tuple[Field, Field]:
            far = _beyond(area, area.width / 2, x, y) / area.width + 0.5
            return np.ones_like(far), (1 - far / 2).clip(0, 0.8) ** 3

        self._slab(area.inflate(area.width / 2, area.width / 2), 1, (20, 26, 18), 0)
        self._paint(area.inflate(3 * area.width, 3 * area.width), _LAMP, glow)
        self._slab(area, 1, _LAMP, 0.006)

    def _at(self, x: float, down: float, width: float, height: float) -> pygame.Rect:
        size = (2 * max(round(side * self._unit / 2), 1) for side in (width, height))
        area = pygame.Rect(0, 0, *size)
        area.center = round(x), round(self._shape.whole.top + down * self._unit)
        return area

    def _slab(
        self,
        area: pygame.Rect,
        corner: float,
        colour: Colour,
        bevel: float,
        hollow: float = 0,
        opacity: float = 1,
    ) -> None:
        """A raised plate with round corners. If `hollow`, only that much of its edge is drawn."""
        radius = min(corner * self._unit, min(area.size) / 2)

        def shader(x: Field, y: Field) -> tuple[Field, Field]:
            outside = _beyond(area, radius, x, y)
            facing = outside - _beyond(area, radius, x + 0.4, y + 1)
            edge = (1 + outside / (bevel * self._unit + 0.01)).clip(0, 1) ** 2 * bool(bevel)
            return 1 + edge * (0.3 * facing - 0.16), _covered(outside) * opacity

        for part in _edges(area, round(hollow * self._unit)) if hollow else [area]:
            self._paint(part, colour, shader)

    def _shade(self, area: pygame.Rect, levels: list[list[int]]) -> None:
        """Darkens an area smoothly between a few levels, of which 255 changes nothing."""
        few = pygame.Surface((len(levels[0]), len(levels)), depth=32)
        pygame.surfarray.blit_array(few, np.array(levels).T * 0x010101)
        shades = pygame.transform.smoothscale(few, area.size)
        self.surface.blit(shades, area, None, pygame.BLEND_RGB_MULT)

    def _paint(self, area: pygame.Rect, colour: Colour, shader: Shader) -> None:
        for band in bands(area.clip(self.surface.get_rect())):
            self.surface.blit(_image(colour, *shader(*pixel_middles(band))), band)


def _image(colour: Colour, lit: Field, covered: Field) -> pygame.Surface:
    pixels = np.empty((*covered.shape, 4), np.uint8)
    for number, part in enumerate(reversed(colour)):
        pixels[..., number] = np.clip(lit * part + 0.5, 0, 255)
    pixels[..., 3] = covered * 255
    return pygame.image.frombuffer(pixels.data, (covered.shape[1], len(covered)), "BGRA")


def _beyond(area: pygame.Rect, radius: float, x: Field, y: Field) -> Field:
    """How far each place is outside a rectangle with round corners. Inside, it is negative."""
    across = abs(x - (area.left + area.width / 2)) - (area.width / 2 - radius)
    down = abs(y - (area.top + area.height / 2)) - (area.height / 2 - radius)
    corner = np.sqrt(np.maximum(across, 0) ** 2 + np.maximum(down, 0) ** 2)
    distance: Field = corner + np.minimum(np.maximum(across, down), 0) - radius
    return distance


def _covered(outside: Field) -> Field:
    return (0.5 - outside).clip(0, 1)


def _edges(area: pygame.Rect, depth: int) -> list[pygame.Rect]:
    """Four strips that make up the outside of a rectangle."""
    top = pygame.Rect(area.topleft, (area.width, depth))
    left = pygame.Rect(area.left, top.bottom, depth, area.height - 2 * depth)
    return [top, top.move_to(bottom=area.bottom), left, left.move_to(right=area.right)]
