"""A small neural network that says what each choice of square is worth.

It looks at each line, then at each free square with the two lines that cross there, and then at the
sums of both for the whole grid. What it finds is added to the mean that chance would score.

Par is the same on every machine. The weights, the inputs and each layer's outputs are whole numbers
of a small binary unit. They are held in 64-bit floats for speed, but no sum comes near 53 bits, so
each is exact in any order. `python -m tools.fit_cribbage` makes the weights.
"""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import numpy as np

from retrotoys.toys.common.text import shipped_text
from retrotoys.toys.cribbage.computer.features import Features
from retrotoys.toys.cribbage.computer.holdings import GRAIN, Floats, rounded

WEIGHTS_FILE = "cribbage/weights.txt"
SUM_SCALE = 1 / 4  # This keeps a sum over the grid about as large as its parts.


class Weights(NamedTuple):
    """The network's matrices, each named for the layers that it leads from and to."""

    figures_to_line: Floats
    setting_to_line: Floats
    line_to_square: Floats
    figures_to_square: Floats
    setting_to_square: Floats
    sums_to_grid: Floats
    setting_to_grid: Floats
    sums_to_points: Floats  # The last two have a row for each number of squares left free.
    grid_to_points: Floats


class Layers(NamedTuple):
    lines: Floats
    squares: Floats
    sums: Floats
    grids: Floats
    points: Floats  # [grid, choice]


@cache
def fitted() -> Weights:
    return read_weights(shipped_text(WEIGHTS_FILE))


def read_weights(text: str) -> Weights:
    """Reads the weights file: a heading, then a paragraph for each matrix, in units of 1/GRAIN."""
    matrices = {}
    for paragraph in text.split("\n\n")[1:]:
        name, *rows = paragraph.splitlines()
        matrices[name] = np.loadtxt(rows, np.int64) / GRAIN
    return Weights(**matrices)


def rectify_exactly(inputs: Floats) -> Floats:
    """Rounding each layer keeps every sum within a float's 53 bits, so its order cannot matter."""
    return rounded(np.maximum(inputs, 0))


def run(
    weights: Weights, seen: Features, rectify: Callable[[Floats], Floats] = rectify_exactly
) -> Layers:
    lines = rectify(
        product(seen.lines, weights.figures_to_line)
        + product(seen.setting, weights.setting_to_line)
    )
    squares = rectify(
        seen.lines_of_square @ product(lines, weights.line_to_square)
        + product(seen.squares, weights.figures_to_square)
        + product(seen.setting, weights.setting_to_square)
    )
    parts = (
        seen.lines_of_choice @ lines,
        seen.squares_of_choice @ squares,
        seen.squares_of_choice @ seen.squares,
    )
    sums = np.concatenate(parts, axis=2) * SUM_SCALE
    grids = rectify(
        product(sums, weights.sums_to_grid) + product(seen.setting, weights.setting_to_grid)
    )
    free = seen.mean.shape[1] - 1
    points = seen.mean + sums @ weights.sums_to_points[free] + grids @ weights.grid_to_points[free]
    return Layers(lines, squares, sums, grids, points)


def product(figures: Floats, matrix: Floats) -> Floats:
    """Returns `figures @ matrix`, by one large product, which is much faster than many small."""
    flat: Floats = figures.reshape(-1, len(matrix)) @ matrix
    return flat.reshape(*figures.shape[:-1], -1)
