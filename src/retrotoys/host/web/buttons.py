"""Finger-sized buttons, one for each key that has a spot on the screen."""

from typing import TypedDict

from retrotoys.host.web.labels import Label, label_for
from retrotoys.host.web.lines import Button, Layout, Line
from retrotoys.pc.keyboard import FUNCTION_KEYS, NAMED_KEYS
from retrotoys.pc.spots import Spot
from retrotoys.pc.steering import starting_spot
from retrotoys.pc.video import ROWS, Video

_ARROWS = {"Up": "↑", "Down": "↓", "Left": "←", "Right": "→"}
_SMALL = 5  # A spot of one letter that is no wider than this is best known by its letter.


class Buttons(TypedDict):
    choices: list[Line]
    keys: list[Button]  # These stand apart, so that Quit is never where a choice just was.


def buttons_for(video: Video, rows: list[str], layout: Layout) -> Buttons:
    start = starting_spot(video)
    likeliest = start.key if start and (start.first or start == video.anywhere) else None

    def button(spot: Spot, label: Label | None) -> Button:
        is_letter = (len(spot.key) == 1 or spot.key in _ARROWS) and spot.width <= _SMALL
        return Button(
            key=spot.key,
            label=label.words if label else _ARROWS.get(spot.key, spot.name),
            hint=label.hint if label else "",
            first=spot.key == likeliest,
            area=shares(spot, video.columns),
            drawn=label is None and video.dots is not None and not is_letter,
        )

    # Of two spots for one key, one that has words is kept, and then the lower.
    labelled = [(spot, label_for(spot, rows)) for spot in video.spots]
    labelled.sort(key=lambda pair: (pair[1] is not None, _place(pair[0])))
    best = {spot.key: (spot, button(spot, label)) for spot, label in labelled}
    buttons = dict(sorted(best.values(), key=lambda pair: _place(pair[0])))
    keys = [buttons.pop(spot) for spot in _legend(list(buttons))]
    for spot, enter in [pair for pair in buttons.items() if pair[0].key == "Enter"]:
        if _gives_way(enter, {enter["label"].upper()}, buttons):
            del buttons[spot]
    _tell_apart(buttons)
    choices = layout.lines(buttons)
    if video.anywhere and (key := video.anywhere.key) not in best:
        is_a_key = len(key) == 1 or key in NAMED_KEYS
        anywhere = button(video.anywhere, Label("Go on" if is_a_key else key))
        if key != " " or not _gives_way(anywhere, {"SPACE", "ENTER"}, buttons):
            choices.insert(0, Line(buttons=[anywhere], grid=False))
    return Buttons(choices=choices, keys=keys)


def _gives_way(default: Button, names: set[str], buttons: dict[Spot, Button]) -> bool:
    """A default needs no button if another has one of those names. That one is then the likeliest.

    The keys of a keypad do not count, since they only type.
    """
    for spot, other in buttons.items():
        is_named = names & {word.upper() for word in (other["label"], other["hint"], other["key"])}
        if is_named and other is not default and not (spot.rapid and len(spot.key) == 1):
            other["first"] |= default["first"]
            return True
    return False


def _tell_apart(buttons: dict[Spot, Button]) -> None:
    """Two in a row that say the same are each headed by the button that stands over them."""
    said = [(spot.row, button["label"]) for spot, button in buttons.items()]
    for spot, button in buttons.items():
        if said.count((spot.row, button["label"])) > 1:
            over = [each for each in buttons if each.row < spot.row and spot.column in each.columns]
            button["hint"] = buttons[over[-1]]["label"] if over else button["hint"]


def shares(spot: Spot, columns: int) -> list[float]:
    """The spot's left, top, width and height, as shares of the picture's."""
    left, top = spot.column - 1, spot.row - 1
    return [left / columns, top / ROWS, spot.width / columns, spot.height / ROWS]


def _place(spot: Spot) -> tuple[int, int]:
    return spot.row, spot.column


def _legend(spots: list[Spot]) -> list[Spot]:
    """Esc and the function keys in their own order, and any named keys beside or below them."""
    usual = [spot for key in ("Esc", *FUNCTION_KEYS) for spot in spots if spot.key == key]
    usual = [spot for spot in usual if not spot.first]
    foot = max((spot.row for spot in usual if spot.key != "Esc"), default=ROWS + 1)
    beside = [spot for spot in spots if spot.row >= foot and spot.key in NAMED_KEYS]
    return usual + [spot for spot in beside if spot not in usual]
