"""Finds what is new in the screen's words, for a screen reader to say."""

import re

from retrotoys.pc.declared import Line
from retrotoys.pc.machine import SECOND

_STILL_FOR = SECOND * 3 // 10  # A screen that is being painted is left to finish.
_LONGEST_WAIT = 2 * SECOND


class Announcer:
    def __init__(self) -> None:
        self.due: int | None = None
        self._lines: list[Line] = []
        self._said: list[str] = []
        self._first_change = 0
        self._was_asked = False

    def note_input(self) -> None:
        self._was_asked = True

    def news(self, lines: list[Line], now: int) -> str:
        if lines != self._lines:
            self._lines = lines
            if self.due is None:
                self._first_change = now
            self.due = min(now + _STILL_FOR, self._first_change + _LONGEST_WAIT)
        if self.due is None or now < self.due:
            return ""
        before, self._said = self._said, [sentence(line) for line in lines]
        was_asked, self._was_asked, self.due = self._was_asked, False, None
        new = [phrase for phrase in self._said if phrase not in before]
        # One figure that changes by itself is a clock, which would drown all else.
        is_tick = len(new) == 1 and _without_figures(new[0]) in map(_without_figures, before)
        return "" if is_tick and not was_asked else "\n".join(new)


def sentence(line: Line) -> str:
    return line if isinstance(line, str) else ", ".join(filter(None, line))


def _without_figures(phrase: str) -> str:
    return re.sub(r"\s*\d+", "", phrase)
