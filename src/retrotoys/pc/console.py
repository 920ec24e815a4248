"""BASIC's text verbs. Rows and columns count from 1."""

from retrotoys.pc import codepage
from retrotoys.pc.checks import flag, string, whole, within
from retrotoys.pc.spots import Spot
from retrotoys.pc.video import ROWS, Video, attribute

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
    def border(self) -> int:
        """The border's colour; in graphics, the background's too. In mono it stays black."""
        return self._video.border

    @border.setter
    def border(self, colour: int) -> None:
        colour = within(colour, "the border", 0, 15)
        self._video.border = 0 if self.mono else colour

    def color(self, foreground: int, background: int = 0) -> None:
        """Sets the colours for `print` and `cls`. Adding 16 to the foreground makes it blink."""
        blink, foreground = divmod(within(foreground, "the foreground", 0, 31), 16)
        self._video.attribute = attribute(foreground, background, blink=bool(blink))

    def blinking(self, enabled: bool) -> None:
        """With blinking off, the blink bit brightens the background instead."""
        self._video.blink_enabled = flag(enabled, "blinking")

    def cursor(self, visible: bool, *, block: bool = False) -> None:
        first, last = (11, 12) if self.mono else (6, 7)
        self._video.cursor_visible = bool(visible)
        self._video.cursor_lines = (0 if block else first, last)

    def locate(self, row: int, column: int = 1) -> None:
        row = within(row, "the row", 1, ROWS)
        column = within(column, "the column", 1, self.columns)
        self._video.row, self._video.column = row, column

    def cls(self, top: int = 1, bottom: int = ROWS) -> None:
        """Clears the screen, or some rows of it, and puts the cursor at their start."""
        top = within(top, "the top row", 1, ROWS)
        bottom = within(bottom, "the bottom row", top, ROWS)
        self._video.clear(top, bottom, self._blank())
        self.locate(top)

    def print(self, *values: object, end: str = "\n") -> None:
        """Prints at the cursor, wrapping and scrolling."""
        video = self._video
        for number, line in enumerate((" ".join(map(str, values)) + end).split("\n")):
            if number:
                self._new_line()
            codes = codepage.encode(line)
            while codes:
                if video.column > video.columns:
                    self._new_line()
                room = video.columns + 1 - video.column
                video.store(video.row, video.column, codes[:room], video.attribute)
                video.column += len(codes[:room])
                codes = codes[room:]

    def write(self, row: int, column: int, text: str, attribute: int | None = None) -> None:
        """Puts text straight into video memory: no wrap, no scroll, and the cursor stays."""
        video = self._video
        ink = video.attribute if attribute is None else within(attribute, "the attribute", 0, 255)
        codes = codepage.encode(string(text, "the text"))
        video.store(whole(row, "the row"), whole(column, "the column"), codes, ink)

    def spot(
        self,
        key: str | None,
        row: int | None = None,
        column: int = 1,
        width: int = 1,
        height: int = 1,
        *,
        first: bool = False,
        rapid: bool = False,
    ) -> None:
        """Makes a click on those cells press the key, until text is written over one of them.

        Without a row it is for a click anywhere else. A key of None removes spots.
        """
        if key is not None and not string(key, "a spot's key"):
            raise ValueError("a spot's key cannot be empty")
        if row is None:
            self._video.mark_anywhere(key)
            return
        place = whole(row, "the row"), whole(column, "the column")
        size = whole(width, "the width"), whole(height, "the height")
        if key is None:
            self._video.unmark(*place, *size)
        else:
            self._video.mark(Spot(str(key), *place, *size, bool(first), bool(rapid)))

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
