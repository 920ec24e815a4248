"""Spots: rectangles of cells that stand for a key."""

from collections.abc import Iterable
from typing import NamedTuple


class Spot(NamedTuple):
    key: str
    row: int
    column: int
    width: int = 1
    height: int = 1
    first: bool = False  # A pad's highlight starts here.
    rapid: bool = False  # A double click counts twice.
    guarded: bool = False  # A click is ignored where another spot was just clicked.

    @property
    def rows(self) -> range:
        return range(self.row, self.row + self.height)

    @property
    def columns(self) -> range:
        return range(self.column, self.column + self.width)

    @property
    def area(self) -> tuple[int, int, int, int]:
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
