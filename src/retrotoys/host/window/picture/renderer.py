"""Paints the PC's picture on a surface, redrawing only what has changed."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from retrotoys.host.window.picture.afterglow import Afterglow, shades
from retrotoys.host.window.picture.plain import Plain, changed_boxes
from retrotoys.host.window.picture.scaling import brightened, copy_of
from retrotoys.host.window.picture.shape import shape_of
from retrotoys.host.window.sdl import pygame
from retrotoys.pc import raster
from retrotoys.pc.fonts import Dots
from retrotoys.pc.settings import Settings
from retrotoys.pc.video import ROWS, Adapter, Video

if TYPE_CHECKING:
    from retrotoys.host.window.picture.glass import Glass

_BLINK_ROWS = 3  # A change to more rows than this is not kept to be undone.


class _Undo(NamedTuple):
    """What the last change painted over, kept so that a blink can be undone by one copy."""

    contents: list[object]
    rows: list[int]
    dots: Dots
    patches: list[tuple[pygame.Surface, pygame.Rect]]


class Renderer:
    def __init__(self) -> None:
        # Freeing one large block makes glibc keep freed memory from then on. Otherwise it returns
        # each row's arrays to the system, and painting takes twice as long.
        np.empty(2_000_000, np.uint8)
        self._look: object = None  # When this changes, the whole picture is painted again.
        self._kind: object = None  # When this changes, a new painter is made.
        self._contents: list[object] = []
        self._undo: _Undo | None = None
        self._redo: _Undo | None = None  # A blink swaps this with `_undo`, to and fro.
        self._afterglow: Afterglow | None = None

    @property
    def next_fade(self) -> int | None:
        """When to paint again though nothing has changed, while an afterglow lasts."""
        return self._afterglow.next_fade if self._afterglow else None

    @property
    def unlit(self) -> pygame.Surface | None:
        """The tube's recess with no picture, or None if no curved glass has been painted."""
        return self._painter.unlit if self._kind else None

    def forget(self) -> None:
        """Makes the next `paint` draw everything."""
        self._look = self._kind = None

    def paint(
        self,
        surface: pygame.Surface,
        video: Video,
        blink: raster.Blink,
        settings: Settings,
        now: int = 0,
        warmth: float = 1,
    ) -> list[pygame.Rect]:
        """Returns the areas that it has drawn. `now` is the machine's time."""
        registers = video.adapter, video.mode, video.border, video.palette, video.blink_enabled
        kind = surface.size, video.adapter, settings.crt, settings.glass, settings.tube
        look = kind, registers, settings.phosphor, settings.brightness, settings.contrast, warmth
        before, self._contents = self._contents, raster.row_contents(video, blink)
        if look != self._look:
            self._look, self._undo, self._redo = look, None, None
            is_new, self._kind = kind != self._kind, kind
            if is_new:  # Otherwise the painter is kept, since a `Glass` takes a while to make.
                self._make_painter(surface, video.adapter, settings)
            whole = self._lit(video, blink, range(ROWS))
            area = self._paint_afresh(surface, video, whole, settings, warmth)
            knobs = self._painter.panel.turn(surface, settings) if self._painter.panel else []
            return [surface.get_rect()] if is_new else [area, *knobs]
        if self._contents == before:
            return self._fade(surface, self._afterglow, now) if self._afterglow else []
        if self._undo is not None and self._undo.contents == self._contents:
            _, rows, dots, patches = undone = self._undo
            areas = [area for _, area in patches]
            self._undo = self._redo or self._undo_for(surface, before, rows, areas)
            self._redo = undone
            self._shown[rows] = dots
            surface.blits(patches)
            return areas
        rows = [row for row in range(ROWS) if self._contents[row] != before[row]]
        dots = self._lit(video, blink, rows)
        if self._afterglow:
            for row, lit in zip(rows, dots, strict=True):
                lit[:] = self._afterglow.strike(row, lit, now)
        areas = self._areas(rows, dots)
        may_blink = len(rows) <= _BLINK_ROWS and not self._afterglow
        self._undo = self._undo_for(surface, before, rows, areas) if may_blink else None
        self._redo = None
        return self._draw(surface, rows, dots, areas)

    def _fade(self, surface: pygame.Surface, afterglow: Afterglow, now: int) -> list[pygame.Rect]:
        if not (rows := afterglow.rows_to_fade(now)):
            return []
        dots = np.array([afterglow.seen(row, now) for row in rows])
        return self._draw(surface, rows, dots, self._areas(rows, dots))

    def _make_painter(self, surface: pygame.Surface, adapter: Adapter, settings: Settings) -> None:
        shape = shape_of(surface.size, settings)
        self._has_glass = settings.crt or shape.is_curved
        # This also frees the old tables, before any new ones are made.
        self._painter: Glass | Plain = Plain(shape)
        if self._has_glass:
            from retrotoys.host.window.picture import glass

            self._painter = glass.Glass(surface, shape, adapter)

    def _paint_afresh(
        self, surface: pygame.Surface, video: Video, dots: Dots, settings: Settings, warmth: float
    ) -> pygame.Rect:
        colours = raster.colours(video, settings.phosphor)
        self._afterglow = None
        if self._has_glass and video.adapter == "mda":
            self._afterglow = Afterglow(dots)
            dots, colours = self._afterglow.lit, shades(colours)
        if self._has_glass:
            from retrotoys.host.window.picture import beam

            colours = beam.tuned(colours, video.adapter, settings)
        if warmth < 1:
            colours = tuple(brightened(colour, warmth) for colour in colours)
        area = self._painter.start(surface, dots.reshape(-1, dots.shape[2]), colours, video.border)
        # Writing to this view changes the painter's own dots.
        self._shown = self._painter.dots.reshape(dots.shape)
        return area

    def _lit(self, video: Video, blink: raster.Blink, rows: Sequence[int]) -> Dots:
        """The dots of those rows, indexed by row, line and dot."""
        dots = raster.picture(video, blink, rows)
        if self._has_glass and dots.shape[1] == 320:  # A tube sees each as two dots of 640x200.
            dots = dots.repeat(2, axis=1)
        return dots.reshape(len(rows), -1, dots.shape[1])

    def _areas(self, rows: list[int], dots: Dots) -> list[pygame.Rect]:
        """Where those rows differ from what is shown."""
        return self._painter.areas(changed_boxes(rows, dots != self._shown[rows]))

    def _draw(
        self, surface: pygame.Surface, rows: list[int], dots: Dots, areas: list[pygame.Rect]
    ) -> list[pygame.Rect]:
        self._shown[rows] = dots
        for area in areas:
            self._painter.paint(surface, area)
        return areas

    def _undo_for(
        self,
        surface: pygame.Surface,
        contents: list[object],
        rows: list[int],
        areas: list[pygame.Rect],
    ) -> _Undo:
        patches = [(copy_of(surface, area), area) for area in areas]
        return _Undo(contents, rows, self._shown[rows], patches)
