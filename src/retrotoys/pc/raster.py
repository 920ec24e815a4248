"""Turns video memory into the dots that the monitor shows."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from retrotoys.pc.fonts import Dots, cga_glyphs, mda_glyphs
from retrotoys.pc.video import ROWS, Video

# fmt: off
CGA_COLOURS = (
    0x000000, 0x0000AA, 0x00AA00, 0x00AAAA, 0xAA0000, 0xAA00AA, 0xAA5500, 0xAAAAAA,
    0x555555, 0x5555FF, 0x55FF55, 0x55FFFF, 0xFF5555, 0xFF55FF, 0xFFFF55, 0xFFFFFF,
)
# fmt: on
PHOSPHORS = {
    "green": (0x000000, 0x005000, 0x00B400, 0x55FF55),
    "amber": (0x000000, 0x502C00, 0xC88200, 0xFFC040),
    "white": (0x000000, 0x484848, 0xB4B4B4, 0xFFFFFF),
}
_BLACK, _DIM, _NORMAL, _BRIGHT = range(4)
_UNDERLINE = 12
_FRAMES_IN_100_SECONDS = {"cga": 5992, "mda": 4980}


class Blink(NamedTuple):
    """Which of the things that blink are in their lit phase."""

    text: bool = True
    cursor: bool = True


LIT = Blink()


def blink_at(video: Video, now: int) -> tuple[Blink, int | None]:
    """The phase at `now`, and when it next changes anything on this screen."""
    rate = _FRAMES_IN_100_SECONDS[video.adapter]
    frame = now * rate // 100_000_000
    text = video.dots is None and video.blink_enabled and not video.cells[1::2].isascii()
    cursor = video.dots is None and video.cursor_visible
    if not (text or cursor):
        return LIT, None
    period = 8 if cursor else 16
    change = (frame // period + 1) * period
    phase = Blink(not (text and frame & 16), not (cursor and frame & 8))
    return phase, -(-change * 100_000_000 // rate)


def colours(video: Video, phosphor: str) -> tuple[int, ...]:
    """The 0xRRGGBB of each value that `picture` holds."""
    return CGA_COLOURS if video.adapter == "cga" else PHOSPHORS[phosphor]


def row_contents(video: Video, blink: Blink) -> list[object]:
    """What each text row's dots are made from, in a form that can be kept and compared."""
    if video.dots is not None:
        return [row.tobytes() for row in video.dots.reshape(ROWS, -1)]
    size = 2 * video.columns
    contents: list[object] = [
        (row := video.cells[start : start + size], blink.text or row[1::2].isascii())
        for start in range(0, ROWS * size, size)
    ]
    if video.cursor_visible and blink.cursor:
        contents[video.row - 1] = contents[video.row - 1], video.column, video.cursor_lines
    return contents


def picture(video: Video, blink: Blink = LIT, rows: Sequence[int] = range(ROWS)) -> Dots:
    """The screen without its border, or some text rows of it, counted from 0. Indexed [y, x].

    The whole is 640x200, 320x200 or 720x350.
    """
    if video.dots is not None:
        band = video.dots.reshape(ROWS, -1).take(rows, axis=0)
        # Translating bytes is several times as fast as indexing.
        shown = bytearray(band.data).translate(bytes((video.border, *video.palette)).ljust(256))
        return np.frombuffer(shown, np.uint8).reshape(8 * len(rows), -1)
    mono = video.adapter == "mda"
    glyphs = mda_glyphs() if mono else cga_glyphs()
    _, height, width = glyphs.shape
    cells = np.frombuffer(bytes(video.cells), np.uint8).reshape(ROWS, video.columns, 2)
    codes, attributes = cells.take(rows, axis=0).transpose(2, 0, 1)
    ink, paper = inks(mono, video.blink_enabled)[:, attributes]

    lit = glyphs.take(codes, axis=0)
    if mono:
        lit[attributes & 7 == 1, _UNDERLINE] = 1
    if video.blink_enabled and not blink.text:
        lit[attributes >= 0x80] = 0
    if video.cursor_visible and blink.cursor and video.row - 1 in rows:
        first, last = video.cursor_lines
        column = min(video.column, video.columns)
        lit[rows.index(video.row - 1), column - 1, first : last + 1] = 1

    dots = lit.transpose(0, 2, 1, 3).reshape(len(rows), height, -1)
    dots *= (ink ^ paper).repeat(width, axis=1)[:, None]
    dots ^= paper.repeat(width, axis=1)[:, None]
    lines: Dots = dots.reshape(len(rows) * height, -1)
    return lines if video.columns == 80 else lines.repeat(2, axis=1)


@cache
def inks(mono: bool, blink_enabled: bool) -> Dots:
    """The foreground, then the background, of each attribute."""
    shown = (a & (0x7F if blink_enabled else 0xFF) for a in range(256))
    pairs = [_mda_levels(a) if mono else (a & 15, a >> 4) for a in shown]
    return np.array(pairs, np.uint8).T


def _mda_levels(attribute: int) -> tuple[int, int]:
    if attribute & 0x77 == 0:
        return _BLACK, _BLACK
    if attribute & 0x77 == 0x70:
        return (_DIM if attribute & 8 else _BLACK), (_BRIGHT if attribute & 0x80 else _NORMAL)
    return (_BRIGHT if attribute & 8 else _NORMAL), _BLACK
