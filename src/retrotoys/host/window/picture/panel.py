"""The controls on the case: two knobs that turn, the power switch and its light."""

import numpy as np

from retrotoys.host.window.picture.brush import BLACK, Brush, Colour, coverage, distance_beyond
from retrotoys.host.window.picture.scaling import copy_of
from retrotoys.host.window.picture.shape import KNOBS, Field, Shape
from retrotoys.host.window.sdl import pygame
from retrotoys.pc.settings import PC_SETTINGS, Settings

_LAMP, _ROCKER = (96, 255, 110), (176, 52, 38)
_SWEEP = 1.5 * np.pi  # A knob turns through this angle.


class Panel(Brush):
    def __init__(self, surface: pygame.Surface, shape: Shape, knob: Colour, ink: Colour) -> None:
        super().__init__(surface, shape)
        self._plastic, self._ink, self._areas = knob, ink, shape.controls()
        for name, area in self._areas.items():
            self._sign(area.scale_by(1 / 3).move(0, -0.92 * area.height), name)
        switch = self._areas["power"]
        self._switch(switch.scale_by(0.62, 0.95))
        self._lamp(switch.scale_by(0.2).move(0, -1.6 * switch.height))
        for name in KNOBS:
            self._seat(self._areas[name])
        self._beneath = {name: copy_of(surface, self._areas[name]) for name in KNOBS}

    def turn(self, surface: pygame.Surface, settings: Settings) -> list[pygame.Rect]:
        """Draws the knobs as they are set, and returns their areas."""
        self.surface = surface
        for name in KNOBS:
            share = getattr(settings, name) / (len(PC_SETTINGS[name].values) - 1)
            surface.blit(self._beneath[name], self._areas[name])
            self._knob(self._areas[name], _SWEEP * (share - 0.5))
        return [self._areas[name].clip(surface.get_rect()) for name in KNOBS]

    def _seat(self, area: pygame.Rect) -> None:
        """A knob's shadow, and the dots of its scale."""
        radius = area.width / 2

        def shadow(x: Field, y: Field) -> tuple[Field, Field]:
            far = np.hypot(x - area.centerx - radius * 0.1, y - area.centery - radius * 0.3)
            return far, 0.6 * ((1.25 - far / radius) / 0.45).clip(0, 1) ** 1.5

        def scale(x: Field, y: Field) -> tuple[Field, Field]:
            place = (area.centery - y) + 1j * (x - area.centerx)
            nearest = np.rint(np.angle(place) * 10 / _SWEEP).clip(-5, 5) * _SWEEP / 10
            far = abs(place - 1.24 * radius * np.exp(1j * nearest))
            return np.ones_like(far), coverage(far - 0.04 * radius)

        self._paint(area.inflate(area.size), BLACK, shadow)
        self._paint(area.inflate(area.size), self._ink, scale)

    def _knob(self, area: pygame.Rect, turn: float) -> None:
        radius = area.width / 2

        def knob(x: Field, y: Field) -> tuple[Field, Field]:
            across, down = (x - area.centerx) / radius, (y - area.centery) / radius
            far, angle = np.hypot(across, down), np.arctan2(across, -down)
            skirt = ((far - 0.76) * radius / 2).clip(0, 1)
            ribbed = 0.74 - 0.3 * down - 0.1 * across + 0.1 * np.cos(26 * (angle - turn))
            lit = (1 - skirt) * (0.98 + 0.09 * down) + skirt * ribbed
            off_mark = abs(far * np.sin(angle - turn)) * radius - 0.05 * radius
            mark = coverage(off_mark) * (abs(far * np.cos(angle - turn) - 0.5) < 0.2)
            return lit * (1 - 0.65 * mark), coverage((far - 1) * radius)

        self._paint(area, self._plastic, knob)

    def _switch(self, area: pygame.Rect) -> None:
        """A rocker whose upper half is pressed in."""
        well = area.inflate(0.16 * area.width, 0.16 * area.width)
        self._slab(well, 0.007, (24, 22, 19), 0, opacity=0.9)
        self._slab(area, 0.004, _ROCKER, 0.003)
        self._shade(area, [[level] * 2 for level in (105, 160, 185, 200, 250, 255, 255, 170)])

    def _sign(self, area: pygame.Rect, sign: str) -> None:
        radius = max(area.width / 2, 1)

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
            return np.ones_like(far), coverage(outside * radius)

        self._paint(area.inflate(2, 2), self._ink, shader)

    def _lamp(self, area: pygame.Rect) -> None:
        def glow(x: Field, y: Field) -> tuple[Field, Field]:
            far = distance_beyond(area, area.width / 2, x, y) / area.width + 0.5
            return np.ones_like(far), (1 - far / 2).clip(0, 0.8) ** 3

        self._slab(area.inflate(area.width / 2, area.width / 2), 1, (20, 26, 18), 0)
        self._paint(area.inflate(3 * area.width, 3 * area.width), _LAMP, glow)
        self._slab(area, 1, _LAMP, 0.006)
