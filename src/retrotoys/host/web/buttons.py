"""A real button for each choice that the screen declares, and the bar at the foot of a phone."""

import re
from collections.abc import Iterable, Sequence
from typing import TypedDict

from retrotoys.pc.keyboard import NAMED_KEYS, SHOW_KEYS, TYPING
from retrotoys.pc.spots import Role, Spot
from retrotoys.pc.video import ROWS, Video

_BAR_ROW = 22  # A choice that is drawn from this row down belongs in the bar.
_STEPS = {"PgUp": "◄", "Left": "◄", "PgDn": "►", "Right": "►"}
_MOST_IN_A_LINE, _LETTERS_IN_A_LINE = 3, 26
_ENTER = Spot("Enter", 0, 0, 0, 0, label="Enter", role="main")


class Button(TypedDict):
    key: str  # This is the choice's name, as a script's `choose` takes it.
    label: str
    text: str  # It is what the button shows.
    role: Role
    chosen: bool
    step: bool
    area: list[float]  # It has no width if the choice is not drawn.


def button_for(spot: Spot, columns: int) -> Button:
    is_step = spot.role == "move" and spot.key in _STEPS
    text = spot.text
    if text.isupper() and text.casefold() in spot.label.casefold():
        text = re.sub(r"^\w", lambda first: first[0].upper(), text.lower())
    # Someone who steers by voice says what a button shows, so its name must hold that.
    is_named = is_step or text.casefold() in spot.label.casefold()
    return Button(
        key=spot.name,
        label=spot.label if is_named else f"{' '.join(text.split())}: {spot.label}",
        text=_STEPS[spot.key] if is_step else text or spot.label,
        role=spot.role,
        chosen=spot.chosen,
        step=is_step,
        area=shares(spot.area, columns),
    )


def shares(area: Sequence[float], columns: int) -> list[float]:
    """The area's left, top, width and height, as shares of the picture's."""
    row, column, width, height = area
    return [(column - 1) / columns, (row - 1) / ROWS, width / columns, height / ROWS]


def choices_of(video: Video) -> list[Spot]:
    """One spot for each key: of several, the lowest that is drawn, since pictures stand above.

    A text field takes the place of a keypad.
    """
    drawn = sorted(video.spots, key=lambda spot: (-spot.row, spot.column))
    spots: Iterable[Spot] = filter(None, (*drawn, video.anywhere, *video.standing))
    if video.typed:
        spots = [*(spot for spot in spots if not _only_types(spot)), _ENTER]
    choices: dict[str, Spot] = {}
    for spot in spots:
        choices.setdefault(spot.key, spot)
    return sorted(choices.values(), key=lambda spot: spot.area[:2] if spot.width else (ROWS + 1,))


def _only_types(spot: Spot) -> bool:
    is_a_key = len(spot.key) == 1 or spot.key in NAMED_KEYS
    return spot.key in (TYPING, SHOW_KEYS) or (spot.role == "move" and is_a_key)


def belongs_in_bar(spot: Spot) -> bool:
    if spot.role != "move" or spot.key in _STEPS:
        return spot.role != "command" or spot.key == "Tab" or not spot.width > 0 or _is_low(spot)
    return _is_low(spot) or spot.height == ROWS


def _is_low(spot: Spot) -> bool:
    return spot.row >= _BAR_ROW


def bar_of(buttons: list[Button]) -> list[list[Button]]:
    """The main choice is always at the bottom left, and the menu at the bottom right.

    A harmful answer takes the menu's place, and so is never under the button that asked for it.
    """
    first = [one for one in buttons if one["role"] == "main"]
    first += sorted((one for one in buttons if one["step"]), key=lambda one: one["text"] == "►")
    rest = [one for one in buttons if one not in first]
    rest.sort(key=lambda one: one["key"] == "Tab" or one["role"] == "harmful")
    whole = first + rest
    count = len(whole) - any(one["step"] for one in whole)  # A step is a narrow button.
    is_short = sum(len(one["text"]) for one in whole) <= _LETTERS_IN_A_LINE
    if len(rest) < 2 or (is_short and count <= _MOST_IN_A_LINE + (not first)):
        return [whole]
    upper = len(rest) - (1 if first or len(rest) < 4 else len(rest) // 2)
    return [rest[:upper], first + rest[upper:]]
