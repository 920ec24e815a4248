"""Code page 437's signs as a terminal can show them, with stand-ins for those that it cannot."""

import sys
import unicodedata
from collections.abc import Mapping
from functools import cache

from retrotoys.pc import codepage

_STAND_INS = {
    **dict(zip("♥♦♣♠►◄→←↑↓▲▼«»", "HDCS><><^v^v<>", strict=True)),
    **dict(zip("•∙○·■─═│║▌▐▄░▒", "**o.#-=||||_.:", strict=True)),
}
# Terminals have different rules for the widths of frames, suits and Latin-1, so one of each is
# tried. Their UTF-8 bytes are harmless to a terminal that reads them as Latin-1.
_SAMPLES = "─♠·"
_TEST_LINE = 2  # A report from line 1 would look like Shift+F3.


def encoding_of(environment: Mapping[str, str]) -> str:
    """The terminal's encoding, by the locale. Python alone would take the C locale for UTF-8."""
    # In the C locale Python sets LC_CTYPE itself, which hides the user's own choice.
    is_pythons_own = sys.flags.utf8_mode and environment.get("LC_CTYPE") == "C.UTF-8"
    names = ("LC_ALL", "LANG") if is_pythons_own else ("LC_ALL", "LC_CTYPE", "LANG")
    locale = next(filter(None, map(environment.get, names)), "")
    return "ascii" if locale in ("C", "POSIX") else sys.stdout.encoding


class WidthTest:
    """Prints a few signs, and learns from where the cursor ends up whether each took one cell."""

    def __init__(self, encoding: str) -> None:
        self._samples = _SAMPLES.encode(encoding, "ignore").decode(encoding)
        self.is_awaited = False

    def ask(self) -> str:
        """Returns the text that prints the signs and asks where the cursor is."""
        self.is_awaited = bool(self._samples)
        return f"\x1b[{_TEST_LINE};1H{self._samples}\x1b[6n\x1b[2K" if self.is_awaited else ""

    def is_failed_by(self, line: int, column: int) -> bool:
        """Whether this report of the cursor's place shows that a sign was drawn too wide."""
        if not (self.is_awaited and line == _TEST_LINE):
            return False
        self.is_awaited = False
        return column > len(self._samples) + 1


@cache
def glyphs(encoding: str) -> list[str]:
    """The glyph for each code. There are no control codes, so a toy cannot command the terminal."""
    return [
        glyph if glyph.encode(encoding, "ignore") else _stand_in(glyph)
        for glyph in codepage.decode(bytes(range(256)))
    ]


def _stand_in(glyph: str) -> str:
    """An ASCII character to use where the terminal lacks the glyph."""
    if glyph in _STAND_INS:
        return _STAND_INS[glyph]
    if "─" <= glyph <= "▟":  # This range holds the corners and junctions, and then the blocks.
        return "+" if glyph < "▀" else "#"
    letter = unicodedata.normalize("NFKD", glyph)[0]
    return letter if letter.isascii() else "?"
