"""The review, card by card."""

from itertools import permutations
from statistics import fmean

import pytest

from retrotoys.pc import Dice
from retrotoys.toys.cribbage.computer import hint, par, review
from retrotoys.toys.cribbage.rules.cards import Card, shuffle, unseen
from retrotoys.toys.cribbage.rules.grid import LETTERS, LINES, Grid
from retrotoys.toys.cribbage.rules.scoring import final_score
from tests.toys.cribbage.computer.grids import grid_of, think


def test_par_is_charged_with_nothing_however_it_is_turned():
    cards = shuffle(Dice("par"))
    grid = think(par(cards))
    columns_for_rows = Grid(tuple(grid.squares[at] for line in LINES[4:] for at in line.squares))
    for turned in (grid, Grid(grid.squares[::-1]), columns_for_rows):
        found = think(review(cards, turned))
        assert found.steps == tuple(
            (card, turned.squares.index(card), turned.squares.index(card), 0) for card in cards[:16]
        )
        assert (found.cost, found.costliest()) == (0, [])


def test_the_computers_square_is_its_hint_on_the_players_own_grid():
    cards = shuffle(Dice("hinted"))
    found, grid = think(review(cards, Grid(cards[:16]))), Grid()
    for step in found.steps:
        if step.cost:
            assert step.best == think(hint(grid, step.card)).square != step.square
        grid = grid.with_card(step.square, step.card)
    costs = [found.steps[at].cost for at in found.costliest()]
    assert costs == sorted(costs, reverse=True)
    assert sum(costs) == found.cost > 0 < min(costs)


def test_the_last_choice_costs_what_a_count_of_every_ending_gives():
    costs = []
    for deal in range(2):
        cards = shuffle(Dice("last choice", deal))
        means = [
            fmean(
                final_score(Grid((*cards[:14], *(cards[14], last)[::way])), starter)
                for last, starter in permutations(unseen(cards[:15]), 2)
            )
            for way in (1, -1)
        ]
        costs.append(think(review(cards, Grid(cards[:16]))).steps[14].cost)
        assert costs[-1] == pytest.approx(10 * (max(means) - means[0]), abs=0.55)
    assert any(costs)


def test_a_card_is_judged_without_those_that_came_after_it():
    cards = shuffle(Dice("unknown"))
    others = (*cards[:9], *unseen(cards)[:8])
    first, second = (think(review(deal, Grid(deal[:16]))).steps for deal in (cards, others))
    assert first[:9] == second[:9]


def test_a_fourth_five_kept_from_the_other_three_is_the_costliest():
    grid = grid_of("5S 5D 5C KH 2D 9C QS 7H 8D 3C KD 4S AH 6C TS 5H")
    cards = tuple(grid.squares[at] for at in (0, 1, 2, 15, *range(3, 15)))
    found = think(review((*cards, Card.named("2S")), grid))
    assert found.costliest()[0] == 3
    assert found.steps[3].best == LETTERS.index("D")


def test_a_review_yields_at_every_card():
    cards = shuffle(Dice(1))
    assert len(list(review(cards, Grid(cards[:16])))) == 16


@pytest.mark.parametrize("grid", [Grid(), Grid(shuffle(Dice(2))[:16])])
def test_a_grid_of_other_cards_is_refused(grid):
    with pytest.raises(ValueError, match="first sixteen cards"):
        think(review(shuffle(Dice(1)), grid))
