"""Turns what a terminal sends into the PC's keys, the mouse's doings, and commands for the host."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from typing import Literal, NamedTuple

from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

from retrotoys.host.mouse import Wheel
from retrotoys.pc.keyboard import BLUR, FUNCTION_KEYS, NUDGE, Key


class Command(Enum):
    CLOSE = auto()
    END_KIOSK = auto()
    SUSPEND = auto()
    REDRAW = auto()
    OTHER_ROW = auto()


class MouseReport(NamedTuple):
    action: Literal["move", "press", "release"]
    line: int  # the terminal's, from 1
    column: int


Meaning = Key | Command | MouseReport | Wheel

_NAMED: dict[str, str] = {
    Keys.ControlM: "Enter",
    Keys.ControlJ: "Enter",
    Keys.Escape: "Esc",
    Keys.ControlH: "Backspace",
    Keys.ControlI: "Tab",
    Keys.Up: "Up",
    Keys.Down: "Down",
    Keys.Left: "Left",
    Keys.Right: "Right",
    Keys.Home: "Home",
    Keys.End: "End",
    Keys.PageUp: "PgUp",
    Keys.PageDown: "PgDn",
} | {Keys(name.lower()): name for name in FUNCTION_KEYS}
_COMMANDS: dict[str, Command] = {
    Keys.ControlC: Command.CLOSE,
    Keys.ControlZ: Command.SUSPEND,
    Keys.ControlL: Command.REDRAW,
    Keys.ControlR: Command.OTHER_ROW,
}
# These toggle something, so a repeat would undo the press.
_ONCE_A_PRESS = {"Esc", *FUNCTION_KEYS}
_WHOLE_SEQUENCE = re.compile(r"\[(\[.|[ -?]*[$@-Z\\-~])|O.")  # rxvt ends some with $
_FOCUS_LOST = "[O"
_MOVED, _WHEEL, _SHIFT_ALT_CONTROL = 32, 64, 4 | 8 | 16  # bits of a mouse report

# In seconds.
_STRAGGLERS_WITHIN = 0.5
_REPEATS_APART = 0.01, 0.055  # faster than a finger, but not keys that a slow line has bunched
_A_PAGE_TAKES = 0.25


class Keyboard:
    """prompt_toolkit spells out a sequence that it does not know, which must not pass for keys."""

    def __init__(self) -> None:
        self._sequence = ""  # what has followed Esc so far
        self._heard_at = self._pressed_at = self._turned_at = float("-inf")
        self._last_key, self._times, self._held = "", 0, False

    def translate(self, presses: list[KeyPress], now: float) -> Iterator[Meaning]:
        if now - self._heard_at > _STRAGGLERS_WITHIN:
            self._sequence = ""
        after_escape = False
        for press, following in zip(presses, [*presses[1:], None], strict=False):
            self._heard_at = now
            meaning: Meaning | None = None
            if isinstance(press.key, Keys):
                self._sequence = ""
            if self._sequence:
                meaning = self._go_on(press.data)
            elif after_escape:
                meaning, after_escape = self._with_alt(press, now), False
            elif press.key is Keys.Escape and following and not following.data.startswith("\x1b"):
                after_escape = True  # it stands for Alt, or opens a sequence
            else:
                meaning = self._alone(press, now)
            if meaning is not None:
                yield meaning

    def _go_on(self, character: str) -> Key | None:
        self._sequence += character
        if not _WHOLE_SEQUENCE.fullmatch(self._sequence):
            return None
        sequence, self._sequence = self._sequence, ""
        return BLUR if sequence == _FOCUS_LOST else None

    def _with_alt(self, press: KeyPress, now: float) -> Meaning | None:
        if press.key in ("[", "O"):
            self._sequence = press.data
            return None
        if press.key in tuple("1234567890"):
            return self._key(f"F{int(press.data) or 10}", now)
        return Command.END_KIOSK if press.key is Keys.ControlQ else NUDGE

    def _alone(self, press: KeyPress, now: float) -> Meaning | None:
        if press.key is Keys.Vt100MouseEvent:
            return self._mouse(press.data[2:], now)
        if press.key in _COMMANDS:
            return _COMMANDS[press.key]
        if press.key in _NAMED:
            return self._key(_NAMED[press.key], now)
        # A paste is one of the library's keys too.
        if isinstance(press.key, Keys) or not press.key.isprintable():
            return NUDGE
        return self._key(press.key, now)

    def _key(self, name: str, now: float) -> Key | None:
        """A terminal tells of no release. A key is held once it comes a third time, and fast."""
        gap, self._pressed_at = now - self._pressed_at, now
        self._times = self._times + 1 if name == self._last_key else 1
        shortest, longest = _REPEATS_APART
        self._held = self._times > 2 and gap < longest and (self._held or gap > shortest)
        self._last_key = name
        return None if self._held and name in _ONCE_A_PRESS else Key(name, held=self._held)

    def _mouse(self, report: str, now: float) -> MouseReport | Wheel | None:
        if (numbers := _numbers_in(report)) is None:
            return None
        code, column, line = numbers
        code &= ~_SHIFT_ALT_CONTROL
        if code in (_WHEEL, _WHEEL + 1) and now - self._turned_at >= _A_PAGE_TAKES:
            self._turned_at = now
            return Wheel("PgUp" if code == _WHEEL else "PgDn")
        if _MOVED <= code < _WHEEL:
            return MouseReport("move", line, column)
        # Only the newest form says which button has come up.
        if code == 3 or (code == 0 and report[0] == "<" and report[-1] == "m"):
            return MouseReport("release", line, column)
        return MouseReport("press", line, column) if code == 0 else None


def _numbers_in(report: str) -> tuple[int, int, int] | None:
    """The button's code, the column and the line, from any of a report's three forms."""
    if report[0] == "M":
        code, column, line = ((ord(character) & 0xFF) - 32 for character in report[1:])
        return code, column, line
    if found := re.fullmatch(r"(<?)(\d{1,5});(\d{1,5});(\d{1,5})[Mm]", report):
        return int(found[2]) - (0 if found[1] else 32), int(found[3]), int(found[4])
    return None
