"""The board in 320x200 graphics, as the original drew it."""

from math import ceil

import numpy as np

from retrotoys.toys.common.text import Ink
from retrotoys.toys.cribbage.rules.cards import Card, Suit
from retrotoys.toys.cribbage.rules.grid import LETTERS, SIDE, SQUARES, Line
from retrotoys.toys.cribbage.screens import pictures
from retrotoys.toys.cribbage.screens.board import Board, Note, Panel
from retrotoys.toys.cribbage.screens.painting import Painting, moments
from retrotoys.toys.cribbage.screens.pictures import BLACK, CYAN, GREY, RED, Sprite, blank, solid
from retrotoys.toys.cribbage.screens.style import ALARM, WHITE

_CYAN_RED_GREY = 2
_DECK, _TURNED_UP = (204, 119), (246, 119)
_FRAMES_A_SECOND = 60
# The totals stand between the text cells, since in them they would touch the frame or the prompt.
_ROW_TOTALS_X, _COLUMN_TOTALS_Y = 162, 157


class GraphicsBoard(Board):
    margin, prompt_room, card_room = 0, 28, 19
    _legend_inks = Ink(GREY, GREY), Ink(CYAN, CYAN)
    _panel = Panel(column=25, points=9, penalties=1, warning=2, helped=21)
    _about_help, _about_lesson = Note(8, 23, 17), Note(1, 22, 19)

    def lay_out(self) -> Painting:
        pc = self._pc
        pc.screen("320x200")
        pc.palette(_CYAN_RED_GREY)
        pc.write(4, 25, "Cribbage")
        pc.write(6, 28, "Squares")
        yield from self._fill(10, 2, solid(150, 153, GREY), 0, 0.05)
        yield from self._fill(14, 6, solid(142, 145, BLACK), 0.07, 0.11)
        pc.box(17, 9, 152, 147, CYAN)
        _, x = np.mgrid[10:147, 18:152]
        yield from self._fill(18, 10, np.where(x % 4 < 2, BLACK, CYAN), 0.15, 0.78)
        yield from self._fill(180, 82, solid(123, 26, GREY), 0.88, 0.9)
        for number, moment in enumerate(moments(0.9, 0.93, len(Suit))):
            yield moment
            pc.put(190 + 28 * number, 86, pictures.suits()[list(Suit)[number]])
        for square, moment in enumerate(moments(0.93, 1.5, len(SQUARES))):
            yield from self._fill(*_corner(square), blank(GREY), moment, moment + 0.018)
            self._letter(square, BLACK)
        yield from self._lay_deck()
        yield 1.88

    def turn_up(self, card: Card) -> Painting:
        face = pictures.face(card)
        yield from self._fill(*_TURNED_UP, GREY - face, 0.01, 0.03)
        yield from self._fill(*_TURNED_UP, face, 0.04, 0.06)

    def place(self, square: int, card: Card) -> Painting:
        face = pictures.face(card)
        yield from self._fill(*_TURNED_UP, blank(BLACK), 0, 0.03)
        yield from self._fill(*_corner(square), GREY - face, 0.03, 0.06)
        yield from self._fill(*_corner(square), face, 0.08, 0.11)

    def show_free(self, square: int, *, advised: bool = False) -> None:
        if advised:
            picture, ink = blank(RED), GREY
        elif self.has_aids:
            picture, ink = pictures.edged(blank(BLACK), CYAN, 1), GREY
        else:
            picture, ink = blank(GREY), BLACK
        self._pc.put(*_corner(square), picture)
        self._letter(square, ink)

    def _show_gain(self, square: int, points: int | None) -> None:
        row, column, *_ = self._cells(square)
        if points is None:
            self._pc.write(row + 2, column, "   ")
        else:
            text = f"+{points}"
            self._pc.write(row + 2, column + 3 - len(text), text, GREY if points else CYAN)

    def show_clock(self, seconds: int, *, urgent: bool) -> None:
        self.say(22, 30, "TIME LEFT")
        self.say(23, 34, f"{seconds:<2}")

    def say(self, row: int, column: int, text: str, ink: Ink = WHITE) -> None:
        self._pc.write(row, column, text)

    say_under_deck = say

    def wipe(self, top: int = 21, bottom: int = 25) -> None:
        super().wipe(top, bottom)
        if top == 21:  # The columns' totals reach into that row.
            self._pc.put(10, _COLUMN_TOTALS_Y, solid(150, 3, BLACK))

    def _show_card(self, square: int | None, card: Card, *, picked: bool) -> None:
        place = _TURNED_UP if square is None else _corner(square)
        self._pc.put(*place, pictures.face(card, picked=picked))

    def _show_total(self, line: Line, points: int, *, picked: bool) -> None:
        x, y = _corner(line.squares[-1])
        x, y = (_ROW_TOTALS_X, y + 11) if line.is_row else (x + 8, _COLUMN_TOTALS_Y)
        self._pc.put(x, y, solid(16, 8, BLACK))
        self._pc.stamp(x if points > 9 else x + 4, y, str(points), GREY if picked else CYAN)

    def _write_aid(self, row: int, column: int, text: str, ink: Ink) -> None:
        # The palette's red is too dark to read on black, so an alarm is grey.
        self._pc.write(row, column, text, GREY if ink == ALARM else CYAN)

    def _cells(self, square: int) -> tuple[int, int, int, int]:
        row, column = divmod(square, SIDE)
        return 3 + 4 * row, 4 + 4 * column, 4, 4

    def _lay_deck(self) -> Painting:
        box = pictures.edged(pictures.edged(solid(99, 45, BLACK), CYAN, 2), GREY, 1)
        yield from self._fill(192, 112, box, 1.5, 1.58)
        yield from self._fill(*_DECK, pictures.edged(blank(CYAN), GREY, 2), 1.58, 1.62)
        rings = pictures.chequer_rings(*_DECK)
        for ring, moment in zip(rings, moments(1.62, 1.82, len(rings)), strict=True):
            yield moment
            self._pc.put(*_DECK, ring)

    def _fill(self, x: int, y: int, picture: Sprite, start: float, end: float) -> Painting:
        """Paints a picture from the top down between two moments, a band in each frame."""
        count = 1 if self._pc.settings.drawing == "instant" else _frames(end - start)
        bands = np.array_split(picture, count)
        for band, moment in zip(bands, moments(start, end, count), strict=True):
            yield moment
            self._pc.put(x, y, band)
            y += len(band)
        yield end

    def _letter(self, square: int, ink: int) -> None:
        x, y = _corner(square)
        self._pc.stamp(x + 10, y + 9, LETTERS[square], ink)


def _frames(seconds: float) -> int:
    return ceil(seconds * _FRAMES_A_SECOND)


def _corner(square: int) -> tuple[int, int]:
    row, column = divmod(square, SIDE)
    return 22 + 32 * column, 15 + 32 * row
