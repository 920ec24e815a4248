"""Turns what a terminal sends into the PC's keys, mouse events, and commands for the host."""

import re
from typing import NamedTuple

from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

from retrotoys.host.live.controls import Paste
from retrotoys.host.live.host_keys import Command
from retrotoys.host.live.mouse import PointerAction, Wheel
from retrotoys.host.terminal.accidents import Flood, Focus
from retrotoys.host.terminal.sequences import Sequences
from retrotoys.pc.keyboard import BLUR, BREAK, FUNCTION_KEYS, NUDGE, Key


class MouseReport(NamedTuple):
    action: PointerAction
    line: int  # The terminal counts its lines and columns from 1.
    column: int


class CursorReport(NamedTuple):
    """The terminal's answer when it is asked where its cursor is."""

    line: int
    column: int


Meaning = Key | Paste | Command | MouseReport | Wheel | CursorReport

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
    Keys.Insert: "Ins",
    Keys.Delete: "Del",
} | {Keys(name.lower()): name for name in FUNCTION_KEYS}
_COMMANDS: dict[str, Command | Key] = {
    Keys.ControlC: Key(BREAK),
    Keys.ControlZ: Command.SUSPEND,
    Keys.ControlL: Command.REDRAW,
    Keys.ControlR: Command.OTHER_ROW,
}
_WITH_ALT = {f"\x1b{number % 10}": name for number, name in enumerate(FUNCTION_KEYS, 1)}
_CONTROL_ALT_Q = "\x1b\x11"
_FOCUS_GAINED, _FOCUS_LOST = "\x1b[I", "\x1b[O"
_CURSOR_REPORT = re.compile(r"\x1b\[(\d+);(\d+)R")
# Text beyond 255 characters is more than any line takes, so it is cut before the slow parser.
_LONG_RUN = re.compile(r"([^\x1b\x03\x1a]{255})[^\x1b\x03\x1a]+")
_MOVED, _WHEEL, _SHIFT_ALT_CONTROL = 32, 64, 4 | 8 | 16  # These are bits of a mouse report.
_PRESSES: dict[int, PointerAction] = {0: "press", 2: "menu"}  # These are the left and the right.

# A held key repeats at intervals between these two, in seconds. A finger is slower, and keys
# that a slow connection has bunched together are faster.
_REPEATS_APART = 0.01, 0.055


class Keyboard:
    def __init__(self) -> None:
        self._sequences, self._flood, self._focus = Sequences(), Flood(), Focus()
        self._pressed_at = float("-inf")
        self._last_key, self._times, self._held = "", 0, False

    @property
    def due(self) -> float | None:
        """When to call `translate` again, even if nothing has come."""
        dues = self._sequences.due, self._flood.due
        return min((due for due in dues if due is not None), default=None)

    def translate(self, text: str, now: float) -> list[Meaning]:
        """Call it with empty text when a read found nothing, so that time-outs can run."""
        if not text:
            self._flood.note_silence(now)
        meanings = []
        for press in self._sequences.feed(_LONG_RUN.sub(r"\1", text), now):
            meaning = self._meaning(press, now)
            if meaning is not None and (not _is_a_press(meaning) or self._flood.admits(now)):
                meanings.append(meaning)
        return meanings

    def _meaning(self, press: KeyPress, now: float) -> Meaning | None:
        if not isinstance(press.key, Keys):
            return self._key(press.key, now) if press.key.isprintable() else NUDGE
        if press.key is Keys.BracketedPaste:
            return Paste(press.data)
        if press.data == _FOCUS_LOST:
            self._focus.lose()
            return BLUR
        if press.data == _FOCUS_GAINED:
            self._focus.gain(now)
            return None
        if report := _CURSOR_REPORT.fullmatch(press.data):
            return CursorReport(int(report[1]), int(report[2]))
        if press.key is Keys.Escape and len(press.data) > 1:
            if press.data in _WITH_ALT:
                return self._key(_WITH_ALT[press.data], now)
            return Command.END_KIOSK if press.data == _CONTROL_ALT_Q else NUDGE
        if press.key is Keys.Vt100MouseEvent:
            return self._mouse(press.data[2:], now)
        if press.key in _COMMANDS:
            return _COMMANDS[press.key]
        if press.key in _NAMED:
            return self._key(_NAMED[press.key], now)
        return NUDGE

    def _key(self, name: str, now: float) -> Key:
        """A terminal reports no releases, so a key counts as held from its third quick press."""
        self._focus.note_key()
        gap, self._pressed_at = now - self._pressed_at, now
        self._times = self._times + 1 if name == self._last_key else 1
        shortest, longest = _REPEATS_APART
        self._held = self._times > 2 and gap < longest and (self._held or gap > shortest)
        self._last_key = name
        return Key(name, held=self._held)

    def _mouse(self, report: str, now: float) -> MouseReport | Wheel | None:
        if (numbers := _numbers_in(report)) is None:
            return None
        code, column, line = numbers
        code &= ~_SHIFT_ALT_CONTROL
        if code in (_WHEEL, _WHEEL + 1):
            return Wheel("PgUp" if code == _WHEEL else "PgDn")
        if _MOVED <= code < _WHEEL:
            return MouseReport("move", line, column)
        # Only the newest form of report says which button was released.
        is_release = report[0] == "<" and report[-1] == "m"
        if code == 3 or (code == 0 and is_release):
            return MouseReport("release", line, column)
        if is_release or code not in _PRESSES:
            return None
        action = "move" if self._focus.swallows_click(now) else _PRESSES[code]
        return MouseReport(action, line, column)


def _is_a_press(meaning: Meaning) -> bool:
    """Whether it counts towards a flood. Ctrl+C does not, so that it always gets through."""
    is_button = isinstance(meaning, MouseReport) and meaning.action != "move"
    return is_button or (isinstance(meaning, Key) and meaning != BREAK)


def _numbers_in(report: str) -> tuple[int, int, int] | None:
    """The button's code, the column and the line, from any of a report's three forms."""
    if report[0] == "M":
        code, column, line = ((ord(character) & 0xFF) - 32 for character in report[1:])
        return code, column, line
    if found := re.fullmatch(r"(<?)(\d{1,5});(\d{1,5});(\d{1,5})[Mm]", report):
        return int(found[2]) - (0 if found[1] else 32), int(found[3]), int(found[4])
    return None
