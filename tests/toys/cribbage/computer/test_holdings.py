"""The computer's tables, and its fast form of a grid, against the rules."""

from itertools import combinations, combinations_with_replacement
from statistics import fmean

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from retrotoys.pc import Dice
from retrotoys.toys.cribbage.computer.holdings import GRAIN, tables
from retrotoys.toys.cribbage.computer.layouts import Layouts
from retrotoys.toys.cribbage.rules.cards import PACK, Card, Suit, unseen
from retrotoys.toys.cribbage.rules.grid import Grid
from retrotoys.toys.cribbage.rules.scoring import score_hand
from tests.toys.cribbage.computer.grids import random_grid
from tools.arenas.cribbage_layouts import only, placed

seeded = settings(derandomize=True, deadline=None, max_examples=25)


def kinds_of(card):
    return card.rank - 1, list(Suit).index(card.suit)


def table_points(aspect, hand, starter):
    table, holding = tables()[aspect], 0
    for card in hand:
        holding = table.grown[holding, kinds_of(card)[aspect]]
    return table.points[holding - table.firsts[4], kinds_of(starter)[aspect]]


def test_every_hand_of_ranks_scores_as_the_rules_say():
    spades = [Card(rank, Suit.SPADES) for rank in range(1, 14)]
    for hand in combinations_with_replacement(spades, 4):
        for starter in spades:
            score = score_hand(hand, starter)
            assert table_points(0, hand, starter) == score.fifteens + score.runs + score.pairs


def test_every_hand_of_suits_scores_as_the_rules_say():
    aces = [Card(1, suit) for suit in Suit]
    for hand in combinations_with_replacement(aces, 4):
        for starter in aces:
            assert table_points(1, hand, starter) == score_hand(hand, starter).flush


@pytest.mark.parametrize("held", ["5H", "7C 8C", "JS 5D", "4D 5D 6D", "5S 5D 5C", "2H 9H TH KH"])
def test_a_lines_mean_is_that_of_every_way_to_finish_it(held):
    hand = [Card.named(name) for name in held.split()]
    to_come = Dice(held).shuffled(unseen(hand))[:12]
    scores = [
        score_hand((*hand, *rest), starter)
        for rest in combinations(to_come, 4 - len(hand))
        for starter in to_come
        if starter not in rest
    ]
    layouts = Layouts.of(Grid((*hand, *[None] * (16 - len(hand)))))
    ranks, suits = layouts._replace(unseen=np.array([[card in to_come for card in PACK]])).left()
    by_rank = tables()[0].means(ranks)[0, layouts.ranks[0, 0, 0]]
    by_suit = tables()[1].means(suits)[0, layouts.suits[0, 0, 0]]
    assert by_rank == pytest.approx(fmean(sum(score[:3]) for score in scores), abs=1 / GRAIN)
    assert by_suit == pytest.approx(fmean(score.flush for score in scores), abs=1 / GRAIN)


@seeded
@given(st.integers(0, 10**6), st.integers(0, 15))
def test_placing_in_the_fast_form_is_placing_on_the_grid(seed, cards):
    grid, card = random_grid(seed, cards)
    choices = np.arange(len(grid.free()))[None]
    fast = placed(Layouts.of(grid), np.array([PACK.index(card)]), choices)
    for at, square in enumerate(grid.free()):
        expected = Layouts.of(grid.with_card(square, card))
        assert all(map(np.array_equal, only(fast, np.array([[at]])), expected))
