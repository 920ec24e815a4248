"""Hints, and their reasons."""

import re

import pytest

from retrotoys.pc import Dice
from retrotoys.toys.cribbage.computer import choose, hint
from retrotoys.toys.cribbage.computer.hints import reason
from retrotoys.toys.cribbage.rules.cards import Card, shuffle
from retrotoys.toys.cribbage.rules.grid import LETTERS, Grid
from tests.toys.cribbage.computer.grids import grid_of, think


def test_a_hint_is_the_computers_square_and_fits_its_line():
    for deal in range(4):
        dice, grid = Dice("hints", deal), Grid()
        for card in shuffle(dice)[:16]:
            square, why = think(hint(grid, card))
            assert square == think(choose(grid, card))
            other = dice.choice(grid.free())
            for text in (why, reason(grid, card, other)):
                assert re.fullmatch(r"[A-Z0-9 :+]{10,28}", text)
            grid = grid.with_card(square if deal % 2 else other, card)


@pytest.mark.parametrize(
    ("grid", "card", "letter", "why"),
    [
        ("5S", "KD", "F", "STARTS A NEW ROW AND COLUMN"),
        ("AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS AD 2D", "3D", "P", "THE ONLY SQUARE LEFT"),
        ("KS QD . . . . TC", "5H", "C", "SCORES 6: FIFTEENS"),
        ("KS 5D", "5H", "C", "SCORES 4: FIFTEENS + PAIRS"),
        ("7S 8D 9C", "8H", "D", "SCORES 7 POINTS AT ONCE"),
        ("5H KH QH", "TH", "D", "SCORES 6: FIFTEENS + FLUSH"),
        ("KD 2D", "9D", "C", "3 DIAMONDS TOWARDS A FLUSH"),
        ("JS", "QD", "B", "SETS UP A RUN: 8 CARDS FIT"),  # tens and kings
        ("AS . . . . . . . . . KC", "4D", "B", "SETS UP A 15: 15 CARDS FIT"),
        ("KS . . . . . QS . . . QD QC", "JH", "B", "SETS UP A RUN: 1 CARD FITS"),
        ("KS", "9S", "B", "2 SPADES TOWARDS A FLUSH"),
        ("KS", "9D", "B", "IT DOES THE LEAST HARM THERE"),
    ],
)
def test_a_reason_gives_the_real_figures(grid, card, letter, why):
    assert reason(grid_of(grid), Card.named(card), LETTERS.index(letter)) == why
