"""Turns SDL's keyboard events into the PC's keys, and into commands for the host."""

from collections.abc import Iterator
from enum import Enum, auto

from retrotoys.host.window.sdl import pygame
from retrotoys.pc.keyboard import Key
from retrotoys.pc.machine import SECOND


class Command(Enum):
    FULLSCREEN = auto()
    SCREENSHOT = auto()
    CLOSE = auto()
    END_KIOSK = auto()


_NAMED = {
    pygame.K_RETURN: "Enter",
    pygame.K_KP_ENTER: "Enter",
    pygame.K_ESCAPE: "Esc",
    pygame.K_BACKSPACE: "Backspace",
    pygame.K_TAB: "Tab",
    pygame.K_UP: "Up",
    pygame.K_DOWN: "Down",
    pygame.K_LEFT: "Left",
    pygame.K_RIGHT: "Right",
    pygame.K_HOME: "Home",
    pygame.K_END: "End",
    pygame.K_PAGEUP: "PgUp",
    pygame.K_PAGEDOWN: "PgDn",
} | {pygame.K_F1 + index: f"F{index + 1}" for index in range(10)}
_KEYPAD = {
    pygame.KSCAN_KP_8: "Up",
    pygame.KSCAN_KP_2: "Down",
    pygame.KSCAN_KP_4: "Left",
    pygame.KSCAN_KP_6: "Right",
    pygame.KSCAN_KP_7: "Home",
    pygame.KSCAN_KP_1: "End",
    pygame.KSCAN_KP_9: "PgUp",
    pygame.KSCAN_KP_3: "PgDn",
}
_TOP_ROW = {pygame.KSCAN_1 + index: (index + 1) % 10 for index in range(10)}
# These toggle something, so a repeat would undo the press.
_ONCE_A_PRESS = {"Esc", *(f"F{number}" for number in range(1, 11))}
_MODIFIERS = range(pygame.KSCAN_LCTRL, pygame.KSCAN_RGUI + 1)
# The XT's own.
_REPEAT_DELAY, _REPEAT_INTERVAL = SECOND // 2, SECOND // 10


class Keyboard:
    """Named keys come from KEYDOWN and characters from TEXTINPUT, which knows every layout.

    Text repeats by itself, and named keys repeat here. pygame's own repeat runs on a thread, which
    would go on pressing Enter while a slow disk kept us from seeing it released.
    """

    def __init__(self) -> None:
        self.repeat_due: int | None = None
        self._down: int | None = None  # the scancode of the latest key, until it is released
        self._meaning: Key | Command | None = None  # if it has one, its text is nobody's
        self._has_typed = False

    def translate(self, events: list[pygame.Event], now: int) -> Iterator[Key | Command]:
        kinds = (pygame.KEYDOWN, pygame.KEYUP, pygame.TEXTINPUT)
        events = [event for event in events if event.type in kinds]
        for event, following in zip(events, [*events[1:], None], strict=False):
            if event.type == pygame.TEXTINPUT:
                yield from self._typed(event.text)
            elif event.type == pygame.KEYUP:
                if event.scancode == self._down:
                    self._down = self._meaning = self.repeat_due = None
            elif event.scancode not in _MODIFIERS:
                types = following is not None and following.type == pygame.TEXTINPUT
                meaning = self._meaning = _meaning(event, types)
                self._down, self._has_typed = event.scancode, False
                repeats = isinstance(meaning, Key) and meaning not in _ONCE_A_PRESS
                self.repeat_due = now + _REPEAT_DELAY if repeats else None
                if meaning:
                    yield meaning
        if self.repeat_due is not None and self.repeat_due <= now:
            self.repeat_due = now + _REPEAT_INTERVAL
            yield Key(str(self._meaning), held=True)

    def _typed(self, text: str) -> Iterator[Key]:
        if self._meaning is None:
            # With no key down, the text is from an input method.
            digit = None if self._down is None else _TOP_ROW.get(self._down)
            held, self._has_typed = self._down is not None and self._has_typed, True
            yield from (Key(letter, digit, held) for letter in text if letter.isprintable())


def _meaning(event: pygame.Event, types: bool) -> Key | Command | None:
    """What a key does apart from typing. `types` tells that text came with it."""
    left_alt, control = event.mod & pygame.KMOD_LALT, event.mod & pygame.KMOD_CTRL
    alt, name = event.mod & pygame.KMOD_ALT, _NAMED.get(event.key)
    if event.key == pygame.K_F11 or (name == "Enter" and alt):
        return Command.FULLSCREEN
    if event.key == pygame.K_F12:
        return Command.SCREENSHOT
    if control and left_alt and _letter(event) == "q":
        return Command.END_KIOSK
    # On Windows, AltGr is Ctrl and right Alt.
    if (control and not alt and _letter(event) == "c") or (left_alt and name == "F4"):
        return Command.CLOSE
    if left_alt and not control and event.scancode in _TOP_ROW:
        return Key(f"F{_TOP_ROW[event.scancode] or 10}")
    if left_alt and name == "Tab":
        return None
    # SDL can be wrong about Num Lock, and a Mac has none. Whether the key typed is the truth.
    if event.scancode in _KEYPAD:
        return None if types else Key(_KEYPAD[event.scancode])
    return Key(name) if name else None


def _letter(event: pygame.Event) -> str | None:
    """The letter in a shortcut. A layout that has no Latin letters goes by the key's place."""
    if event.key < 128:
        return chr(event.key)
    return {pygame.KSCAN_C: "c", pygame.KSCAN_Q: "q"}.get(event.scancode)
