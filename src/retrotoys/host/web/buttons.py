"""Finger-sized buttons, one for each key that has a spot on the screen."""

from itertools import groupby
from math import gcd
from typing import TypedDict

from retrotoys.host.live.pad import starting_spot
from retrotoys.host.web.labels import Label, label_for
from retrotoys.pc.keyboard import FUNCTION_KEYS, NAMED_KEYS
from retrotoys.pc.spots import Spot
from retrotoys.pc.video import ROWS, Video

_WIDEST_GRID = 7  # No more buttons than this fit across a phone.
_SMALL = 5  # A spot of one letter that is no wider than this is best known by its letter.


class Button(TypedDict):
    key: str
    label: str
    hint: str
    first: bool  # It is the likeliest choice.
    area: list[float]
    drawn: bool  # The spot has a picture in place of text, and the button shows that picture.


class Line(TypedDict):
    """Buttons that stay side by side. In a grid they keep their places, and None is a gap."""

    buttons: list[Button | None]
    grid: bool


class Buttons(TypedDict):
    choices: list[Line]
    keys: list[Button]  # These stand apart, so that Quit is never where a choice just was.


def buttons_for(video: Video, rows: list[str]) -> Buttons:
    start = starting_spot(video)
    likeliest = start.key if start and (start.first or start == video.anywhere) else None

    def button(spot: Spot, label: Label | None) -> Button:
        is_letter = len(spot.key) == 1 and spot.width <= _SMALL
        return Button(
            key=spot.key,
            label=label.words if label else spot.name,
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
    choices = _lines(buttons)
    if video.anywhere and video.anywhere.key not in best:
        choices.insert(0, Line(buttons=[button(video.anywhere, Label("Go on"))], grid=False))
    return Buttons(choices=choices, keys=keys)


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


def _lines(buttons: dict[Spot, Button]) -> list[Line]:
    """Keeps the rows of the screen. Like spots that fill several rows also keep their columns."""
    lines = []
    for _, group in groupby(buttons, lambda spot: spot.row):
        spots = list(group)
        columns = _grid_columns(spots, buttons)
        placed = {spot.column: buttons[spot] for spot in spots}
        in_line = [placed.get(column) for column in columns or placed]
        lines.append(Line(buttons=in_line, grid=bool(columns)))
    return lines


def _grid_columns(line: list[Spot], buttons: dict[Spot, Button]) -> range:
    """The columns of the grid that this line is part of, or none."""
    size = line[0].width, line[0].height
    alike = [
        spot
        for spot, button in buttons.items()
        if (spot.width, spot.height) == size and len(button["label"]) == 1
    ]
    if not set(line) <= set(alike) or len({spot.row for spot in alike}) == 1:
        return range(0)
    left, right = min(spot.column for spot in alike), max(spot.column for spot in alike)
    columns = range(left, right + 1, gcd(*(spot.column - left for spot in alike)) or 1)
    return columns if len(columns) <= _WIDEST_GRID else range(0)
