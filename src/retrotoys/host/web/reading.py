"""The screen as words: for the labels of buttons, for a small display and for a screen reader."""

import re
from collections.abc import Iterable

from retrotoys.pc.machine import SECOND
from retrotoys.pc.video import Video

# Lines, blocks, pips and pointers draw a picture, and are only noise when they are read out.
_PICTURES = re.compile(r"[\u2500-\u25ff•∙·\xa0]|[=*_-]{2,}")
_LEGEND = re.compile(r"\w+=")  # Its button says it already.
_SENTENCE = re.compile(r"(\S+ ){4}|\S+ .*[.?!]$")  # It is long, or it has a stop.
_WRAPPED = re.compile(r"(?m)^(.{32,}([^\W\d]|,))\n(?=.)")  # Such a line goes on in the next.
_TALLEST_BUTTON = 3  # A taller spot is a picture, whose words belong to its own button.
_STILL_FOR = SECOND * 3 // 10  # A screen that is being painted is left to finish.
_LONGEST_WAIT = 2 * SECOND


def phrases(rows: Iterable[str]) -> list[str]:
    """The runs of words, in reading order."""
    parts = (part for row in rows for part in re.split("  +", _PICTURES.sub("  ", row)))
    return [part.strip() for part in parts if re.search(r"[^\W_]|[♠♥♦♣←→↑↓]", part)]


def caption(video: Video, rows: list[str]) -> str:
    """The sentences above the status line, since a phone shows 80 columns too small to read."""
    if video.columns < 80:
        return ""
    rows = list(rows)
    for spot in (spot for spot in video.spots if spot.height > _TALLEST_BUTTON):
        left, right = spot.column - 1, spot.columns.stop - 1
        for row in spot.rows:
            rows[row - 1] = rows[row - 1][:left].ljust(right) + rows[row - 1][right:]
    lines = ([each for each in phrases([row]) if not _LEGEND.match(each)] for row in rows[:-1])
    prose = (" ".join(line) if any(map(_SENTENCE.match, line)) else "" for line in lines)
    return "\n".join(filter(None, _WRAPPED.sub(r"\1 ", "\n".join(prose)).splitlines()))


class Announcer:
    """Finds what is new on the screen, for a screen reader to say."""

    def __init__(self) -> None:
        self.due: int | None = None
        self._rows: list[str] = []
        self._said: list[str] = []
        self._first_change = 0
        self._was_asked = False

    def note_input(self) -> None:
        self._was_asked = True

    def news(self, rows: list[str], now: int) -> str:
        if rows != self._rows:
            self._rows = rows
            if self.due is None:
                self._first_change = now
            self.due = min(now + _STILL_FOR, self._first_change + _LONGEST_WAIT)
        if self.due is None or now < self.due:
            return ""
        before, self._said = self._said, phrases(rows)
        was_asked, self._was_asked, self.due = self._was_asked, False, None
        new = [phrase for phrase in self._said if phrase not in before]
        # One figure that changes by itself is a clock, which would drown all else.
        is_tick = len(new) == 1 and _without_figures(new[0]) in map(_without_figures, before)
        return "" if is_tick and not was_asked else "\n".join(new)


def _without_figures(phrase: str) -> str:
    return re.sub(r"\s*\d+", "", phrase)
