"""The board on 80x25 text, for the mono adapter and for --text."""

from retrotoys.pc import PC
from retrotoys.toys.common.ink import Ink
from retrotoys.toys.common.text import DOUBLE, SINGLE, frame
from retrotoys.toys.cribbage.rules.cards import Card, Suit
from retrotoys.toys.cribbage.rules.grid import LETTERS, SIDE, SQUARES, Line
from retrotoys.toys.cribbage.screens.board import Board
from retrotoys.toys.cribbage.screens.style import (
    CYAN,
    RED_BAR,
    SUIT_SIGNS,
    WHITE,
    YELLOW,
    card_ink,
    rank_name,
)

_MARGIN = 2
_UNDER_DECK = 31  # columns to the right of the 40-column board's
_CARD_HEIGHT, _CARD_WIDTH = 4, 8
_DECK, _TURNED_UP = (13, 52), (13, 63)

_RIM = Ink(0x3F, 0x07)
_FREE = Ink(0x03, 0x07)
_ADVISED = Ink(0x4E, 0x0F)
_EDGE = Ink(0x78, 0x70)
_PICKED_EDGE = Ink(0x1E, 0x0F)
_BACK = Ink(0x34, 0x07)
_NEW_TOTAL = Ink(0x1E, 0x70)
_OLD_TOTAL = Ink(0x3F, 0x0F)


class TextBoard(Board):
    prompt_room = 52

    def __init__(self, pc: PC) -> None:
        super().__init__(pc)
        self._cards: dict[int, Card] = {}
        self._totals: dict[Line, int] = {}

    def lay_out(self) -> None:
        pc = self._pc
        pc.screen("80x25")
        pc.color(15)
        frame(pc, 1, 3, 20, 41, _RIM.on(pc))
        for square in SQUARES:
            self.show_free(square)
        pc.write(3, 52, "C r i b b a g e", YELLOW.on(pc))
        pc.write(5, 58, "S q u a r e s", YELLOW.on(pc))
        self._draw_suit_strip()
        self._draw_deck()

    def turn_up(self, card: Card) -> None:
        self._draw_face(*_TURNED_UP, card)

    def place(self, square: int, card: Card) -> None:
        self._cards[square] = card
        self._draw_face(*_corner(square), card)

    def show_free(self, square: int, *, advised: bool = False) -> None:
        pc, (row, column) = self._pc, _corner(square)
        ink, lines = (_ADVISED, DOUBLE) if advised else (_FREE, SINGLE)
        frame(pc, row, column, _CARD_HEIGHT, _CARD_WIDTH, ink.on(pc), lines)
        pc.write(row + 1, column + 3, LETTERS[square], (_ADVISED if advised else WHITE).on(pc))

    def pick_out(self, line: Line, total: int) -> None:
        self._totals[line] = total
        for square in line.squares:
            self._draw_face(*_corner(square), self._cards[square], _PICKED_EDGE, DOUBLE)
        self._draw_total(line, _NEW_TOTAL)

    def put_back(self, line: Line) -> None:
        for square in line.squares:
            self._draw_face(*_corner(square), self._cards[square])
        self._draw_total(line, WHITE if line.is_row else _OLD_TOTAL)

    def show_clock(self, seconds: int, *, urgent: bool) -> None:
        pc = self._pc
        pc.write(22, 57, "TIME LEFT", CYAN.on(pc))
        pc.write(22, 67, f"{seconds:3} ", (RED_BAR if urgent else WHITE).on(pc))

    def say(self, row: int, column: int, text: str, ink: Ink = WHITE) -> None:
        self._pc.write(row, _MARGIN + column, text, ink.on(self._pc))

    def say_under_deck(self, row: int, column: int, text: str, ink: Ink = WHITE) -> None:
        self._pc.write(row, _UNDER_DECK + column, text, ink.on(self._pc))

    def locate(self, row: int, column: int) -> None:
        self._pc.locate(row, _MARGIN + column)

    def _draw_suit_strip(self) -> None:
        pc = self._pc
        pc.write(8, 52, "▄" * 19, 0x07)
        pc.write(9, 52, " " * 19, 0x70)
        pc.write(10, 52, "▀" * 19, 0x07)
        for number, suit in enumerate(Suit):
            pc.write(9, 55 + 4 * number, SUIT_SIGNS[suit], card_ink(suit).on(pc))

    def _draw_deck(self) -> None:
        pc, (row, column) = self._pc, _DECK
        frame(pc, row, column, _CARD_HEIGHT, _CARD_WIDTH, _EDGE.on(pc), SINGLE)
        for inside in range(row + 1, row + _CARD_HEIGHT - 1):
            pc.write(inside, column + 1, "▒" * (_CARD_WIDTH - 2), _BACK.on(pc))
        frame(pc, *_TURNED_UP, _CARD_HEIGHT, _CARD_WIDTH, _FREE.on(pc), SINGLE)

    def _draw_face(
        self, row: int, column: int, card: Card, edge: Ink = _EDGE, lines: str = SINGLE
    ) -> None:
        pc = self._pc
        frame(pc, row, column, _CARD_HEIGHT, _CARD_WIDTH, edge.on(pc), lines)
        ink = card_ink(card.suit).on(pc)
        pc.write(row + 1, column + 1, f"{rank_name(card):6}", ink)
        pc.write(row + 2, column + 1, f"{SUIT_SIGNS[card.suit]:>5} ", ink)

    def _draw_total(self, line: Line, ink: Ink) -> None:
        row, column = _corner(line.squares[-1])
        place = (row + 1, 45) if line.is_row else (19, column + 2)
        self._pc.write(*place, f"{self._totals[line]:3} ", ink.on(self._pc))


def _corner(square: int) -> tuple[int, int]:
    row, column = divmod(square, SIDE)
    return 3 + _CARD_HEIGHT * row, 6 + (_CARD_WIDTH + 1) * column
