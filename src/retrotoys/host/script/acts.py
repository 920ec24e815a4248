"""The script lines that act on a program or let time pass: how they are read and written."""

import re
import sys
import unicodedata
from collections.abc import Callable
from datetime import datetime
from functools import lru_cache

from retrotoys.host.live.controls import (
    Act,
    Choose,
    Click,
    Paste,
    Ready,
    Recorded,
    SetClock,
    Switch,
)
from retrotoys.host.live.pad import Button
from retrotoys.host.script.lines import NOT_UNICODE, ScriptError, checked_length
from retrotoys.pc.keyboard import BLUR, FOR_TRAPS, NAMED_KEYS, NUDGE, Key
from retrotoys.pc.machine import SECOND, micros
from retrotoys.pc.settings import check_setting
from retrotoys.pc.video import ROWS

_KEY_NAMES = {name.lower(): name for name in NAMED_KEYS} | {"space": " "}
_BUTTONS = {button.value.lower(): button for button in Button}
_KEY_AND_PLACE = re.compile(r"(.+)@([0-9a-zA-Z])")
_CODE_POINT = re.compile(r"U\+([0-9A-F]{4,6})")
_NUMBER = re.compile(r"\+?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?", re.ASCII)
_ODD_SPACE = re.compile(r"[\xa0\u2000-\u200a\u202f]")  # Web pages and editors add these.
_BLANK = re.compile(r"\s")
_LONGEST_WAIT = 366 * 24 * 3600
_ON_OR_OFF = {"on": True, "off": False}
_TAKE_NOTHING = ("screen", "state", "spots", "words", "clipboard", "blur", "nudge", "ready")


def split_line(line: str, commands: list[str]) -> tuple[str, str] | None:
    """Returns a line's command and the rest of it, or None for a blank line or a comment."""
    line = line.lstrip()
    if not line or line.startswith("#"):
        return None
    if "\ufffd" in checked_length(line):
        raise ScriptError(NOT_UNICODE)
    line = _ODD_SPACE.sub(" ", unicodedata.normalize("NFC", line))
    word, rest = (*_BLANK.split(line, 1), "")[:2]
    if (command := word.lower()) not in commands:
        raise ScriptError(f"{word[:20]!r} is no command; use {', '.join(commands)}")
    if command in _TAKE_NOTHING:
        if rest.strip():
            raise ScriptError(f"{word} takes nothing after it")
    elif not (line[len(word) :] if command == "type" else rest.strip()):
        raise ScriptError(f"{word} needs something after it")
    return command, rest


def read_wait(text: str) -> int:
    seconds = float(number[0]) if (number := _NUMBER.fullmatch(text.strip())) else -1
    if not 0 <= seconds <= _LONGEST_WAIT:
        raise ScriptError(f"wait takes 0 to {_LONGEST_WAIT} seconds, as in 1.5: {text[:20]!r}")
    return micros(seconds)


def wait_line(length: int) -> str:
    return f"wait {length // SECOND}.{length % SECOND:06}".rstrip("0").rstrip(".")


@lru_cache(maxsize=1024)
def _key(word: str, *, held: bool = False) -> Key:
    name, place = both.groups() if (both := _KEY_AND_PLACE.fullmatch(word)) else (word, "")
    if (code := _CODE_POINT.fullmatch(name)) and int(code[1], 16) <= sys.maxunicode:
        name = chr(int(code[1], 16))
    if len(name) == 1:
        name = _typed(name)
    elif (name := _KEY_NAMES.get(name.lower(), "")) == "":
        raise ScriptError(
            f"{word[:20]!r} is no key; use one character, Space, {', '.join(NAMED_KEYS[:-10])}"
            " or F1 to F10"
        )
    if place.isdigit():
        return Key(name, int(place), held)
    return Key(name, None, held, place=place.upper())


@lru_cache(maxsize=1024)
def _typed(character: str) -> Key:
    if character == "\t":
        return Key("Tab")
    if unicodedata.category(character) in ("Cc", "Cs"):
        raise ScriptError(f"no key types {character!r}")
    return Key(character)


def _click(text: str) -> Click:
    cell = re.fullmatch(r"\s*(\d{1,4})\s+(\d{1,4})\s*", text, re.ASCII)
    if not (cell and 1 <= int(cell[1]) <= ROWS and 1 <= int(cell[2]) <= 80):
        raise ScriptError(f"click takes a row (1-{ROWS}) and a column (1-80): {text[:20]!r}")
    return Click(int(cell[1]), int(cell[2]))


def _button(name: str) -> Button:
    if name.lower() not in _BUTTONS:
        raise ScriptError(f"{name[:20]!r} is no button; use {', '.join(b.value for b in Button)}")
    return _BUTTONS[name.lower()]


def _switch(text: str) -> Switch:
    if not (both := re.fullmatch(r"\s*(\w{1,20})\s+(\w{1,20})\s*", text.lower(), re.ASCII)):
        raise ScriptError(f"set takes a setting and its value, as in `set show off`: {text[:20]!r}")
    name, word = both.groups()
    value = int(word) if word.isdigit() else _ON_OR_OFF.get(word, word)
    try:
        check_setting(name, value)
    except ValueError as error:
        raise ScriptError(str(error)) from None
    return Switch(name, value)


def _pointed(word: str) -> Key:
    return Key(NUDGE if word.lower() == "nowhere" else _key(word), pointed=True)


def read_time(text: str) -> datetime:
    try:
        time = datetime.fromisoformat(text.strip())
    except ValueError:
        time = datetime.min
    # These years leave room for the longest run before the calendar ends.
    if time.tzinfo or not 1000 <= time.year <= 9000:
        raise ScriptError(f"{text[:40]!r} is no date and time, such as 1987-01-01T12:00:00")
    return time


READERS: dict[str, Callable[[str], list[Act]]] = {
    "key": lambda names: [_key(name) for name in names.split()],
    "type": lambda text: list(map(_typed, text)),
    "hold": lambda names: [_key(name, held=True) for name in names.split()],
    "click": lambda text: [_click(text)],
    "choose": lambda name: [Choose(name.strip())],
    "point": lambda names: [_pointed(name) for name in names.split()],
    "ready": lambda _: [Ready()],
    "pad": lambda names: [_button(name) for name in names.split()],
    "blur": lambda _: [BLUR],
    "nudge": lambda _: [NUDGE],
    "set": lambda text: [_switch(text)],
    "clock": lambda text: [SetClock(read_time(text))],
}


def act_line(act: Recorded) -> str:
    match act:
        case Switch(name, value):
            if isinstance(value, bool):
                value = "on" if value else "off"
            return f"set {name} {value}"
        case SetClock(time):
            return f"clock {time.isoformat()}"
        case Choose(name):
            return f"choose {name}"
        case Paste(text):
            return f"type {text}"
        case Ready():
            return "ready"
        case Key(pointed=True):
            return f"point {'nowhere' if act == NUDGE else _key_name(act)}"
        case Key() if act in FOR_TRAPS:
            return act.lower()
        case Key():
            return f"{'hold' if act.held else 'key'} {_key_name(act)}"


def _key_name(key: Key) -> str:
    name = "Space" if key == " " else str(key)
    # A character that would be read back as another is written as its code point.
    if name == "\ufffd" or not name.isprintable() or unicodedata.normalize("NFC", name) != name:
        name = f"U+{ord(name):04X}"
    place = key.place.lower() if key.digit is None else str(key.digit)
    return f"{name}@{place}" if place and place != name.lower() else name
