"""Paints the PC's picture on a surface, redrawing only what has changed."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from retrotoys.host.window.picture import beam, glass
from retrotoys.host.window.picture.afterglow import Afterglow, shades
from retrotoys.host.window.picture.plain import Plain, changed_box
from retrotoys.host.window.picture.scaling import brightened, copy_of
from retrotoys.host.window.picture.shape import shape_of
from retrotoys.host.window.sdl import pygame
from retrotoys.pc import raster
from retrotoys.pc.fonts import Dots
from retrotoys.pc.settings import Settings
from retrotoys.pc.video import ROWS, Adapter, Video

_BLINK_ROWS = 3  # A change to more rows than this is not kept to be undone.


class _Undo(NamedTuple):
    """What the last change painted over, kept so that a blink can be undone by one copy."""

    contents: list[object]
    dots: dict[int, Dots]  # The keys are text rows.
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
            _, dots, patches = undone = self._undo
            areas = [area for _, area in patches]
            self._undo = self._redo or self._undo_for(surface, before, dots, areas)
            self._redo = undone
            self._store(dots)
            surface.blits(patches)
            return areas
        changed = [row for row in range(ROWS) if self._contents[row] != before[row]]
        dots = self._lit_rows(video, blink, changed)
        if self._afterglow:
            dots = {row: self._afterglow.strike(row, lit, now) for row, lit in dots.items()}
        areas = self._areas(dots)
        may_blink = len(dots) <= _BLINK_ROWS and not self._afterglow
        self._undo = self._undo_for(surface, before, dots, areas) if may_blink else None
        self._redo = None
        return self._draw(surface, dots, areas)

    def _fade(self, surface: pygame.Surface, afterglow: Afterglow, now: int) -> list[pygame.Rect]:
        dots = {row: afterglow.seen(row, now) for row in afterglow.rows_to_fade(now)}
        return self._draw(surface, dots, self._areas(dots))

    def _make_painter(self, surface: pygame.Surface, adapter: Adapter, settings: Settings) -> None:
        shape = shape_of(surface.size, settings)
        self._has_glass = settings.crt or shape.is_curved
        # This also frees the old tables, before any new ones are made.
        self._painter: glass.Glass | Plain = Plain(shape)
        if self._has_glass:
            self._painter = glass.Glass(surface, shape, adapter)

    def _paint_afresh(
        self, surface: pygame.Surface, video: Video, dots: Dots, settings: Settings, warmth: float
    ) -> pygame.Rect:
        colours = raster.colours(video, settings.phosphor)
        self._afterglow = None
        if self._has_glass and video.adapter == "mda":
            self._afterglow = Afterglow(dots.reshape(ROWS, -1, dots.shape[1]))
            dots, colours = self._afterglow.lit.reshape(dots.shape), shades(colours)
        if self._has_glass:
            colours = beam.tuned(colours, video.adapter, settings)
        if warmth < 1:
            colours = tuple(brightened(colour, warmth) for colour in colours)
        area = self._painter.start(surface, dots, colours, video.border)
        # Writing to this view changes the painter's own dots.
        self._shown_rows = self._painter.dots.reshape(ROWS, -1, dots.shape[1])
        return area

    def _lit_rows(self, video: Video, blink: raster.Blink, changed: list[int]) -> dict[int, Dots]:
        dots: dict[int, Dots] = {}
        for rows in _runs(changed):
            lit = self._lit(video, blink, rows)
            dots.update(zip(rows, lit.reshape(len(rows), -1, lit.shape[1]), strict=True))
        return dots

    def _lit(self, video: Video, blink: raster.Blink, rows: range) -> Dots:
        dots = raster.picture(video, blink, rows)
        # A tube sees a dot of 320x200 as two of 640x200.
        return dots.repeat(2, axis=1) if self._has_glass and dots.shape[1] == 320 else dots

    def _areas(self, dots: dict[int, Dots]) -> list[pygame.Rect]:
        """Where those rows differ from what is shown."""
        changes = (changed_box(row, new != self._shown_rows[row]) for row, new in dots.items())
        return self._painter.areas(filter(None, changes))

    def _draw(
        self, surface: pygame.Surface, dots: dict[int, Dots], areas: list[pygame.Rect]
    ) -> list[pygame.Rect]:
        self._store(dots)
        for area in areas:
            self._painter.paint(surface, area)
        return areas

    def _store(self, dots: dict[int, Dots]) -> None:
        for row, new in dots.items():
            self._shown_rows[row] = new

    def _undo_for(
        self,
        surface: pygame.Surface,
        contents: list[object],
        rows: Iterable[int],
        areas: list[pygame.Rect],
    ) -> _Undo:
        patches = [(copy_of(surface, area), area) for area in areas]
        return _Undo(contents, {row: self._shown_rows[row].copy() for row in rows}, patches)


def _runs(rows: list[int]) -> Iterator[range]:
    """Ranges that cover those rows, and leave out the long stretches between them."""
    start = rows[0]
    for row, following in pairwise(rows):
        if following - row > _BLINK_ROWS:
            yield range(start, row + 1)
            start = following
    yield range(start, rows[-1] + 1)
