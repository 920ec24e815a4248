"""The display adapter's memory and registers."""

import copy
from functools import lru_cache
from typing import Literal, NamedTuple, get_args

import numpy as np

from retrotoys.pc import codepage
from retrotoys.pc.checks import within
from retrotoys.pc.declared import ROWS as ROWS
from retrotoys.pc.declared import Declared
from retrotoys.pc.fonts import Dots, cga_glyphs
from retrotoys.pc.spots import Choice
from retrotoys.pc.viewport import Pen, Viewport

Adapter = Literal["cga", "mda"]
VideoMode = Literal["80x25", "40x25", "320x200", "640x200"]
GRAPHICS_MODES = ("320x200", "640x200")

NORMAL = 0x07


class NeedsColour(ValueError):
    """A toy asked the mono adapter for a mode that only the colour adapter has."""


class NeedsWindow(ValueError):
    """A toy asked a terminal for graphics."""


def attribute(foreground: int, background: int = 0, *, blink: bool = False) -> int:
    """The attribute byte for a foreground of 0-15 on a background of 0-7."""
    foreground = within(foreground, "the foreground", 0, 15)
    background = within(background, "the background", 0, 7)
    return bool(blink) << 7 | background << 4 | foreground


class Banner(NamedTuple):
    """Lines laid over the picture from `row` down, leaving video memory as it is."""

    row: int
    lines: tuple[str, ...]


