"""Turns SDL's keyboard events into the PC's keys, and into commands for the host."""

import sys
from collections.abc import Callable, Iterator

from retrotoys.host.live.host_keys import Command
from retrotoys.host.window.sdl import pygame
from retrotoys.pc.keyboard import BREAK, Key
from retrotoys.pc.machine import SECOND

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
    pygame.K_INSERT: "Ins",
    pygame.K_DELETE: "Del",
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
    pygame.KSCAN_KP_0: "Ins",
    pygame.KSCAN_KP_PERIOD: "Del",
}
_TOP_ROW = {pygame.KSCAN_1 + index: (index + 1) % 10 for index in range(10)}
_LETTERS = {pygame.KSCAN_A + index: chr(ord("A") + index) for index in range(26)}
_MODIFIERS = range(pygame.KSCAN_LCTRL, pygame.KSCAN_RGUI + 1)
# The IBM XT's keyboard repeats at these rates.
_REPEAT_DELAY, _REPEAT_INTERVAL = SECOND // 2, SECOND // 10


class Keyboard:
    """Named keys come from KEYDOWN and characters from TEXTINPUT, which knows every layout.

    Text repeats by itself, and named keys repeat here. pygame's own repeat runs on a thread, which
    would go on pressing Enter while a slow disk kept us from seeing it released.
    """

    def __init__(self, keys_repeat: Callable[[], bool] = lambda: True) -> None:
        """`keys_repeat` tells whether the user has left the desktop's key repeat on."""
        self._keys_repeat = keys_repeat
        self.repeat_due: int | None = None
        self._down: pygame.Event | None = None  # The latest press is kept until its release.
        self._meaning: Key | Command | None = None  # A key that has a meaning types nothing.
        self._has_typed = False

    def translate(self, events: list[pygame.Event], now: int) -> Iterator[Key | Command]:
        kinds = (pygame.KEYDOWN, pygame.KEYUP, pygame.TEXTINPUT)
        events = [event for event in events if event.type in kinds]
        for event, following in zip(events, [*events[1:], None], strict=False):
            if event.type == pygame.TEXTINPUT:
                yield from self._typed(event.text)
            elif event.type == pygame.KEYUP:
                if self._down and event.scancode == self._down.scancode:
                    self._down = self._meaning = self.repeat_due = None
            elif event.scancode not in _MODIFIERS:
                types = following is not None and following.type == pygame.TEXTINPUT
                meaning = self._meaning = _meaning(event, types)
                self._down, self._has_typed = event, False
                repeats = isinstance(meaning, Key) and meaning != BREAK
                self.repeat_due = now + _REPEAT_DELAY if repeats else None
                if meaning:
                    yield meaning
        if self.repeat_due is not None and self.repeat_due <= now:
            self.repeat_due = None
            if self._keys_repeat():
                self.repeat_due = now + _REPEAT_INTERVAL
                yield Key(str(self._meaning), held=True)

    def _typed(self, text: str) -> Iterator[Key]:
        down = self._down
        if self._meaning is not None or (down and _is_shortcut(down, text)):
            return
        # With no key down, the text is from an input method.
        scancode = down.scancode if down else 0
        digit, place = _TOP_ROW.get(scancode), _LETTERS.get(scancode, "")
        held, self._has_typed = down is not None and self._has_typed, True
        for letter in filter(str.isprintable, text):
            yield Key(letter, digit, held, place=place)
            digit, place = None, ""  # One press is one command, even if it types two letters.


def _is_shortcut(press: pygame.Event, text: str) -> bool:
    """Whether a press is a desktop shortcut. AltGr, or a Mac's Option, types a letter instead."""
    is_its_own_text = press.key <= sys.maxunicode and text.lower() == chr(press.key)
    plain_left_alt = press.mod & pygame.KMOD_LALT and not press.mod & pygame.KMOD_CTRL
    if press.mod & pygame.KMOD_GUI or (plain_left_alt and sys.platform != "darwin"):
        return True
    return bool(press.mod & pygame.KMOD_ALT) and is_its_own_text


def _meaning(event: pygame.Event, types: bool) -> Key | Command | None:
    """What a key does apart from typing. `types` tells that text came with it."""
    left_alt, control = event.mod & pygame.KMOD_LALT, event.mod & pygame.KMOD_CTRL
    alt, name = event.mod & pygame.KMOD_ALT, _NAMED.get(event.key)
    mac_command = sys.platform == "darwin" and event.mod & pygame.KMOD_GUI
    command_f = mac_command and _letter(event) == "f"
    if event.key == pygame.K_F11 or (name == "Enter" and alt) or command_f:
        return Command.FULLSCREEN
    if event.key == pygame.K_F12:
        return Command.SCREENSHOT
    if control and left_alt and _letter(event) == "q":
        return Command.END_KIOSK
    if left_alt and name == "F4":
        return Command.CLOSE
    # On Windows, AltGr is Ctrl and right Alt.
    if control and not alt and _letter(event) == "c":
        return Key(BREAK)
    shift_insert = name == "Ins" and event.mod & pygame.KMOD_SHIFT
    if shift_insert or (((control and not alt) or mac_command) and _letter(event) == "v"):
        return Command.PASTE
    if left_alt and not control and event.scancode in _TOP_ROW:
        return Key(f"F{_TOP_ROW[event.scancode] or 10}")
    if left_alt and name == "Tab":
        return None
    # SDL can be wrong about Num Lock, and a Mac has none, so go by whether the key typed.
    if event.scancode in _KEYPAD:
        return None if types else Key(_KEYPAD[event.scancode])
    return Key(name) if name else None


def _letter(event: pygame.Event) -> str:
    """The letter in a shortcut. A key that has no Latin letter goes by its place."""
    if event.key < 128 and chr(event.key).isalpha():
        return chr(event.key)
    return _LETTERS.get(event.scancode, "").lower()
