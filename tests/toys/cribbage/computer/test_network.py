"""The network: what it is told, that its sums are exact, and the means of training it."""

import numpy as np
import pytest

from retrotoys.toys.cribbage.computer.features import Features, features
from retrotoys.toys.cribbage.computer.holdings import GRAIN
from retrotoys.toys.cribbage.computer.layouts import Layouts
from retrotoys.toys.cribbage.computer.network import Weights, fitted, read_weights, run
from retrotoys.toys.cribbage.computer.player import worths
from retrotoys.toys.cribbage.rules.cards import PACK
from retrotoys.toys.cribbage.rules.grid import LINES, Grid
from tests.toys.cribbage.computer.grids import random_grid, think
from tools import fit_cribbage
from tools.arenas.cribbage_training import rectify, slopes

FINEST = GRAIN * GRAIN * 8  # a figure times a weight, halved and then scaled by a quarter


def seen_at(placed):
    grid, card = random_grid(placed, placed)
    return features(Layouts.of(grid), np.array([PACK.index(card)]))


@pytest.mark.parametrize("placed", range(16))
def test_no_sum_can_be_rounded_in_any_order(placed):
    """Every term is a whole number of 1/FINEST, and all of them together fit a float's 53 bits."""
    seen = seen_at(placed)
    assert all((part * GRAIN * 4 % 1 == 0).all() for part in seen)
    assert (run(fitted(), seen).points * FINEST % 1 == 0).all()
    largest = run(Weights(*map(abs, fitted())), Features(*map(abs, seen)))
    assert max(layer.max() for layer in largest) * FINEST < 2**45


@pytest.mark.parametrize("placed", range(16))
def test_a_grid_is_worth_exactly_the_same_with_rows_for_columns(placed):
    grid, card = random_grid(placed, placed)
    mirror = [square for line in LINES[4:] for square in line.squares]
    mirrored = think(worths(Grid(tuple(grid.squares[at] for at in mirror)), card))
    assert think(worths(grid, card)) == {mirror[at]: worth for at, worth in mirrored.items()}


@pytest.mark.parametrize("placed", [0, 5, 11])
def test_each_choice_is_made_up_of_the_lines_and_squares_that_it_would_leave(placed):
    grid, _ = random_grid(placed, placed)
    seen = seen_at(placed)
    for choice, square in enumerate(grid.free()):
        lines = [at + 8 * (square in line.squares) for at, line in enumerate(LINES)]
        assert sorted(lines) == np.flatnonzero(seen.lines_of_choice[0, choice]).tolist()
        forms = seen.lines_of_square[0, seen.squares_of_choice[0, choice] == 1]
        assert sorted(np.flatnonzero(form).tolist() for form in forms) == sorted(
            sorted((lines[other // 4], lines[4 + other % 4]))
            for other in grid.free()
            if other != square
        )


def test_the_slopes_that_training_follows_are_the_true_ones():
    chance, seen, weights = np.random.default_rng(1), seen_at(6), fitted()
    errors = chance.standard_normal(seen.mean.shape)
    found = slopes(weights, seen, run(weights, seen, rectify), errors)
    for name, matrix in weights._asdict().items():
        nudge = 1e-7 * chance.standard_normal(matrix.shape)
        above, below = (
            (errors * run(weights._replace(**{name: nudged}), seen, rectify).points).sum()
            for nudged in (matrix + nudge, matrix - nudge)
        )
        assert (getattr(found, name) * nudge).sum() == pytest.approx((above - below) / 2, rel=1e-3)


def test_weights_are_read_as_they_were_written():
    assert all(map(np.array_equal, read_weights(fit_cribbage.written(fitted())), fitted()))


@pytest.mark.slow
def test_a_short_training_gives_the_same_weights_twice_in_the_shape_in_use(tmp_path):
    for name in "ab":
        fit_cribbage.main(["--steps", "8", "--output", str(tmp_path / name)])
    text = (tmp_path / "a").read_text("utf-8")
    assert text == (tmp_path / "b").read_text("utf-8")
    weights = read_weights(text)
    assert [matrix.shape for matrix in weights] == [matrix.shape for matrix in fitted()]
    # With one square left there is no choice to come, so the mean is the whole story.
    assert not weights.grid_to_points[:2].any()
    assert weights.grid_to_points[2:].any()
