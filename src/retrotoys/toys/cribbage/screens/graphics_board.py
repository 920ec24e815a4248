"""The board in 320x200 graphics, as the original drew it."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from retrotoys.resources import resource
from retrotoys.toys.common.ink import Ink
from retrotoys.toys.cribbage.rules.cards import Card, Suit
from retrotoys.toys.cribbage.rules.grid import LETTERS, SIDE, SQUARES, Line
from retrotoys.toys.cribbage.screens.board import Board
from retrotoys.toys.cribbage.screens.style import WHITE, rank_name

_BLACK, _CYAN, _RED, _GREY = range(4)
_CLEAR = -1
_CYAN_RED_GREY = 2
_CARD_WIDTH, _CARD_HEIGHT = 31, 30
_DECK, _TURNED_UP = (204, 119), (246, 119)


class GraphicsBoard(Board):
    prompt_room = 28

    def lay_out(self) -> None:
        pc = self._pc
        pc.screen("320x200")
        pc.palette(_CYAN_RED_GREY)
        pc.box(10, 2, 159, 154, _GREY, fill=True)
        pc.box(14, 6, 155, 150, _BLACK, fill=True)
        pc.box(17, 9, 152, 147, _CYAN, fill=True)
        _, x = np.mgrid[10:147, 18:152]
        pc.put(18, 10, np.where(x % 4 < 2, _BLACK, _CYAN))
        for square in SQUARES:
            self.show_free(square)
        pc.write(4, 25, "Cribbage")
        pc.write(6, 28, "Squares")
        pc.box(180, 82, 302, 107, _GREY, fill=True)
        for number, suit in enumerate(Suit):
            pc.put(190 + 28 * number, 86, _suit_pictures()[suit])
        self._draw_deck()

    def turn_up(self, card: Card) -> None:
        self._draw_face(*_TURNED_UP, card)

    def place(self, square: int, card: Card) -> None:
        self._draw_face(*_corner(square), card)

    def show_free(self, square: int, *, advised: bool = False) -> None:
        x, y = _corner(square)
        self._draw_blank(x, y, _RED if advised else _GREY)
        self._pc.stamp(x + 10, y + 9, LETTERS[square], _GREY if advised else _BLACK)

    def pick_out(self, line: Line, total: int) -> None:
        """The original does not mark its grid."""

    def put_back(self, line: Line) -> None:
        """Nothing was marked."""

    def show_clock(self, seconds: int, *, urgent: bool) -> None:
        self.say(22, 30, "TIME LEFT")
        self.say(23, 34, f"{seconds:<2}")

    def say(self, row: int, column: int, text: str, ink: Ink = WHITE) -> None:
        self._pc.write(row, column, text)

    say_under_deck = say

    def locate(self, row: int, column: int) -> None:
        self._pc.locate(row, column)

    def _draw_deck(self) -> None:
        for inset, colour in enumerate((_GREY, _CYAN, _BLACK)):
            self._pc.box(192 + inset, 112 + inset, 290 - inset, 156 - inset, colour, fill=True)
        left, top = _DECK
        self._draw_blank(left, top, _GREY)
        y, x = np.mgrid[top + 2 : top + _CARD_HEIGHT - 2, left + 2 : left + _CARD_WIDTH - 2]
        self._pc.put(left + 2, top + 2, np.where(((x + 1) // 2 + y // 2) % 2, _CYAN, _RED))

    def _draw_face(self, x: int, y: int, card: Card) -> None:
        self._draw_blank(x, y, _GREY)
        # The ROM's zero has a stroke through it, so the original spells ten with a letter.
        self._pc.stamp(x + 2, y + 1, rank_name(card).replace("0", "O"), _BLACK)
        self._pc.put(x + 6, y + 10, _suit_pictures()[card.suit])

    def _draw_blank(self, x: int, y: int, colour: int) -> None:
        self._pc.box(x, y, x + _CARD_WIDTH - 1, y + _CARD_HEIGHT - 1, colour, fill=True)


def _corner(square: int) -> tuple[int, int]:
    row, column = divmod(square, SIDE)
    return 22 + 32 * column, 15 + 32 * row


@cache
def _suit_pictures() -> dict[Suit, NDArray[np.int64]]:
    """The file has the four side by side, in the order of `Suit`."""
    rows = resource("assets/cribbage/suits.txt").read_text("ascii").splitlines()
    solid = np.array([[list(part) for part in row.split()] for row in rows]) == "#"
    return {
        suit: np.where(solid[:, number], _RED if suit.is_red else _BLACK, _CLEAR)
        for number, suit in enumerate(Suit)
    }
