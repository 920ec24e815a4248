"""Choices, and their spots: the rectangles of cells that stand for their keys."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

Role = Literal["move", "main", "command", "harmful"]
Area = tuple[int, int, int, int]  # These are the row, the column, the width and the height.


class Choice(NamedTuple):
    """Something that a screen offers. Its label is in plain words, and may be read alone."""

    key: str
    label: str
    role: Role = "command"


class Drag(NamedTuple):
    """Dragging from `source` to `target` takes a choice and then, if it is given, another."""

    source: Area
    target: Area
    then: str = ""


class Spot(NamedTuple):
    """A choice in its place. One that is not drawn has no cells."""

    key: str
    row: int
    column: int
    width: int = 1
    height: int = 1
    first: bool = False  # A pad's highlight starts here.
    rapid: bool = False  # A double click counts twice.
    label: str = ""
    role: Role = "command"
    drags: tuple[Drag, ...] = ()
    text: str = ""  # A button shows this, if its label is too long for one.
    chosen: bool = False  # It is the value that is in force.

    @property
    def rows(self) -> range:
        return range(self.row, self.row + self.height)

    @property
    def columns(self) -> range:
        return range(self.column, self.column + self.width)

    @property
    def area(self) -> Area:
        return self.row, self.column, self.width, self.height

    @property
    def name(self) -> str:
        return "Space" if self.key == " " else self.key

    def is_like(self, other: "Spot") -> bool:
        """Whether it is the same key in the same place."""
        return (self.key, self.area) == (other.key, other.area)

    def touches(self, row: int, column: int, width: int = 1, height: int = 1) -> bool:
        return (
            row < self.row + self.height
            and self.row < row + height
            and column < self.column + self.width
            and self.column < column + width
        )


def gaps(spots: Iterable[Spot], whole: Spot) -> list[Spot]:
    """What is left of `whole` round the other spots, as rectangles."""
    pieces = [whole]
    for spot in spots:
        pieces = [part for piece in pieces for part in _without(piece, spot)]
    return pieces


def _without(piece: Spot, hole: Spot) -> list[Spot]:
    if not piece.touches(*hole.area):
        return [piece]
    top, bottom = max(piece.row, hole.row), min(piece.rows.stop, hole.rows.stop)
    beside = piece._replace(row=top, height=bottom - top)
    parts = (
        piece._replace(height=top - piece.row),
        beside._replace(width=hole.column - piece.column),
        beside._replace(column=hole.columns.stop, width=piece.columns.stop - hole.columns.stop),
        piece._replace(row=bottom, height=piece.rows.stop - bottom),
    )
    return [part for part in parts if part.width > 0 and part.height > 0]
