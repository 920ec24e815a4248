"""Turns the events that the page forwards into the live loop's inputs."""

from collections.abc import Iterator, Mapping
from typing import Any

from retrotoys.host.live.controls import Choose, Paste
from retrotoys.host.live.front_end import Input
from retrotoys.host.live.mouse import Cell, Pointer, Wheel
from retrotoys.host.live.pad import Button
from retrotoys.pc.keyboard import BLUR, NAMED_KEYS, Key
from retrotoys.pc.video import ROWS, Video

Event = Mapping[str, Any]  # These are the `Input` type of web/src/messages.d.ts.

_NAMED = {name: name for name in NAMED_KEYS} | {
    "Escape": "Esc",
    "ArrowUp": "Up",
    "ArrowDown": "Down",
    "ArrowLeft": "Left",
    "ArrowRight": "Right",
    "PageUp": "PgUp",
    "PageDown": "PgDn",
    "Insert": "Ins",
    "Delete": "Del",
}
_TOP_ROW = {f"Digit{digit}": digit for digit in range(10)}


def translate(event: Event, video: Video) -> Iterator[Input]:
    match event["type"]:
        case "key":
            yield from _keys(event)
        case "pointer":
            yield Pointer(event["action"], _cell(event["x"], event["y"], video.columns))
        case "wheel":
            yield Wheel("PgDn" if event["down"] > 0 else "PgUp", abs(event["down"]), event["time"])
        case "pad":
            yield Button(event["button"])
        case "choice":
            # A text field has an Enter button, whether the screen has one or not.
            yield Key("Enter") if video.typed and event["key"] == "Enter" else Choose(event["key"])
        case "edit" if video.typed:
            yield from _edit(event["before"], event["after"])
        case "blur":
            yield BLUR


def _keys(event: Event) -> Iterator[Key]:
    """A browser's `key` is what the layout types, and its `code` is the place of the key."""
    typed, code, held = event["key"], event["code"], event["repeat"]
    digit = _TOP_ROW.get(code)
    if event["leftAlt"] and digit is not None:
        yield Key(f"F{digit or 10}", held=held)
    elif typed in _NAMED:
        yield Key(_NAMED[typed], held=held)
    elif len(typed) == 1 and typed.isprintable():
        yield Key(typed, digit, held, place=code[3:] if code.startswith("Key") else "")


def _edit(before: str, after: str) -> Iterator[Input]:
    """Rubs out all from the first change in a text field, and types the rest again."""
    kept = max(count for count in range(len(before) + 1) if before[:count] == after[:count])
    yield from [Key("Backspace")] * (len(before) - kept)
    yield Paste(after[kept:])


def _cell(x: float, y: float, columns: int) -> Cell | None:
    """Takes shares of the picture's width and height."""
    return (int(y * ROWS) + 1, int(x * columns) + 1) if 0 <= x < 1 and 0 <= y < 1 else None
