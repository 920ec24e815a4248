"""A keyboard on the screen, for someone who is using a mouse, a finger or a gamepad."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from itertools import pairwise
from typing import Self

from retrotoys.pc import PC, Key
from retrotoys.pc.keyboard import NUDGE
from retrotoys.pc.overlay import Overlay
from retrotoys.toys.common.text import SINGLE, frame

_SHOW_KEYPAD = "Keyboard"  # A click that meets no other spot sends this key.
_LETTERS = ("ABCDEFGHIJKLM", "NOPQRSTUVWXYZ", "1234567890.-'")
_DIGITS = ("1234567890",)
_CONTROLS = {"Esc": "GO BACK", " ": "SPACE", "Backspace": "DELETE", "Enter": "ENTER"}
_KEY_ROWS = 3
_FIRST_MESSAGE_ROW = 21  # From this row down, a game may write an error above its prompt.
_LOWEST_TO_COVER = 23  # The rows below this hold legends.


class Keypad:
    """A keyboard that `key` draws while the player is pointing. Use it in a `with` block.

    It starts at row `top`, or else keeps clear of the cursor. It has 12 rows, or 6 with `digits`.
    """

    def __init__(self, pc: PC, *, digits: bool = False, top: int | None = None) -> None:
        self._pc, self._overlay = pc, Overlay(pc)
        controls = [key for key in _CONTROLS if key != " " or not digits]
        self._lines: list[Sequence[str]] = [*(_DIGITS if digits else _LETTERS), controls]
        height = _KEY_ROWS * len(self._lines)
        top = _clear_of(self._overlay.cursor_row, height) if top is None else top
        self._rows = range(top, top + height)
        self._stack = ExitStack()

    def __enter__(self) -> Self:
        self._stack.callback(self._pc.spot, self._overlay.background_key)
        self._stack.callback(self._overlay.hide)
        self._stack.enter_context(self._pc.on_keys({NUDGE: self._follow_input}))
        return self

    def __exit__(self, *exception: object) -> None:
        self._stack.close()

    async def key(self) -> Key:
        """The next key, from either keyboard."""
        while True:
            self._follow_input()
            key = await self._pc.key()
            # The keypad is hidden while the toy writes.
            self._overlay.hide()
            if key != _SHOW_KEYPAD:
                return key

    def _follow_input(self) -> None:
        self._overlay.hide()
        self._pc.spot(None if self._pc.pointing else _SHOW_KEYPAD)
        if self._pc.pointing:
            self._overlay.show(self._rows, self._draw)

    def _draw(self) -> None:
        pc, unit = self._pc, 3 * self._pc.columns // 40
        for row in self._rows:
            pc.write(row, 1, " " * pc.columns, 0x07)
        span = unit * len(self._lines[0])
        left = (pc.columns - span) // 2 + 1
        for top, line in zip(self._rows[::_KEY_ROWS], self._lines, strict=True):
            edges = [left + span * number // len(line) for number in range(len(line) + 1)]
            for key, (column, end) in zip(line, pairwise(edges), strict=True):
                width = end - column
                self._draw_key(top, column, width, key)
                is_enter, rapid = key == "Enter", key not in ("Enter", "Esc")
                pc.spot(key, top, column, width, _KEY_ROWS, first=is_enter, rapid=rapid)

    def _draw_key(self, top: int, left: int, width: int, key: str) -> None:
        pc, label = self._pc, _CONTROLS.get(key, key)
        if pc.in_graphics:
            x, y, colour = 8 * (left - 1), 8 * (top - 1), 1 if key == "Enter" else 3
            colour = 1 if pc.columns == 80 else colour  # 640x200 has only one colour.
            pc.box(x + 1, y + 2, x + 8 * width - 2, y + 8 * _KEY_ROWS - 3, colour, fill=True)
            pc.write(top + 1, left + (width - len(label)) // 2, label, colour << 4)
        elif pc.mono or pc.columns == 40:
            width -= 1 if pc.mono else 0
            frame(pc, top, left, _KEY_ROWS, width, 0x07, SINGLE)
            pc.write(top + 1, left + 1, label.center(width - 2), 0x0F)
        else:
            colour = 2 if key == "Enter" else 7
            pc.write(top, left, "▄" * (width - 1), colour)
            pc.write(top + 1, left, label.center(width - 1), colour << 4)
            pc.write(top + 2, left, "▀" * (width - 1), colour)


async def read_line(
    pc: PC,
    prompt: str = "",
    *,
    limit: int = 255,
    accept: Callable[[Key, str], str] | None = None,
    digits: bool = False,
    top: int | None = None,
) -> str:
    """Reads a line as `pc.input` does, with a `Keypad`."""
    with Keypad(pc, digits=digits, top=top) as keypad:
        return await pc.input(prompt, limit=limit, accept=accept, keys=keypad.key)


def _clear_of(cursor: int, height: int) -> int:
    """Chooses a top row that keeps the keypad below the cursor or, failing that, above it."""
    if cursor + 1 + height <= _LOWEST_TO_COVER:
        return cursor + 2
    if cursor <= height:
        return cursor + 1
    return max(min(cursor - 1, _FIRST_MESSAGE_ROW) - height, 1)
