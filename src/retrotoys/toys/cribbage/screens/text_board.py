"""The board on 80x25 text, for mono and for --text. It paints in the graphics board's times."""

from retrotoys.toys.common.text import DOUBLE, SINGLE, Ink, frame
from retrotoys.toys.cribbage.rules.cards import Card, Suit
from retrotoys.toys.cribbage.rules.grid import LETTERS, SIDE, SQUARES, Line
from retrotoys.toys.cribbage.screens.board import Board, Note, Panel
from retrotoys.toys.cribbage.screens.legends import ON_BLACK
from retrotoys.toys.cribbage.screens.painting import Painting, moments
from retrotoys.toys.cribbage.screens.style import (
    CYAN,
    GREY,
    RED_BAR,
    SUIT_SIGNS,
    WHITE,
    YELLOW,
    rank_name,
)

_UNDER_DECK = 31  # Messages under the deck stand this many columns further right here.
_FELT_HEIGHT, _CARD_HEIGHT, _CARD_WIDTH = 20, 4, 8
_DECK, _TURNED_UP = (13, 52), (13, 63)

_SUIT_INKS = {suit: Ink(0x74 if suit.is_red else 0x70, 0x70) for suit in Suit}
_RIM = Ink(0x3F, 0x07)
_FREE = Ink(0x03, 0x07)
_ADVISED = Ink(0x4E, 0x0F)
_GAIN, _NO_GAIN = Ink(0x2F, 0x70), Ink(0x08, 0x07)
_EDGE = Ink(0x78, 0x70)
_PICKED_EDGE = Ink(0x1E, 0x0F)
_BACK = Ink(0x34, 0x07)
_PICKED_TOTAL = Ink(0x1E, 0x70)
_TOTAL_ON_FELT = Ink(0x3F, 0x0F)


class TextBoard(Board):
    margin, prompt_room, card_room = 2, 52, 48
    _legend_inks = ON_BLACK
    _panel = Panel(column=54, points=18, penalties=19, warning=1, helped=21)
    _about_help, _about_lesson = Note(18, 52, 24), Note(21, 3, 40)

    def lay_out(self) -> Painting:
        pc = self._pc
        pc.screen("80x25")
        pc.color(15)
        pc.write(3, 52, "C r i b b a g e", YELLOW.on(pc))
        pc.write(5, 58, "S q u a r e s", YELLOW.on(pc))
        for height, moment in enumerate(moments(0, 0.78, _FELT_HEIGHT - 1), 2):
            yield moment
            frame(pc, 1, 3, height, 41, _RIM.on(pc))
        yield 0.88
        self._draw_suit_strip()
        for square, moment in enumerate(moments(0.93, 1.5, len(SQUARES))):
            yield moment
            self.show_free(square)
        yield 1.5
        self._draw_deck()
        yield 1.88

    def turn_up(self, card: Card) -> Painting:
        yield 0.01
        self._draw_negative(*_TURNED_UP, card)
        yield 0.06
        self._show_card(None, card, picked=False)

    def place(self, square: int, card: Card) -> Painting:
        self._draw_outline(*_TURNED_UP)
        yield 0.03
        self._draw_negative(*_corner(square), card)
        yield 0.11
        self._show_card(square, card, picked=False)

    def show_free(self, square: int, *, advised: bool = False) -> None:
        pc, (row, column) = self._pc, _corner(square)
        self._draw_outline(row, column, *((_ADVISED, DOUBLE) if advised else (_FREE, SINGLE)))
        pc.write(row + 1, column + 3, LETTERS[square], (_ADVISED if advised else WHITE).on(pc))

    def _show_gain(self, square: int, points: int | None) -> None:
        row, column = _corner(square)
        text = "" if points is None else f"+{points}"
        ink = _GAIN if points else _NO_GAIN
        self._pc.write(row + 2, column + 2, text.center(4), ink.on(self._pc))

    def show_clock(self, seconds: int, *, urgent: bool) -> None:
        pc = self._pc
        pc.write(22, 57, "TIME LEFT", CYAN.on(pc))
        pc.write(22, 67, f"{seconds:3} ", (RED_BAR if urgent else WHITE).on(pc))

    def say(self, row: int, column: int, text: str, ink: Ink = WHITE) -> None:
        self._pc.write(row, self.margin + column, text, ink.on(self._pc))

    def say_under_deck(self, row: int, column: int, text: str, ink: Ink = WHITE) -> None:
        self._pc.write(row, _UNDER_DECK + column, text, ink.on(self._pc))

    def _show_card(self, square: int | None, card: Card, *, picked: bool) -> None:
        row, column = _TURNED_UP if square is None else _corner(square)
        self._draw_outline(row, column, *((_PICKED_EDGE, DOUBLE) if picked else (_EDGE, SINGLE)))
        self._draw_face(row, column, card, _SUIT_INKS[card.suit])

    def _show_total(self, line: Line, points: int, *, picked: bool) -> None:
        row, column = _corner(line.squares[-1])
        place, ink = ((row + 1, 45), WHITE) if line.is_row else ((19, column + 2), _TOTAL_ON_FELT)
        self._pc.write(*place, f"{points:3} ", (_PICKED_TOTAL if picked else ink).on(self._pc))

    def _write_aid(self, row: int, column: int, text: str, ink: Ink) -> None:
        self._pc.write(row, column, text, ink.on(self._pc))

    def _cells(self, square: int) -> tuple[int, int, int, int]:
        return *_corner(square), _CARD_WIDTH, _CARD_HEIGHT

    def _draw_suit_strip(self) -> None:
        pc = self._pc
        pc.write(8, 52, "▄" * 19, 0x07)
        pc.write(9, 52, " " * 19, 0x70)
        pc.write(10, 52, "▀" * 19, 0x07)
        for number, suit in enumerate(Suit):
            pc.write(9, 55 + 4 * number, SUIT_SIGNS[suit], _SUIT_INKS[suit].on(pc))

    def _draw_deck(self) -> None:
        pc, (row, column) = self._pc, _DECK
        self._draw_outline(row, column, _EDGE)
        for inside in range(row + 1, row + _CARD_HEIGHT - 1):
            pc.write(inside, column + 1, "▒" * (_CARD_WIDTH - 2), _BACK.on(pc))
        self._draw_outline(*_TURNED_UP)

    def _draw_outline(self, row: int, column: int, ink: Ink = _FREE, lines: str = SINGLE) -> None:
        frame(self._pc, row, column, _CARD_HEIGHT, _CARD_WIDTH, ink.on(self._pc), lines)

    def _draw_negative(self, row: int, column: int, card: Card) -> None:
        self._draw_outline(row, column, GREY)
        self._draw_face(row, column, card, _FREE if card.suit.is_red else GREY)

    def _draw_face(self, row: int, column: int, card: Card, ink: Ink) -> None:
        pc = self._pc
        pc.write(row + 1, column + 1, f"{rank_name(card):6}", ink.on(pc))
        pc.write(row + 2, column + 1, f"{SUIT_SIGNS[card.suit]:>5} ", ink.on(pc))


def _corner(square: int) -> tuple[int, int]:
    row, column = divmod(square, SIDE)
    return 3 + _CARD_HEIGHT * row, 6 + (_CARD_WIDTH + 1) * column