class Video(Declared):
    def __init__(self, adapter: Adapter = "cga", mode: VideoMode = "80x25") -> None:
        super().__init__()
        self.set_mode(adapter, mode)

    def set_mode(self, adapter: Adapter, mode: VideoMode) -> None:
        if mode not in get_args(VideoMode):
            raise ValueError(f"no such video mode: {mode!r}; use 80x25, 40x25, 320x200 or 640x200")
        if adapter == "mda" and mode != "80x25":
            raise NeedsColour(f"the mono adapter has no {mode} mode")
        self.adapter: Adapter = adapter
        self.mode: VideoMode = mode
        self.columns = 80 if mode in ("80x25", "640x200") else 40
        # In graphics the cells remember what was printed, for `text`.
        self.cells = bytearray(b" \x07" * (ROWS * self.columns))
        self.dots: Dots | None = None
        if mode in GRAPHICS_MODES:
            self.dots = np.zeros((8 * ROWS, 8 * self.columns), np.uint8)
        self.top_colour = 1 if mode == "640x200" else 3
        self.palette = (15, 15, 15) if mode == "640x200" else (3, 5, 7)
        self.viewport = self.whole_screen()
        self.pen = Pen(self.viewport.middle, self.top_colour)
        self.border = 0  # In graphics, the border's colour is colour 0 as well.
        self.blink_enabled = True
        self.attribute = NORMAL if self.dots is None else 3
        self.row = self.column = 1
        self.cursor_visible = False
        self.cursor_lines = (6, 7) if adapter == "cga" else (11, 12)
        self.forget(1, ROWS)

    def whole_screen(self) -> Viewport:
        return Viewport(0, 0, 8 * self.columns - 1, 8 * ROWS - 1)

    def copy(self) -> "Video":
        twin = copy.copy(self)
        twin.cells = self.cells.copy()
        twin.dots = None if self.dots is None else self.dots.copy()
        return twin

    def restore(self, saved: "Video") -> None:
        vars(self).update(vars(saved.copy()))

    def row_cells(self, row: int) -> bytearray:
        return self.cells[2 * self.columns * (row - 1) : 2 * self.columns * row]

    def copy_row(self, source: "Video", row: int) -> None:
        self.cells[2 * self.columns * (row - 1) : 2 * self.columns * row] = source.row_cells(row)
        if self.dots is not None and source.dots is not None:
            self.dots[8 * (row - 1) : 8 * row] = source.dots[8 * (row - 1) : 8 * row]

    def store(self, row: int, column: int, codes: bytes, attribute: int) -> None:
        """Puts characters on one row. What falls off the screen is dropped."""
        if column < 1:
            codes, column = codes[1 - column :], 1
        if column > self.columns or not (codes and 1 <= row <= ROWS):
            return
        codes = codes[: self.columns + 1 - column]
        count = len(codes)
        if self.spots:
            self.unmark(row, column, count, 1)
        start = 2 * ((row - 1) * self.columns + column - 1)
        self.cells[start : start + 2 * count] = _cells_of(bytes(codes), attribute)
        if self.dots is not None:
            x, y = 8 * (column - 1), 8 * (row - 1)
            lit, ink, paper = text_dots(codes), attribute & 15, attribute >> 4 & 7
            ink, paper = (ink & 3, paper & 3) if self.top_colour == 3 else (ink > 0, paper > 0)
            # Colour 0 would not show, so it is printed in reverse.
            shown = lit * ink if ink else (1 - lit) * paper
            self.dots[y : y + 8, x : x + 8 * count] = shown

    def clear(self, top: int, bottom: int, attribute: int) -> None:
        self.forget(top, bottom)
        stride = 2 * self.columns
        blanks = bytes((32, attribute)) * (self.columns * (bottom + 1 - top))
        self.cells[(top - 1) * stride : bottom * stride] = blanks
        if self.dots is not None:
            self.dots[8 * (top - 1) : 8 * bottom] = 0

    def scroll_up(self, bottom: int, attribute: int) -> None:
        self.forget(1, bottom)
        stride = 2 * self.columns
        self.cells[: (bottom - 1) * stride] = self.cells[stride : bottom * stride]
        if self.dots is not None:
            self.dots[: 8 * (bottom - 1)] = self.dots[8 : 8 * bottom]
        self.clear(bottom, bottom, attribute)

    def cell(self, row: int, column: int) -> tuple[int, int]:
        """A cell's code and attribute. In graphics they are what `text` reads there, and 0."""
        place = 2 * ((row - 1) * self.columns + column - 1)
        if self.dots is None:
            return self.cells[place], self.cells[place + 1]
        lit = self.dots[8 * row - 8 : 8 * row, 8 * column - 8 : 8 * column] != 0
        differs = lit != cga_glyphs()[self.cells[place]]
        return self.cells[place] if differs.all() or not differs.any() else 32, 0

    def text(self) -> list[str]:
        """The 25 rows. In graphics, only the printed characters that nothing has drawn over."""
        codes = self.cells[::2]
        if self.dots is not None:
            printed = np.frombuffer(codes, np.uint8)
            lit = (self.dots != 0).reshape(ROWS, 8, -1, 8).transpose(0, 2, 1, 3).reshape(-1, 8, 8)
            differs = lit != cga_glyphs()[printed]
            # A glyph still reads when every one of its dots is reversed.
            printed[differs.any(axis=(1, 2)) & ~differs.all(axis=(1, 2))] = 32
        page = codepage.decode(codes)
        return [page[start : start + self.columns] for start in range(0, len(page), self.columns)]

    def under(self, banner: Banner | None) -> "Video":
        """This screen as it is seen with the banner over it, which takes every click."""
        if banner is None:
            return self
        seen, in_colour_text = self.copy(), self.adapter == "cga" and self.dots is None
        seen.forget(1, ROWS)
        seen.standing = ()
        seen.mark_anywhere(Choice(" ", "Play", "main"))
        seen.words = {banner.row: (" ".join(filter(None, banner.lines)),)}
        for row, line in enumerate(banner.lines, banner.row):
            codes = codepage.encode(line.center(self.columns))
            seen.store(row, 1, codes, 0x4F if in_colour_text else 0x70)
            if row == seen.row:
                seen.cursor_visible = False
        return seen

    def with_corner(self) -> "Video":
        """This screen as it is seen by someone who is pointing, and so needs buttons to click."""
        drawn = {spot.key for spot in self.spots}
        wanted = {one.key: one for one in self.standing if one.row and one.key not in drawn}
        seen, column = self.copy() if wanted else self, self.columns + 2
        for spot in reversed(wanted.values()):
            codes = codepage.encode(spot.label.upper().center(self.columns // 20 + len(spot.label)))
            column -= len(codes) + 1
            seen.store(spot.row, column, codes, 0x70)
            seen.mark(spot._replace(column=column, width=len(codes), height=1))
        return seen


@lru_cache(maxsize=1024)  # A game writes the same few words over and over.
def _cells_of(codes: bytes, attribute: int) -> bytes:
    cells = bytearray((0, attribute)) * len(codes)
    cells[::2] = codes
    return bytes(cells)


def text_dots(codes: bytes) -> Dots:
    """Characters side by side in the 8x8 font: 8 lines of 0 and 1."""
    return cga_glyphs()[np.frombuffer(codes, np.uint8)].transpose(1, 0, 2).reshape(8, -1)
