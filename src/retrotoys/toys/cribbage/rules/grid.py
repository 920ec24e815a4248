"""The sixteen squares, numbered from 0 row by row."""

from typing import NamedTuple

from retrotoys.toys.cribbage.rules.cards import Card, Cards

SIDE = 4
LETTERS = "ABCDEFGHIJKLMNOP"
SQUARES = range(len(LETTERS))


class IllegalMove(ValueError):
    pass


class Line(NamedTuple):
    """A row or a column."""

    is_row: bool
    number: int  # Rows and columns count from 1.

    @property
    def squares(self) -> range:
        at = self.number - 1
        return SQUARES[at * SIDE : (at + 1) * SIDE] if self.is_row else SQUARES[at::SIDE]


# They are scored in this order: the rows from the top, then the columns from the left.
LINES = tuple(Line(is_row, at + 1) for is_row in (True, False) for at in range(SIDE))


class Grid(NamedTuple):
    squares: tuple[Card | None, ...] = (None,) * len(SQUARES)

    def free(self) -> list[int]:
        return [square for square in SQUARES if self.squares[square] is None]

    def nearest_free(self, to: int) -> int:
        row, column = divmod(to, SIDE)
        return min(self.free(), key=lambda at: abs(at // SIDE - row) + abs(at % SIDE - column))

    def cards(self) -> Cards:
        """Returns the cards placed so far, from A to P."""
        return tuple(card for card in self.squares if card is not None)

    def cards_in(self, line: Line) -> Cards:
        return tuple(card for at in line.squares if (card := self.squares[at]) is not None)

    def with_card(self, square: int, card: Card) -> "Grid":
        if square not in self.free():
            raise IllegalMove(f"square {square} is not free")
        if card in self.squares:
            raise IllegalMove(f"the {card} is already on the grid")
        return Grid((*self.squares[:square], card, *self.squares[square + 1 :]))
