"""Rows that are drawn over a toy's screen for a while, and then taken away."""

from collections.abc import Callable

from retrotoys.pc.computer import PC
from retrotoys.pc.video import Video


class Overlay:
    def __init__(self, pc: PC) -> None:
        self._video = pc._video
        self._background = self._video.anywhere
        self._shown: tuple[range, Video, Video] | None = None

    @property
    def cursor_row(self) -> int:
        return self._video.row

    def restore_background(self) -> None:
        """Puts back the choice for a click that meets no spot."""
        self._video.anywhere = self._background

    def show(self, rows: range, draw: Callable[[], None]) -> None:
        covered = self._video.copy()
        # The toy's view and window must not move what is drawn, nor the drawing move its pen.
        self._video.viewport = self._video.whole_screen()
        draw()
        self._video.viewport, self._video.pen = covered.viewport, covered.pen
        self._shown = rows, covered, self._video.copy()

    def hide(self) -> None:
        """Puts back what was covered, except on rows that the toy has drawn on since."""
        if self._shown is None:
            return
        video, (rows, covered, drawn), self._shown = self._video, self._shown, None
        if covered.mode != video.mode:
            return
        ours = [spot for spot in drawn.spots if spot.row in rows]
        video.spots = tuple(spot for spot in video.spots if spot not in ours)
        restored = {row for row in rows if video.row_cells(row) == drawn.row_cells(row)}
        for row in restored:
            video.copy_row(covered, row)
        video.blink_enabled = covered.blink_enabled
        for spot in covered.spots:
            if spot not in drawn.spots and restored.intersection(spot.rows):
                video.mark(spot)
