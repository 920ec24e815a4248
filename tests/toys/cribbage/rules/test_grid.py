"""The cards and the grid."""

from collections import Counter

import pytest

from retrotoys.pc import Dice
from retrotoys.toys.cribbage.rules.cards import PACK, Card, Suit, shuffle
from retrotoys.toys.cribbage.rules.grid import LETTERS, LINES, Grid, IllegalMove


@pytest.mark.parametrize(
    ("name", "rank", "suit", "pips", "is_red"),
    [
        ("AS", 1, Suit.SPADES, 1, False),
        ("5H", 5, Suit.HEARTS, 5, True),
        ("TD", 10, Suit.DIAMONDS, 10, True),
        ("JC", 11, Suit.CLUBS, 10, False),
        ("KS", 13, Suit.SPADES, 10, False),
    ],
)
def test_a_card_and_its_name(name, rank, suit, pips, is_red):
    card = Card.named(name)
    assert card == (rank, suit)
    assert (str(card), card.pips, card.suit.is_red) == (name, pips, is_red)


@pytest.mark.parametrize("name", ["", "A", "10D", "as", "1S", "AX", "ASS"])
def test_a_bad_name_is_refused(name):
    with pytest.raises(ValueError, match="is not a card"):
        Card.named(name)


def test_the_same_dice_shuffle_the_same_seventeen_different_cards():
    cards = shuffle(Dice(1))
    assert len(cards) == len(set(cards)) == 17
    assert cards == shuffle(Dice(1)) != shuffle(Dice(2))


@pytest.mark.parametrize("place", [0, 16])
def test_each_card_is_as_likely_as_another(place):
    counts = Counter(shuffle(Dice("fair", deal))[place] for deal in range(52 * 40))
    assert len(counts) == len(PACK) == 52
    # Chi-squared with 51 degrees of freedom passes 88 one time in a thousand.
    assert sum((count - 40) ** 2 / 40 for count in counts.values()) < 88


def test_the_lines_are_the_rows_and_then_the_columns():
    spelled = ["".join(LETTERS[square] for square in line.squares) for line in LINES]
    assert spelled == ["ABCD", "EFGH", "IJKL", "MNOP", "AEIM", "BFJN", "CGKO", "DHLP"]
    assert (LINES[0], LINES[7]) == ((True, 1), (False, 4))


def test_a_card_goes_into_one_row_and_one_column():
    card = Card.named("5H")
    grid = Grid().with_card(LETTERS.index("G"), card)
    assert "".join(LETTERS[square] for square in grid.free()) == "ABCDEFHIJKLMNOP"
    assert grid.cards() == (card,)
    assert [line for line in LINES if grid.cards_in(line)] == [(True, 2), (False, 3)]


@pytest.mark.parametrize(
    ("square", "name", "cause"),
    [(3, "AS", "not free"), (16, "AS", "not free"), (-1, "AS", "not free"), (4, "5H", "already")],
)
def test_an_illegal_placing_is_refused(square, name, cause):
    with pytest.raises(IllegalMove, match=cause):
        Grid().with_card(3, Card.named("5H")).with_card(square, Card.named(name))
