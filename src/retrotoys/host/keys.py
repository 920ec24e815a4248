"""Turns SDL's keyboard events into the PC's keys, and into commands for the host."""

from collections.abc import Iterator
from enum import Enum, auto

from retrotoys.host.sdl import pygame
from retrotoys.pc.keyboard import Key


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


def start_keyboard() -> None:
    pygame.key.start_text_input()
    # Text repeats by itself, but pygame drops the system's other repeats. These are the XT's rates.
    pygame.key.set_repeat(500, 100)


class Keyboard:
    """Named keys come from KEYDOWN and characters from TEXTINPUT, which knows every layout."""

    def __init__(self) -> None:
        self._down: dict[int, Key | None] = {}  # by scancode: what holding the key repeats
        self._latest: int | None = None  # the scancode that text would come from
        self._fresh = False  # it has typed nothing yet
        self._swallow = False  # it was a command, so its text is nobody's

    def translate(self, events: list[pygame.Event]) -> Iterator[Key | Command]:
        kinds = (pygame.KEYDOWN, pygame.KEYUP, pygame.TEXTINPUT)
        events = [event for event in events if event.type in kinds]
        for event, following in zip(events, [*events[1:], None], strict=False):
            if event.type == pygame.TEXTINPUT:
                yield from self._typed(event.text)
            elif event.type == pygame.KEYUP:
                self._down.pop(event.scancode, None)
            elif event.scancode in self._down:
                if repeat := self._down[event.scancode]:
                    yield repeat
            else:
                types = following is not None and following.type == pygame.TEXTINPUT
                if meaning := self._pressed(event, types):
                    yield meaning

    def _pressed(self, event: pygame.Event, types: bool) -> Key | Command | None:
        meaning = _meaning(event, types)
        repeats = isinstance(meaning, Key) and meaning not in _ONCE_A_PRESS
        self._down[event.scancode] = Key(str(meaning), held=True) if repeats else None
        self._latest, self._fresh, self._swallow = event.scancode, True, meaning is not None
        return meaning

    def _typed(self, text: str) -> Iterator[Key]:
        source = self._latest if self._latest in self._down else None
        held, self._fresh = source is not None and not self._fresh, False
        if source is None:  # from an input method
            yield from (Key(character) for character in text if character.isprintable())
        elif not self._swallow:
            yield from (Key(c, _TOP_ROW.get(source), held) for c in text if c.isprintable())


def _meaning(event: pygame.Event, types: bool) -> Key | Command | None:
    """What a key does apart from typing. `types` tells that text came with it."""
    left_alt, control = event.mod & pygame.KMOD_LALT, event.mod & pygame.KMOD_CTRL
    name = _NAMED.get(event.key)
    if event.key == pygame.K_F11 or (name == "Enter" and event.mod & pygame.KMOD_ALT):
        return Command.FULLSCREEN
    if event.key == pygame.K_F12:
        return Command.SCREENSHOT
    if control and left_alt and event.key == pygame.K_q:
        return Command.END_KIOSK
    if (control and event.key == pygame.K_c and not types) or (left_alt and name == "F4"):
        return Command.CLOSE
    if left_alt and not control and event.scancode in _TOP_ROW:
        return Key(f"F{_TOP_ROW[event.scancode] or 10}")
    if left_alt and name == "Tab":
        return None
    # SDL can be wrong about Num Lock, and a Mac has none. Whether the key typed is the truth.
    if event.scancode in _KEYPAD:
        return None if types else Key(_KEYPAD[event.scancode])
    return Key(name) if name else None
