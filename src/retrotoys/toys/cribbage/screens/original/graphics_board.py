"""The board in 320x200 graphics, as the original drew it."""

from math import ceil

import numpy as np

from retrotoys.pc import Area
from retrotoys.toys.cribbage.rules.cards import Card, Suit
from retrotoys.toys.cribbage.rules.grid import LETTERS, SIDE, SQUARES
from retrotoys.toys.cribbage.screens import pictures
from retrotoys.toys.cribbage.screens.original.board import OriginalBoard
from retrotoys.toys.cribbage.screens.painting import Painting, Text, moments
from retrotoys.toys.cribbage.screens.pictures import BLACK, CYAN, GREY, RED, Sprite, blank, solid

_CYAN_RED_GREY = 2
_DECK, _TURNED_UP = (204, 119), (246, 119)
_FRAMES_A_SECOND = 60


class GraphicsBoard(OriginalBoard):
    _grid_area, _turned_area = (1, 2, 19, 20), (15, 31, 5, 5)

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

    def _turn_up(self, card: Card) -> Painting:
        face = pictures.face(card)
        yield from self._fill(*_TURNED_UP, GREY - face, 0.01, 0.03)
        yield from self._fill(*_TURNED_UP, face, 0.04, 0.06)

    def _place(self, square: int, card: Card) -> Painting:
        face = pictures.face(card)
        yield from self._fill(*_TURNED_UP, blank(BLACK), 0, 0.03)
        yield from self._fill(*_corner(square), GREY - face, 0.03, 0.06)
        yield from self._fill(*_corner(square), face, 0.08, 0.11)

    def _show_square(self, square: int, card: Card | None, *, is_marked: bool = False) -> None:
        if card:
            self._pc.put(*_corner(square), pictures.face(card))
        else:
            self._pc.put(*_corner(square), blank(RED if is_marked else GREY))
            self._letter(square, GREY if is_marked else BLACK)

    def _show_clock(self, seconds: int) -> None:
        self._pc.write(22, 30, "TIME LEFT")
        self._pc.write(23, 34, str(seconds))

    def _write(self, text: Text) -> None:
        self._pc.write(text.row, text.column, text.text)

    def _area(self, square: int) -> Area:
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
