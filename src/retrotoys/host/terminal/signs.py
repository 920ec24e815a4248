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
# One each of the frames, the suits and Latin-1, which terminals widen by different rules. No byte
# of their UTF-8 opens a control string in a terminal that reads it as Latin-1.
_SAMPLES = "─♠·"
_TEST_LINE = 2  # a report from line 1 looks like F3 with Shift


def encoding_of(environment: Mapping[str, str]) -> str:
    """The terminal's, by the locale. Python would turn the C locale into UTF-8."""
    # As it does so it sets LC_CTYPE, which then says nothing of the user's choice.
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
        """What to send."""
        self.is_awaited = bool(self._samples)
        return f"\x1b[{_TEST_LINE};1H{self._samples}\x1b[6n\x1b[2K" if self.is_awaited else ""

    def is_failed_by(self, line: int, column: int) -> bool:
        """Takes a report of the cursor's place."""
        if not (self.is_awaited and line == _TEST_LINE):
            return False
        self.is_awaited = False
        return column > len(self._samples) + 1


@cache
def glyphs(encoding: str) -> list[str]:
    """What to send for each code. None is a control code, so a toy cannot command the terminal."""
    return [
        glyph if glyph.encode(encoding, "ignore") else _stand_in(glyph)
        for glyph in codepage.decode(bytes(range(256)))
    ]


def _stand_in(glyph: str) -> str:
    """For a terminal whose character set lacks it."""
    if glyph in _STAND_INS:
        return _STAND_INS[glyph]
    if "─" <= glyph <= "▟":  # corners and junctions, then blocks
        return "+" if glyph < "▀" else "#"
    letter = unicodedata.normalize("NFKD", glyph)[0]
    return letter if letter.isascii() else "?"
