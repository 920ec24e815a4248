"""Paints the PC's picture on a surface, redrawing only what has changed."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from retrotoys.host.window import crt
from retrotoys.host.window.afterglow import Afterglow
from retrotoys.host.window.scaling import Dots
from retrotoys.host.window.sdl import pygame
from retrotoys.host.window.viewport import Viewport
from retrotoys.pc import raster
from retrotoys.pc.settings import Settings
from retrotoys.pc.video import ROWS, Video

_BLINK_ROWS = 3  # A blink changes one row, and its glow reaches two more.
_OPAQUE = 0xFF000000  # On macOS a window's surface has alpha.


class _Undo(NamedTuple):
    """What the last change painted over, kept so that a blink can be undone by one copy."""

    contents: list[object]
    dots: dict[int, Dots]  # The keys are text rows.
    patches: list[tuple[pygame.Surface, pygame.Rect]]


class Renderer:
    def __init__(self) -> None:
        self._look: object = None
        self._contents: list[object] = []
        self._undo: _Undo | None = None
        self._redo: _Undo | None = None  # This is the other half of a blink.
        self._afterglow: Afterglow | None = None

    @property
    def next_fade(self) -> int | None:
        """When to paint again though nothing has changed, while an afterglow lasts."""
        return self._afterglow.next_fade if self._afterglow else None

    def forget(self) -> None:
        """Makes the next `paint` draw everything."""
        self._look = None

    def paint(
        self,
        surface: pygame.Surface,
        video: Video,
        blink: raster.Blink,
        settings: Settings,
        now: int = 0,
    ) -> list[pygame.Rect]:
        """Returns the areas that it has drawn. `now` is the machine's time."""
        registers = video.adapter, video.mode, video.border, video.palette, video.blink_enabled
        look = (surface.size, registers, settings.phosphor, settings.crt)
        before, self._contents = self._contents, raster.row_contents(video, blink)
        if look != self._look:
            self._look, self._undo, self._redo = look, None, None
            self._paint_afresh(surface, video, blink, settings)
            return [surface.get_rect()]
        if self._contents == before:
            return self._fade(surface, self._afterglow, now) if self._afterglow else []
        if self._undo is not None and self._undo.contents == self._contents:
            _, dots, patches = undone = self._undo
            areas = [area for _, area in patches]
            self._undo = self._redo or self._covering(surface, before, dots, areas)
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
        self._undo = self._covering(surface, before, dots, areas) if may_blink else None
        self._redo = None
        return self._draw(surface, dots, areas)

    def _fade(self, surface: pygame.Surface, afterglow: Afterglow, now: int) -> list[pygame.Rect]:
        dots = {row: afterglow.seen(row, now) for row in afterglow.rows_to_fade(now)}
        return self._draw(surface, dots, self._areas(dots))

    def _paint_afresh(
        self, surface: pygame.Surface, video: Video, blink: raster.Blink, settings: Settings
    ) -> None:
        colours = raster.colours(video, settings.phosphor)
        fades = settings.crt and video.adapter == "mda"
        self._crt = settings.crt
        self._inks: Dots = (
            crt.brightness(colours) if fades else np.array(colours, np.uint32) | np.uint32(_OPAQUE)
        )
        self._shown = self._lit(video, blink, range(ROWS))
        # This is a view of the same memory.
        self._shown_rows = self._shown.reshape(ROWS, -1, self._shown.shape[1])
        self._afterglow = Afterglow(self._shown_rows) if fades else None
        self._viewport = Viewport(surface.size, self._shown, colours, settings.crt)
        border = self._inks[video.border].reshape(1, 1)
        border = crt.glowing(border, 1) if settings.crt else border
        self._viewport.clear(surface, border.item())
        for row, differs in enumerate(self._shown_rows != border):
            for area in self._area_of(row, differs):
                self._viewport.paint(surface, self._shown, area)

    def _lit_rows(self, video: Video, blink: raster.Blink, changed: list[int]) -> dict[int, Dots]:
        """The new dots of those text rows, and of the rows that their glow reaches."""
        dots: dict[int, Dots] = {}
        for run in _runs(changed):
            rows = self._with_glow(run)
            lit = self._lit(video, blink, rows)
            dots.update(zip(rows, lit.reshape(len(rows), -1, lit.shape[1]), strict=True))
        return dots

    def _lit(self, video: Video, blink: raster.Blink, rows: range) -> Dots:
        around = self._with_glow(rows)
        dots = self._inks.take(raster.picture(video, blink, around))
        if not self._crt:
            return dots
        height = len(dots) // len(around)
        first = (rows.start - around.start) * height
        return crt.glowing(dots, height)[first : first + len(rows) * height]

    def _with_glow(self, rows: range) -> range:
        """Adds the row above and the row below, if there is a glow to reach them."""
        return range(max(rows.start - self._crt, 0), min(rows.stop + self._crt, ROWS))

    def _areas(self, dots: dict[int, Dots]) -> list[pygame.Rect]:
        """Where those rows differ from what is shown."""
        differences = ((row, new != self._shown_rows[row]) for row, new in dots.items())
        return [area for row, differs in differences for area in self._area_of(row, differs)]

    def _area_of(self, row: int, differs: NDArray[np.bool_]) -> Iterator[pygame.Rect]:
        columns, height = np.flatnonzero(differs.any(axis=0)), len(differs)
        if columns.size:
            lines = slice(row * height, (row + 1) * height)
            yield self._viewport.area(lines, slice(int(columns[0]), int(columns[-1]) + 1))

    def _draw(
        self, surface: pygame.Surface, dots: dict[int, Dots], areas: list[pygame.Rect]
    ) -> list[pygame.Rect]:
        self._store(dots)
        for area in areas:
            self._viewport.paint(surface, self._shown, area)
        return areas

    def _store(self, dots: dict[int, Dots]) -> None:
        for row, new in dots.items():
            self._shown_rows[row] = new

    def _covering(
        self,
        surface: pygame.Surface,
        contents: list[object],
        rows: Iterable[int],
        areas: list[pygame.Rect],
    ) -> _Undo:
        patches = [(surface.subsurface(area).copy(), area) for area in areas]
        for patch, _ in patches:
            patch.set_alpha(None)  # Otherwise a copy that has alpha would blend.
        return _Undo(contents, {row: self._shown_rows[row].copy() for row in rows}, patches)


def _runs(rows: list[int]) -> Iterator[range]:
    """Ranges that cover those rows, and leave out the long stretches between them."""
    start = rows[0]
    for row, following in pairwise(rows):
        if following - row > _BLINK_ROWS:
            yield range(start, row + 1)
            start = following
    yield range(start, rows[-1] + 1)
