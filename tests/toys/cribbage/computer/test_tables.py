"""The computer's fast forms against the rules, and the means of refitting its weights."""

from fractions import Fraction
from itertools import combinations_with_replacement

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from retrotoys.toys.cribbage.computer.holdings import kinds_of, tables
from retrotoys.toys.cribbage.computer.layouts import Layouts
from retrotoys.toys.cribbage.computer.outlook import POINT, Measures, measure
from retrotoys.toys.cribbage.computer.weights import WEIGHTS
from retrotoys.toys.cribbage.rules.cards import PACK, Card, Suit, unseen
from retrotoys.toys.cribbage.rules.grid import LINES, SQUARES, Grid
from retrotoys.toys.cribbage.rules.scoring import score_hand, score_hands
from tools import fit_cribbage

seeded = settings(derandomize=True, deadline=None, max_examples=60)
packs = st.permutations(PACK)


def table_points(aspect, hand, starter):
    table, holding = tables()[aspect], 0
    for card in hand:
        holding = table.grown[holding, kinds_of(card)[aspect]]
    return table.points[holding - table.of_size[4].start, kinds_of(starter)[aspect]]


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


@seeded
@given(packs)
def test_the_mean_of_a_full_grid_is_that_of_the_rules_without_nibs(pack):
    grid, starters = Grid(tuple(pack[:16])), unseen(pack[:16])
    total = sum(hand.total - hand.nibs for card in starters for hand in score_hands(grid, card))
    shortfall = Fraction(total * POINT, len(starters)) - measure(Layouts.of(grid), starters).mean[0]
    assert 0 <= shortfall < 2 * len(LINES)  # each line rounds down twice


@seeded
@given(packs, st.permutations(SQUARES), st.integers(0, 14))
def test_placing_in_the_fast_form_is_placing_on_the_grid(pack, squares, placed):
    grid = Grid()
    for square, card in zip(squares[:placed], pack, strict=False):
        grid = grid.with_card(square, card)
    fast, grids = Layouts.of(grid), [grid]
    for card in pack[-2:]:
        fast = fast.with_card(card)
        grids = [grid.with_card(square, card) for grid in grids for square in grid.free()]
    assert fast.free.tolist() == [grid.free() for grid in grids]
    assert np.array_equal(fast.lines, np.hstack([Layouts.of(grid).lines for grid in grids]))


@seeded
@given(packs, st.permutations(SQUARES), st.integers(1, 16))
def test_a_grid_measures_the_same_in_integers_with_rows_for_columns(pack, squares, placed):
    cards = [pack[at] if at < placed else None for at in squares]
    mirrored = [cards[square] for line in LINES[4:] for square in line.squares]
    first, second = (
        np.array(measure(Layouts.of(Grid(tuple(each))), pack[placed:]))
        for each in (cards, mirrored)
    )
    assert first.dtype == np.int64
    assert np.array_equal(first, second)


def test_a_refit_writes_a_table_of_the_shape_in_use():
    written = {}
    exec(fit_cribbage.source(fit_cribbage.fit(deals=2, rounds=1)), written)
    shape = (len(SQUARES), len(Measures._fields))
    assert np.shape(written["WEIGHTS"]) == np.shape(WEIGHTS) == shape
    # With one square left there is no choice to come, so the mean is the whole story.
    assert abs(written["WEIGHTS"][1][0] - fit_cribbage.ONE) < 50
