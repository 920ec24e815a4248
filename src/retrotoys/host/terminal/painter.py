"""Turns video memory into escape codes for a terminal, sending only the cells that changed."""

import textwrap
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from retrotoys.host.terminal.highlight import lit
from retrotoys.host.terminal.pens import Depth, Look, Pen, ground, pen_for
from retrotoys.host.terminal.prompt import find_prompt
from retrotoys.host.terminal.signs import glyphs
from retrotoys.host.terminal.spare_row import SpareRow
from retrotoys.pc.spots import Spot
from retrotoys.pc.video import ROWS, Video

_BORDER_COLUMNS = 4
_HIDE_CURSOR, _SHOW_CURSOR = "\x1b[?25l", "\x1b[?25h"
_BLINKING_BLOCK, _BLINKING_LINE = "\x1b[1 q", "\x1b[3 q"
_PLAIN_PEN, _CLEAR = "\x1b[0m", "\x1b[2J"
_LONG_UPDATE = 400  # The cursor would flicker while more characters than this are sent.


class Size(NamedTuple):
    columns: int
    lines: int

    def holds(self, other: "Size") -> bool:
        return self.columns >= other.columns and self.lines >= other.lines


SMALLEST = Size(80, ROWS - 1)


class _Line(NamedTuple):
    cells: bytes
    lit: range  # The highlight has these columns, counted from 0.

    def differences(self, other: "_Line") -> Iterator[int]:
        if self != other:
            for column in range(len(self.cells) // 2):
                if self._cell(column) != other._cell(column):
                    yield column

    def _cell(self, column: int) -> tuple[bytes, bool]:
        return self.cells[2 * column : 2 * column + 2], column in self.lit


class Painter:
    def __init__(self, depth: Depth, *, no_colour: bool, encoding: str) -> None:
        self._depth, self._no_colour = depth, no_colour
        self._glyphs = glyphs(encoding)
        self.spare_row = SpareRow()
        self._rows = list(range(ROWS))  # These rows of the PC are shown, from the top down.
        self._top = self._left = 0
        self.forget()

    def keep_to_ascii(self) -> None:
        self._glyphs = glyphs("ascii")
        self.forget()

    def forget(self) -> None:
        """Makes the next `update` send everything."""
        self._layout: object = None
        self._border: int | None = None  # The border has no colour until a picture is up.

    def cell_at(self, line: int, column: int) -> tuple[int, int] | None:
        """The PC's row and column at that place in the terminal. All count from 1."""
        line, column = line - self._top, column - self._left
        is_shown = self._border is not None
        if is_shown and 1 <= line <= len(self._rows) and 1 <= column <= self._columns:
            return self._rows[line - 1] + 1, column
        return None

    def update(self, video: Video, phosphor: str, size: Size, highlight: Spot | None) -> str:
        """Returns the text that brings the terminal up to date."""
        if not size.holds(SMALLEST):
            asked, self._layout, self._border = self._layout == size, size, None
            return "" if asked else _too_small_message(size)
        look = Look(
            self._depth, self._no_colour, video.adapter == "mda", phosphor, video.blink_enabled
        )
        self._rows, self._columns = list(range(ROWS)), video.columns
        if size.lines < ROWS:
            del self._rows[self.spare_row.choose(video)]
        self._out: list[str] = []
        if (layout := (size, look, video.columns)) != self._layout:
            self._layout, self._border = layout, None
            self._clear(look, size)
        if self._border != video.border:
            self._border = video.border
            side, end = min(self._left, _BORDER_COLUMNS), min(self._top, 1)
            lines, columns = range(-end, len(self._rows) + end), range(-side, self._columns + side)
            self._surround(lines, columns, ground(look, video.border))
        changes = list(self._changes(video, look, highlight))
        pens = [pen for pen, _ in groupby(change[0] for change in changes)]
        # Changing pen takes more bytes than moving, so cells are grouped by pen if pens recur.
        for pen, line, column, glyph in sorted(changes) if _recur(pens) else changes:
            self._put(line, column, glyph, pen)
        return self._with_cursor("".join(self._out), video)

    def _clear(self, look: Look, size: Size) -> None:
        self._top = (size.lines - len(self._rows)) // 2
        self._left = (size.columns - self._columns) // 2
        self._shown = [_Line(b"", range(0))] * len(self._rows)
        self._place: tuple[int, int] | None = None  # The terminal's own cursor stands here.
        self._cursor_shown, self._cursor_shape = False, ""
        self._rest: tuple[int, int] | None = None  # The cursor rests at the latest prompt.
        self._pen = Pen()
        self._out += _HIDE_CURSOR, _PLAIN_PEN
        # Spaces are used, since not every terminal clears to the pen's colour.
        lines = range(-self._top, size.lines - self._top)
        self._surround(lines, range(-self._left, size.columns - self._left), ground(look, 0))

    def _surround(self, lines: range, columns: range, pen: Pen) -> None:
        """Fills the part of that rectangle that lies outside the picture."""
        beside = range(columns.start, 0), range(self._columns, columns.stop)
        for line in lines:
            for span in beside if 0 <= line < len(self._rows) else [columns]:
                if span:
                    self._put(line, span.start, " " * len(span), pen)

    def _changes(
        self, video: Video, look: Look, highlight: Spot | None
    ) -> Iterator[tuple[Pen, int, int, str]]:
        """The pen, line, column and glyph of each cell that differs from what is shown."""
        if highlight:
            video = video.copy()
            for (row, column), attribute in lit(video, highlight).items():
                video.cells[2 * ((row - 1) * video.columns + column) - 1] = attribute
        for line, row in enumerate(self._rows):
            cells = bytes(video.cells[2 * row * video.columns : 2 * (row + 1) * video.columns])
            columns = range(0)
            if highlight and row + 1 in highlight.rows:
                columns = range(highlight.column - 1, highlight.columns.stop - 1)
            old, self._shown[line] = self._shown[line], _Line(cells, columns)
            for column in self._shown[line].differences(old):
                code, attribute = cells[2 * column : 2 * column + 2]
                glyph = " " if look.is_plain and look.hides(attribute) else self._glyphs[code]
                own_look = look._replace(blink_enabled=False) if column in columns else look
                yield pen_for(own_look, attribute), line, column, glyph

    def _put(self, line: int, column: int, text: str, pen: Pen) -> None:
        self._out.append(self._move(line, column))
        if pen != self._pen:
            self._out.append(pen.after(self._pen))
        self._out.append(text)
        self._place, self._pen = (line, column + len(text)), pen

    def _move(self, line: int, column: int) -> str:
        before, self._place = self._place, (line, column)
        if before == self._place:
            return ""
        if before and before[0] == line and before[1] < column:
            steps = column - before[1]
            return f"\x1b[{steps}C" if steps > 1 else "\x1b[C"
        return f"\x1b[{self._top + line + 1};{self._left + column + 1}H"

    def _with_cursor(self, text: str, video: Video) -> str:
        """The terminal's own cursor marks the prompt. Between prompts it stays there, hidden."""
        prompt, wanted = find_prompt(video), False
        if prompt and prompt[0] - 1 in self._rows:
            self._rest, wanted = (self._rows.index(prompt[0] - 1), prompt[1] - 1), True
        if self._cursor_shown and (not wanted or len(text) > _LONG_UPDATE):
            text, self._cursor_shown = _HIDE_CURSOR + text, False
        if self._rest:
            text += self._move(*self._rest)
        if not wanted:
            return text
        shape = _BLINKING_LINE if video.cursor_lines[0] else _BLINKING_BLOCK
        if shape != self._cursor_shape:
            text, self._cursor_shape = text + shape, shape
        if not self._cursor_shown:
            text, self._cursor_shown = text + _SHOW_CURSOR, True
        return text


def _recur(pens: list[Pen]) -> bool:
    return len(pens) > 2 * len(set(pens))


def _too_small_message(size: Size) -> str:
    words = (
        f"Make this terminal at least {SMALLEST.columns}x{SMALLEST.lines}."
        f" It is {size.columns}x{size.lines}. The game waits."
    )
    lines = textwrap.wrap(words, size.columns)[: size.lines]
    return f"{_PLAIN_PEN}{_CLEAR}{_HIDE_CURSOR}\x1b[H" + "\r\n".join(lines)
