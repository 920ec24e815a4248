"""A keyboard on the screen, for someone who is using a mouse, a finger or a gamepad."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from itertools import pairwise
from typing import Self

from retrotoys.pc import PC, Choice, Key
from retrotoys.pc.keyboard import NUDGE, SHOW_KEYS
from retrotoys.pc.overlay import Overlay
from retrotoys.toys.common.look import BAR_ROW, BLACK, BLUE, button
from retrotoys.toys.common.text import SINGLE, frame

_SHOW_KEYPAD = Choice(SHOW_KEYS, "Show the keys", "move")  # It is for a click on no other spot.
_LETTERS = ("ABCDEFGHIJKLM", "NOPQRSTUVWXYZ", "1234567890.-'")
_DIGITS = ("1234567890",)
_CONTROLS = {"Esc": "Go back", " ": "Space", "Backspace": "Delete", "Enter": "Enter"}
_KEY_ROWS = 3
_FIRST_MESSAGE_ROW = 21  # From this row down, a game may write an error above its prompt.


class Keypad:
    """A keyboard that `key` draws while the player is pointing. Use it in a `with` block.

    It starts at row `top`, or else keeps clear of the cursor. It has 12 rows, or 6 with `digits`.
    Above a page's bar it stands on the page's blue, and leaves Enter and Back to the bar.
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
        self._stack.callback(self._overlay.restore_background)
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
            if key != _SHOW_KEYPAD.key:
                return key

    def _follow_input(self) -> None:
        self._overlay.hide()
        if self._pc.pointing:
            self._pc.spot(None)
            self._overlay.show(self._rows, self._draw)
        else:
            self._pc.offer(_SHOW_KEYPAD)

    def _draw(self) -> None:
        pc, unit = self._pc, 3 * self._pc.columns // 40
        in_bar = [spot.key for spot in pc.spots if spot.row == BAR_ROW >= self._rows.stop]
        ground = BLUE if "Enter" in in_bar and not pc.mono else BLACK
        for row in self._rows:
            pc.write(row, 1, " " * pc.columns, ground << 4 | 7)
        for top, keys in zip(self._rows[::_KEY_ROWS], self._lines, strict=True):
            line = [key for key in keys if key not in _CONTROLS or key not in in_bar]
            span = unit * len(self._lines[0]) * len(line) // len(keys)
            left = (pc.columns - span) // 2 + 1
            edges = [left + span * number // len(line) for number in range(len(line) + 1)]
            for key, (column, end) in zip(line, pairwise(edges), strict=True):
                self._draw_key(key, top, column, end - column, ground)

    def _draw_key(self, key: str, top: int, left: int, width: int, ground: int) -> None:
        choice = Choice(key, _CONTROLS.get(key, key), "move")
        pc, text, area = self._pc, choice.label.upper(), (top, left, width, _KEY_ROWS)
        if pc.columns == 40 and not pc.in_graphics:  # There is no room for a gap between keys.
            frame(pc, top, left, _KEY_ROWS, width, 0x07, SINGLE)
            pc.write(top + 1, left + 1, text.center(width - 2), 0x0F)
        else:
            button(pc, choice, top, left, width - (pc.columns == 80), text, ground=ground)
        pc.spot(None, *area)  # The key's spot takes in the gap, for a finger.
        pc.offer(choice, area, first=key == "Enter", rapid=key not in ("Enter", "Esc"))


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
        return await pc.input(prompt, limit=limit, accept=accept, keys=keypad.key, digits=digits)


def _clear_of(cursor: int, height: int) -> int:
    """Chooses a top row that keeps the keypad below the cursor or, failing that, above it."""
    if cursor + 1 + height < BAR_ROW:
        return cursor + 2
    if cursor <= height:
        return cursor + 1
    return max(min(cursor - 1, _FIRST_MESSAGE_ROW) - height, 1)
