"""BASIC's text verbs. Rows and columns count from 1."""

from retrotoys.pc import codepage
from retrotoys.pc.checks import flag, rounded, rounded_within, string, within
from retrotoys.pc.video import ROWS, Video, attribute
from retrotoys.pc.viewport import Pen

# As in BASIC, row 25 stays put while the rest scrolls.
_LAST_SCROLLING_ROW = 24


class Console:
    _video: Video

    @property
    def mono(self) -> bool:
        return self._video.adapter == "mda"

    @property
    def columns(self) -> int:
        return self._video.columns

    @property
    def in_graphics(self) -> bool:
        return self._video.dots is not None

    @property
    def border(self) -> int:
        """The border's colour, and in 320x200 the background's. Mono and 640x200 keep it black."""
        return self._video.border

    @border.setter
    def border(self, colour: float) -> None:
        colour = rounded_within(colour, "the border", 0, 15)
        self._video.border = 0 if self.mono or self._video.mode == "640x200" else colour

    def color(self, foreground: float, background: float = 0) -> None:
        """Sets the colours for `print` and `cls`. Adding 16 to the foreground makes it blink."""
        blink, foreground = divmod(rounded_within(foreground, "the foreground", 0, 31), 16)
        background = rounded(background, "the background")
        self._video.attribute = attribute(foreground, background, blink=bool(blink))

    def blinking(self, enabled: bool) -> None:
        """With blinking off, the blink bit brightens the background instead."""
        self._video.blink_enabled = flag(enabled, "blinking")

    def cursor(self, visible: bool, *, block: bool = False) -> None:
        first, last = (11, 12) if self.mono else (6, 7)
        self._video.cursor_visible = bool(visible)
        self._video.cursor_lines = (0 if block else first, last)

    def locate(self, row: float, column: float = 1) -> None:
        self._video.row, self._video.column = self._place(row, column)

    @property
    def position(self) -> tuple[int, int]:
        """The row and column at which the next character will be printed."""
        video = self._video
        if video.column > video.columns:
            return min(video.row + 1, _LAST_SCROLLING_ROW), 1
        return video.row, video.column

    def tab(self, column: float) -> None:
        """Prints spaces up to a column, which is on the next row if the cursor is past it."""
        column = (max(rounded(column, "the column"), 1) - 1) % self.columns + 1
        if column < self._video.column:
            self._new_line()
        self.print(" " * (column - self._video.column), end="")

    def cell(self, row: float, column: float) -> tuple[str, int]:
        """The character and the attribute in that cell."""
        code, ink = self._video.cell(*self._place(row, column))
        return codepage.CHARACTERS[code], ink

    def cls(self, top: float = 1, bottom: float = ROWS) -> None:
        """Clears the screen, or some rows of it, and puts the cursor at their start.

        As in BASIC, while a view is set it clears just that in place of the whole screen.
        """
        video, view = self._video, self._video.viewport
        top = rounded_within(top, "the top row", 1, ROWS)
        bottom = rounded_within(bottom, "the bottom row", top, ROWS)
        if (top, bottom) == (1, ROWS) and video.dots is not None:
            video.pen = Pen(view.middle, video.top_colour)
            if view.area != video.whole_screen().area:
                video.dots[view.area] = 0
                return
        video.clear(top, bottom, self._blank())
        self.locate(top)

    def print(self, *values: object, end: str = "\n") -> None:
        """Prints at the cursor, wrapping and scrolling."""
        video, text = self._video, " ".join(map(str, values)) + string(end, "the end")
        for number, line in enumerate(text.split("\n")):
            if number:
                self._new_line()
            codes = memoryview(codepage.encode(line))  # Slicing a view copies nothing.
            while codes:
                if video.column > video.columns:
                    self._new_line()
                room = video.columns + 1 - video.column
                video.store(video.row, video.column, bytes(codes[:room]), video.attribute)
                video.column += len(codes[:room])
                codes = codes[room:]

    def write(self, row: float, column: float, text: str, attribute: int | None = None) -> None:
        """Puts text straight into video memory: no wrap, no scroll, and the cursor stays."""
        video = self._video
        ink = video.attribute if attribute is None else within(attribute, "the attribute", 0, 255)
        codes = codepage.encode(string(text, "the text"))
        video.store(rounded(row, "the row"), rounded(column, "the column"), codes, ink)

    def _place(self, row: float, column: float) -> tuple[int, int]:
        row = rounded_within(row, "the row", 1, ROWS)
        return row, rounded_within(column, "the column", 1, self.columns)

    def _new_line(self) -> None:
        video = self._video
        if video.row == _LAST_SCROLLING_ROW:
            video.scroll_up(_LAST_SCROLLING_ROW, self._blank())
        video.row, video.column = min(video.row + 1, _LAST_SCROLLING_ROW), 1

    def _rub_out(self) -> None:
        video = self._video
        if video.column == 1:
            video.row, video.column = max(video.row - 1, 1), video.columns + 1
        video.column -= 1
        video.store(video.row, video.column, b" ", video.attribute)

    def _blank(self) -> int:
        # Blank cells that kept the blink bit would wake the host for nothing.
        return self._video.attribute & (0x7F if self._video.blink_enabled else 0xFF)
