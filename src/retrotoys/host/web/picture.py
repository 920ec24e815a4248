"""The dots that have changed since the page last drew, each as the number of its colour."""

from typing import TypedDict

from retrotoys.pc import raster
from retrotoys.pc.video import ROWS, Video


class Band(TypedDict):
    """Some whole lines of the picture."""

    width: int
    height: int  # This is the height of the whole picture.
    top: int
    dots: bytes
    colours: list[int]  # Each is 0xRRGGBB.
    border: str


class Picture:
    def __init__(self) -> None:
        self._look: object = None
        self._contents: list[object] = []

    def changes(self, video: Video, blink: raster.Blink, phosphor: str) -> Band | None:
        registers = video.adapter, video.mode, video.border, video.palette, video.blink_enabled
        before, self._contents = self._contents, raster.row_contents(video, blink)
        if (look := (registers, phosphor)) != self._look:
            self._look, rows = look, range(ROWS)
        elif changed := [row for row in range(ROWS) if self._contents[row] != before[row]]:
            rows = range(changed[0], changed[-1] + 1)
        else:
            return None
        colours = raster.colours(video, phosphor)
        dots = raster.picture(video, blink, rows)
        lines_a_row = len(dots) // len(rows)
        return Band(
            width=dots.shape[1],
            height=ROWS * lines_a_row,
            top=rows.start * lines_a_row,
            dots=dots.tobytes(),
            colours=list(colours),
            border=f"#{colours[video.border]:06x}",
        )
