"""The board on 80x25 text, for mono and for --text. It paints in the graphics board's times."""

from retrotoys.pc import Area
from retrotoys.toys.common.text import DOUBLE, SINGLE, Ink, frame
from retrotoys.toys.cribbage.rules.cards import Card, Suit
from retrotoys.toys.cribbage.rules.grid import LETTERS, SIDE, SQUARES
from retrotoys.toys.cribbage.rules.scoring import score_hand
from retrotoys.toys.cribbage.screens.original.board import UNDER_THE_DECK, OriginalBoard
from retrotoys.toys.cribbage.screens.original.inks import CYAN, GREY, RED_BAR, WHITE, YELLOW
from retrotoys.toys.cribbage.screens.painting import Painting, Text, moments
from retrotoys.toys.cribbage.screens.scene import URGENT_SECONDS, Scene
from retrotoys.toys.cribbage.screens.style import SUIT_SIGNS, rank_name

_TO_THE_DECK = 31  # Messages under the deck stand this many columns further right here.
_FELT_HEIGHT, _CARD_HEIGHT, _CARD_WIDTH = 20, 4, 8
_DECK, _TURNED_UP = (13, 52), (13, 63)

_SUIT_INKS = {suit: Ink(0x74 if suit.is_red else 0x70, 0x70) for suit in Suit}
_RIM = Ink(0x3F, 0x07)
_FREE = Ink(0x03, 0x07)
_ADVISED = Ink(0x4E, 0x0F)
_EDGE = Ink(0x78, 0x70)
_PICKED_EDGE = Ink(0x1E, 0x0F)
_BACK = Ink(0x34, 0x07)
_PICKED_TOTAL = Ink(0x1E, 0x70)
_ON_FELT = Ink(0x3F, 0x0F)


class TextBoard(OriginalBoard):
    _margin, _prompt_room = 2, 52
    _grid_area, _turned_area = (1, 3, 46, 20), (*_TURNED_UP, _CARD_WIDTH, _CARD_HEIGHT)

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
            self._show_square(square, None)
        yield 1.5
        self._draw_deck()
        yield 1.88

    def _turn_up(self, card: Card) -> Painting:
        yield 0.01
        self._draw_negative(*_TURNED_UP, card)
        yield 0.06
        self._draw_card(*_TURNED_UP, card)

    def _place(self, square: int, card: Card) -> Painting:
        self._draw_outline(*_TURNED_UP)
        yield 0.03
        self._draw_negative(*_corner(square), card)
        yield 0.11
        self._show_square(square, card)

    def _show_square(self, square: int, card: Card | None, *, is_marked: bool = False) -> None:
        pc, (row, column) = self._pc, _corner(square)
        if card:
            self._draw_card(row, column, card, is_marked=is_marked)
            return
        self._draw_outline(row, column, *((_ADVISED, DOUBLE) if is_marked else (_FREE, SINGLE)))
        pc.write(row + 1, column + 3, LETTERS[square], (_ADVISED if is_marked else WHITE).on(pc))

    def _show_count(self, scene: Scene) -> None:
        pc, grid, picked = self._pc, scene.attempt.grid, scene.line
        for square, card in enumerate(grid.squares):
            self._show_square(square, card, is_marked=bool(picked and square in picked.squares))
        for line in scene.counted:
            row, column = _corner(line.squares[-1])
            place, ink = ((row + 1, 45), WHITE) if line.is_row else ((19, column + 2), _ON_FELT)
            points = score_hand(grid.cards_in(line), scene.attempt.card).total
            pc.write(*place, f"{points:3} ", (_PICKED_TOTAL if line == picked else ink).on(pc))

    def _show_clock(self, seconds: int) -> None:
        pc = self._pc
        pc.write(22, 57, "TIME LEFT", CYAN.on(pc))
        pc.write(22, 67, f"{seconds:3} ", (RED_BAR if seconds <= URGENT_SECONDS else WHITE).on(pc))

    def _write(self, text: Text) -> None:
        shift = _TO_THE_DECK if (text.row, text.column) in UNDER_THE_DECK else self._margin
        self._pc.write(text.row, text.column + shift, text.text, text.ink.on(self._pc))

    def _area(self, square: int) -> Area:
        return *_corner(square), _CARD_WIDTH, _CARD_HEIGHT

    def _draw_card(self, row: int, column: int, card: Card, *, is_marked: bool = False) -> None:
        self._draw_outline(row, column, *((_PICKED_EDGE, DOUBLE) if is_marked else (_EDGE, SINGLE)))
        self._draw_face(row, column, card, _SUIT_INKS[card.suit])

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
