"""What a screen declares beside its picture: its choices, its words and its panels.

They live with video memory, so whatever clears, covers or restores a screen does the same to them.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from retrotoys.pc.spots import Area, Choice, Spot, gaps

ROWS = 25

Line = str | tuple[str, ...]  # This is a sentence, or the cells of a table's row.


class Tie(NamedTuple):
    """Some words are a panel's caption, or else tell only what the panel shows."""

    panel: str
    is_under: bool


class Typed(NamedTuple):
    """The line that is being typed."""

    line: str
    prompt: str
    digits: bool


class Declared:
    """Each field is replaced and never changed, so that a copy of the screen may share it."""

    columns = 80

    def __init__(self) -> None:
        self.spots: tuple[Spot, ...] = ()
        self._covered = 0  # A cell whose bit is clear has no spot, so writing there is quick.
        self.anywhere: Spot | None = None  # This spot takes a click that meets no other.
        # These are not drawn, and last for a block of code. A row is where their corner would be.
        self.standing: tuple[Spot, ...] = ()
        self.focus: str | None = None  # The arrow keys have come to the choice with this key.
        self.words: Mapping[int, tuple[Line, ...]] = {}
        self.panels: Mapping[str, Area] = {}
        self.ties: Mapping[int, Tie] = {}  # Like the words, these are kept by row.
        self.pieces: Mapping[str, Sequence[Sequence[float]]] = {}  # A panel may come apart.
        self.typed: Typed | None = None  # It lasts for a block of code.

    def forget(self, top: int, bottom: int) -> None:
        """Drops what was declared for those rows."""
        rows = range(top, bottom + 1)
        self.unmark(top, 1, 80, len(rows))
        self.words = {row: lines for row, lines in self.words.items() if row not in rows}
        self.panels = {name: area for name, area in self.panels.items() if area[0] not in rows}
        if len(rows) == ROWS:
            self.anywhere = self.focus = None

    def offered(self) -> dict[str, Spot]:
        """Every choice by its key, with those that are drawn first, in reading order."""
        in_order = sorted(self.spots, key=lambda spot: spot.area)
        choices: dict[str, Spot] = {}
        for spot in filter(None, (*in_order, self.anywhere, *self.standing)):
            choices.setdefault(spot.key, spot)
        return choices

    def lines(self) -> list[Line]:
        """The words, from the top of the screen down."""
        return [line for row in sorted(self.words) for line in self.words[row]]

    def mark(self, spot: Spot) -> None:
        """Adds a spot, clipped to the screen. It replaces one in exactly the same place."""
        top, left = max(spot.row, 1), max(spot.column, 1)
        height = min(spot.row + spot.height, ROWS + 1) - top
        width = min(spot.column + spot.width, self.columns + 1) - left
        if width <= 0 or height <= 0:
            return
        if spot.area != (area := (top, left, width, height)):
            spot = spot._replace(row=top, column=left, width=width, height=height)
        if self._covered & (cells := _bits(*area)):
            self.spots = tuple(old for old in self.spots if old.column != left or old.area != area)
        self.spots += (spot,)
        self._covered |= cells

    def mark_anywhere(self, choice: Choice | None) -> None:
        self.anywhere = None
        if choice is not None:
            key, label, role = choice
            self.anywhere = Spot(key, 1, 1, self.columns, ROWS, label=label, role=role)

    def unmark(self, row: int, column: int, width: int, height: int) -> None:
        if self._covered & (cells := _bits(*(area := (row, column, width, height)))):
            self.spots = tuple(spot for spot in self.spots if not spot.touches(*area))
            self._covered &= ~cells

    def all_spots(self) -> list[Spot]:
        """Lists the spots, with the uppermost first."""
        return [*reversed(self.spots), *filter(None, [self.anywhere])]

    def spot_at(self, row: int, column: int) -> Spot | None:
        return next((spot for spot in self.all_spots() if spot.touches(row, column)), None)

    def background_spots(self) -> list[Spot]:
        """The parts of `anywhere` that no other spot covers."""
        return gaps(self.spots, self.anywhere) if self.anywhere else []


@lru_cache(maxsize=1024)
def _bits(row: int, column: int, width: int, height: int) -> int:
    """A bit for each cell of that area that could be on the screen."""
    left, right = (min(max(edge, 1), 81) for edge in (column, column + width))
    line = (1 << right) - (1 << left) if left < right else 0
    return sum(line << 80 * each for each in range(max(row, 1), min(row + height, ROWS + 1)))
