"""Draws a monitor of the period with its tube dark. The design copies no maker's."""

from random import Random
from typing import NamedTuple

import numpy as np

from retrotoys.host.window.picture import brush
from retrotoys.host.window.picture.brush import Brush, Colour, coverage, distance_beyond
from retrotoys.host.window.picture.panel import Panel
from retrotoys.host.window.picture.scaling import copy_of
from retrotoys.host.window.picture.shape import FUNNEL, PANEL_SIDE, RIM, Field, Shape, bands
from retrotoys.host.window.sdl import pygame
from retrotoys.pc.codepage import encode
from retrotoys.pc.video import Adapter, text_dots


class _Model(NamedTuple):
    face: Colour
    funnel: Colour  # The funnel slopes from the face down to the glass.
    glass: Colour
    knob: Colour
    lettering: Colour
    name: str


_MODELS = {
    "cga": _Model(
        (190, 182, 163),
        (100, 95, 86),
        (19, 20, 20),
        (170, 163, 147),
        (66, 61, 54),
        "Color",
    ),
    "mda": _Model(
        (84, 78, 70),
        (56, 52, 47),
        (13, 19, 16),
        (160, 153, 138),
        (196, 189, 172),
        "Mono",
    ),
}
_SHELL, _SILVER, _INK = (226, 217, 194), (206, 206, 202), (30, 30, 32)
_GLASS_CORNER = 0.05
_REFLECTED = 0.2  # The funnel throws back this much of the border's light, next to the glass.


def exposure(shape: Shape, x: Field, y: Field) -> tuple[Field, Field]:
    """For places on the flat picture: how much is glass, and how much light the funnel returns."""
    if not shape.is_curved:
        return np.ones_like(x), np.zeros_like(x)
    unit = shape.whole.height
    beyond = distance_beyond(shape.frame, _GLASS_CORNER * unit, x, y)
    glass = (-beyond / (0.006 * unit + 1)).clip(0, 1)
    near = (1 - beyond / (FUNNEL * unit)).clip(0, 1) * shape.has_case
    return glass, _REFLECTED * near * near * (beyond / (0.005 * unit + 1)).clip(0, 1)


def draw(surface: pygame.Surface, shape: Shape, adapter: Adapter) -> Panel | None:
    """Draws the dark glass and, if the shape has one, the case, whose panel it returns."""
    model = _MODELS[adapter]
    case = _Case(surface, shape, model)
    if not shape.has_case:
        case.glass()
        return None
    case.body()
    case.funnel()
    case.glass()
    case.fittings()
    return Panel(surface, shape, model.knob, model.lettering)


def compact_copy(surface: pygame.Surface, area: pygame.Rect, adapter: Adapter) -> pygame.Surface:
    """Keeps a byte for each pixel: the green of its glass or, from 64 up, of its plastic."""
    model, copy = _MODELS[adapter], pygame.Surface(area.size, depth=8)
    ramps = (model.glass, 64), (model.funnel, 192)
    copy.set_palette(
        [[round(p * n / hue[1]) for p in hue] for hue, top in ramps for n in range(top)]
    )
    for band in bands(area):
        red, green, _ = pygame.surfarray.pixels3d(copy_of(surface, band)).T
        rows = slice(band.top - area.top, band.bottom - area.top)
        pygame.surfarray.pixels2d(copy).T[rows] = np.where(red > green, green + 64, green)
    return copy


class _Case(Brush):
    def __init__(self, surface: pygame.Surface, shape: Shape, model: _Model) -> None:
        super().__init__(surface, shape)
        self._model = model
        self._face = shape.whole.inflate([-2 * round(RIM * self._unit)] * 2)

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

    def funnel(self) -> None:
        shape, unit, mouth = self._shape, self._unit, self._shape.recess

        def funnel(x: Field, y: Field) -> tuple[Field, Field]:
            outside = distance_beyond(mouth, 0.03 * unit, x, y)
            beyond = distance_beyond(shape.frame, _GLASS_CORNER * unit, *shape.flat(x, y)).clip(
                0.01
            )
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
            return lit, coverage(outside)

        for area in brush.edges_of(mouth, round(0.085 * unit)):
            self._paint(area, self._model.funnel, funnel)

    def glass(self) -> None:
        shape, unit = self._shape, self._unit

        def glass(x: Field, y: Field) -> tuple[Field, Field]:
            x, y = shape.flat(x, y)
            beyond = distance_beyond(shape.frame, _GLASS_CORNER * unit, x, y)
            across, down = shape.from_middle(x, y)
            sheen = np.exp(-((across + 0.42) ** 2) * 3.2 - (down + 0.6) ** 2 * 7)
            lit = (0.95 + 0.62 * sheen) * (0.4 - beyond / (0.08 * unit)).clip(0.4, 1)
            return lit, coverage(beyond)

        self._paint(shape.frame, self._model.glass, glass)

    def fittings(self) -> None:
        """Draws the badge and the vents, if there is room for them."""
        shape, unit, mouth = self._shape, self._unit, self._shape.recess
        if shape.whole.right - shape.frame.right < PANEL_SIDE * unit:
            return
        self._badge(self._at(shape.controls()["power"].centerx, 0.135, 0.125, 0.125))
        room = (mouth.left - self._face.left) / unit
        if room > 0.12:
            for slot in range(47):
                place = (mouth.left + self._face.left) / 2, 0.086 + 0.018 * slot
                area = self._at(*place, room - 0.09, 0.004)
                self._slab(area.move(0, area.height / 2), 0.004, brush.WHITE, 0, opacity=0.16)
                self._slab(area, 0.004, (24, 22, 19), 0, opacity=0.6)

    def _badge(self, area: pygame.Rect) -> None:
        shadow = area.inflate(0.006 * self._unit, 0.006 * self._unit)
        self._slab(shadow, 0.01, brush.BLACK, 0, opacity=0.5)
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
            image = brush.image_of(_INK, np.ones(1, np.float32), dots.astype(np.float32))
            size = area.height * height * len(words) * 0.8, area.height * height
            place = area.left + 0.11 * area.width, area.top + (down - height / 2) * area.height
            self.surface.blit(pygame.transform.smoothscale(image, size), place)

    def _at(self, x: float, down: float, width: float, height: float) -> pygame.Rect:
        size = (2 * max(round(side * self._unit / 2), 1) for side in (width, height))
        area = pygame.Rect(0, 0, *size)
        area.center = round(x), round(self._shape.whole.top + down * self._unit)
        return area
