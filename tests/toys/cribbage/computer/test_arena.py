"""The tool that measures the computer."""

import re

import pytest

from retrotoys.toys.cribbage.rules.cards import Card
from retrotoys.toys.cribbage.rules.scoring import final_score
from tests.toys.cribbage.computer.grids import grid_of, random_grid
from tools.arenas.cribbage_arena import earned, gain_from_looking_ahead, report


def test_the_arena_leaves_out_the_turned_jack():
    grid = grid_of("AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS AD 2D 3D")
    jack, nine = Card.named("JH"), Card.named("9H")
    assert final_score(grid, jack) - earned(grid, jack) == 16
    assert final_score(grid, nine) == earned(grid, nine)


def test_the_arena_reports_the_player_below_hindsight():
    player, best = map(float, re.findall(r"mean ([\d.]+) \(", "\n".join(report(2, 1))))
    assert 30 < player < best


def test_looking_ahead_adds_nothing_to_the_last_choice_which_is_counted_exactly():
    for seed in range(5):
        assert gain_from_looking_ahead(*random_grid(seed, 14)) == pytest.approx(0, abs=0.01)
