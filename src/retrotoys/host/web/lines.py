"""Lays the buttons out in lines that fit a phone, and that keep still under a finger."""

from collections.abc import Iterator, Mapping
from itertools import groupby
from math import gcd
from typing import NamedTuple, TypedDict

from retrotoys.pc.spots import Spot

_WIDEST_GRID = 7  # No more buttons than this fit across a phone.
_LONGEST_LIST = 3  # A longer list of one button to a row is run together.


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


class _Grid(NamedTuple):
    rows: range = range(0)
    columns: range = range(0)
    size: tuple[int, int] = (0, 0)

    def holds(self, spot: Spot) -> bool:
        is_placed = spot.row in self.rows and spot.column in self.columns
        return is_placed and (spot.width, spot.height) == self.size


class Layout:
    """It remembers a grid, so that its last few buttons stay where they were among the many."""

    def __init__(self) -> None:
        self._grid = _Grid()

    def lines(self, buttons: Mapping[Spot, Button]) -> list[Line]:
        """Takes the buttons in reading order, and keeps the rows of the screen."""
        letters = [spot for spot, button in buttons.items() if _is_letter(button["label"])]
        if not all(map(self._grid.holds, letters)):
            self._grid = _grid_of(letters)
        grid = self._grid if letters else _Grid()
        placed = {(spot.row, spot.column): buttons[spot] for spot in buttons if grid.holds(spot)}
        lines = [
            (row, Line(buttons=[placed.get((row, at)) for at in grid.columns], grid=True))
            for row in grid.rows
        ]
        others = (spot for spot in buttons if not grid.holds(spot))
        for row, spots in groupby(others, lambda spot: spot.row):
            lines.append((row, Line(buttons=[buttons[spot] for spot in spots], grid=False)))
        return list(_run_together([line for _, line in sorted(lines, key=lambda pair: pair[0])]))


def _is_letter(label: str) -> bool:
    """A day's number counts as one too."""
    return len(label) == 1 or label.isdecimal()


def _grid_of(letters: list[Spot]) -> _Grid:
    """The grid that the spots stand in, if they are alike and fill several rows."""
    sizes = {(spot.width, spot.height) for spot in letters}
    rows, columns = _steps({s.row for s in letters}), _steps({s.column for s in letters})
    is_grid = len(sizes) == 1 and 1 < len(rows) <= _WIDEST_GRID >= len(columns)
    return _Grid(rows, columns, sizes.pop()) if is_grid else _Grid()


def _steps(places: set[int]) -> range:
    first = min(places)
    return range(first, max(places) + 1, gcd(*(place - first for place in places)) or 1)


def _run_together(lines: list[Line]) -> Iterator[Line]:
    """Joins the lines of a long list, and those that must wrap anyway, since both waste height."""

    def kind(line: Line) -> str:
        count = 0 if line["grid"] else len(line["buttons"])
        return "list" if count == 1 else "wrapped" if count > _WIDEST_GRID else ""

    for name, group in groupby(lines, kind):
        run = list(group)
        if name == "wrapped" or (name == "list" and len(run) > _LONGEST_LIST):
            yield Line(buttons=[button for line in run for button in line["buttons"]], grid=False)
        else:
            yield from run
