"""Choosing a square, and par."""

from statistics import fmean

import pytest

from retrotoys.pc import Dice
from retrotoys.toys.cribbage.computer import choose, par
from retrotoys.toys.cribbage.computer.holdings import tables
from retrotoys.toys.cribbage.rules.cards import Card, shuffle, unseen
from retrotoys.toys.cribbage.rules.grid import LETTERS, SQUARES, Grid, IllegalMove
from tests.toys.cribbage.computer.grids import grid_of, think
from tools.arenas.cribbage_arena import earned


def test_other_cards_to_come_do_not_change_a_choice():
    for turned in range(1, 17, 3):
        cards = shuffle(Dice("unseen", turned))
        seen = cards[:turned]
        others = (*seen, *Dice(turned).shuffled(unseen(cards))[: 17 - turned])
        first, second = (think(par(deal)).squares for deal in (cards, others))
        assert [first.index(card) for card in seen] == [second.index(card) for card in seen]


def test_the_mean_is_well_above_that_of_taking_points_at_once():
    """That makes about 51. The mean of 100 deals strays from the true one by about 1."""
    deals = [shuffle(Dice("strength", deal)) for deal in range(100)]
    assert fmean(earned(think(par(cards)), cards[-1]) for cards in deals) > 58


def test_a_fourth_five_joins_the_other_three():
    assert think(choose(grid_of("5S 5D 5C"), Card.named("5H"))) == LETTERS.index("D")


def test_a_full_grid_has_no_move():
    cards = shuffle(Dice(1))
    with pytest.raises(IllegalMove, match="no square is free"):
        think(choose(Grid(cards[:16]), cards[16]))


def test_thinking_takes_as_many_slices_before_the_tables_exist_as_after():
    tables.cache_clear()
    cold, warm = (len(list(par(shuffle(Dice(1))))) for _ in range(2))
    assert cold == warm >= len(SQUARES)
