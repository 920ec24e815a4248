"""The best grid in hindsight."""

import pytest

from retrotoys.pc import Dice
from retrotoys.toys.cribbage.computer import hindsight
from retrotoys.toys.cribbage.rules.cards import Card, shuffle
from retrotoys.toys.cribbage.rules.grid import Grid
from retrotoys.toys.cribbage.rules.scoring import final_score
from tests.toys.cribbage.computer.grids import think


# Each best score was found by a separate, exhaustive search.
@pytest.mark.parametrize(
    ("deal", "best"),
    [
        ("6S 8C AC 2C 2S 7C TC AD QS 4D 7H 6C JD AS 3S 9D 5S", 83),
        ("JD 3H 5S 8C 8D AC 9S 6C 2D 4D 7D KC 9D 8H 5H 7H 6S", 98),
        ("QD 7D KS 4C TS 9D 9C TC 2H 3S 4D JS KH AS 2S 8C 4S", 77),
        ("5S AS 6S 5C 8S QS AD 2S 9H 6H 8C 9S 4H 7D 2H 4D QH", 78),
    ],
)
def test_hindsight_finds_the_best_grid(deal, best):
    cards = tuple(map(Card.named, deal.split()))
    grid = think(hindsight(cards))
    assert sorted(grid.cards()) == sorted(cards[:16])
    assert final_score(grid, cards[16]) == best


def test_hindsight_keeps_a_given_grid_that_it_cannot_beat():
    cards = shuffle(Dice("kept"))
    best = think(hindsight(cards))
    upside_down = Grid(best.squares[::-1])
    assert think(hindsight(cards, [Grid(cards[:16]), upside_down])) == upside_down


@pytest.mark.parametrize("start", [Grid(), Grid(shuffle(Dice(2))[:16])])
def test_hindsight_refuses_a_grid_of_other_cards(start):
    with pytest.raises(ValueError, match="first sixteen cards"):
        think(hindsight(shuffle(Dice(1)), [start]))
