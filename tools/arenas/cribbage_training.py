"""Teaches the Cribbage Squares network by self-play.

At each card a few rival squares are tried, and all are dealt the same next card. The network learns
to make their worths differ as they do one card later. Only differences decide a move, and luck that
the rivals share drops out of them.
"""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from retrotoys.toys.cribbage.computer.features import Features, features
from retrotoys.toys.cribbage.computer.holdings import Floats, Ints
from retrotoys.toys.cribbage.computer.network import SUM_SCALE, Layers, Weights, product, run
from retrotoys.toys.cribbage.rules.cards import PACK, Suit
from retrotoys.toys.cribbage.rules.grid import SQUARES
from tools.arenas.cribbage_layouts import empty, only, placed

LINE_UNITS, SQUARE_UNITS, GRID_UNITS = 64, 64, 64
DEALS_IN_A_STEP = 16
BLUR = (0, 0.3, 0.6, 2.0)  # points of noise in picking each of four rivals, to meet poor squares
STRAYING = 0.08  # how often play goes on from a rival that is not the best
LEARNING_RATE = 3e-3
WEIGHT_DECAY = 0.02
WARM_UP = 50  # steps
SAME = 1e-4  # squares whose worths are this close are mirror images


def first_weights(chance: np.random.Generator) -> Weights:
    seen = features(empty(1), np.zeros(1, np.int64))
    setting, line, square = (part.shape[2] for part in (seen.setting, seen.lines, seen.squares))
    sums = LINE_UNITS + SQUARE_UNITS + square

    def noise(rows: int, columns: int, size: float) -> Floats:
        return (size * chance.standard_normal((rows, columns))).astype(np.float32)

    return Weights(
        figures_to_line=noise(line, LINE_UNITS, 0.15),
        setting_to_line=noise(setting, LINE_UNITS, 0.05),
        line_to_square=noise(LINE_UNITS, SQUARE_UNITS, 0.1),
        figures_to_square=noise(square, SQUARE_UNITS, 0.1),
        setting_to_square=noise(setting, SQUARE_UNITS, 0.05),
        sums_to_grid=noise(sums, GRID_UNITS, 0.1),
        setting_to_grid=noise(setting, GRID_UNITS, 0.05),
        sums_to_points=noise(len(SQUARES), sums, 0),
        grid_to_points=noise(len(SQUARES), GRID_UNITS, 0),
    )


def rectify(inputs: Floats) -> Floats:
    return np.maximum(inputs, 0, out=inputs)


def slopes(weights: Weights, seen: Features, layers: Layers, errors: Floats) -> Weights:
    """Back-propagation: the slope of the sum of `errors * layers.points`, for each weight."""

    def outer(inputs: Floats, outputs: Floats) -> Floats:
        return inputs.reshape(-1, inputs.shape[-1]).T @ outputs.reshape(-1, outputs.shape[-1])

    def back(table: Floats, outputs: Floats) -> Floats:
        return table.swapaxes(1, 2) @ outputs

    free, points = errors.shape[1] - 1, errors[..., None]
    line_units, square_units = weights.line_to_square.shape
    grids = points * weights.grid_to_points[free] * (layers.grids > 0)
    sums = points * weights.sums_to_points[free] + product(grids, weights.sums_to_grid.T)
    sums *= SUM_SCALE
    squares = back(seen.squares_of_choice, sums[..., line_units : line_units + square_units])
    squares *= layers.squares > 0
    crossings = back(seen.lines_of_square, squares)
    lines = back(seen.lines_of_choice, sums[..., :line_units])
    lines += product(crossings, weights.line_to_square.T)
    lines *= layers.lines > 0
    stage = np.eye(len(SQUARES), dtype=errors.dtype)[:, free, None]
    return Weights(
        figures_to_line=outer(seen.lines, lines),
        setting_to_line=outer(seen.setting, lines.sum(axis=1)),
        line_to_square=outer(layers.lines, crossings),
        figures_to_square=outer(seen.squares, squares),
        setting_to_square=outer(seen.setting, squares.sum(axis=1)),
        sums_to_grid=outer(layers.sums, grids),
        setting_to_grid=outer(seen.setting, grids.sum(axis=1)),
        sums_to_points=stage * outer(points, layers.sums),
        grid_to_points=stage * outer(points, layers.grids),
    )


def pick_rivals(points: Floats, chance: np.random.Generator) -> Ints:
    """[deal, rival]: the best choice, and then others, which are mirror images only at need."""
    rivals, points, barred = [], points.astype(np.float64), np.zeros(points.shape)
    deals = np.arange(len(points))
    for blur in BLUR[: points.shape[1]]:
        rival = (points + blur * chance.gumbel(size=points.shape) - barred).argmax(axis=1)
        barred += 100 * (abs(points - points[deals, rival, None]) < SAME)
        barred[deals, rival] = np.inf
        rivals.append(rival)
    return np.stack(rivals, axis=1)


def luck(seen: Features, rivals: Ints, unseen: NDArray[np.bool_], cards: Ints) -> Floats:
    """[deal, rival]: how much better than an average card the next one suits its best square.

    Its mean is 0, so taking it from a rival's later worth removes noise and adds no bias.
    """
    deals = np.arange(len(cards))
    by_kind = seen.lines_of_square @ seen.gains
    by_card = by_kind[..., : -len(Suit), None] + by_kind[..., None, -len(Suit) :]
    by_card = by_card.reshape(len(cards), -1, len(PACK))
    squares = seen.squares_of_choice[deals[:, None], rivals].nonzero()[2]
    best = by_card[deals[:, None, None], squares.reshape(*rivals.shape, -1)].max(axis=2)
    average = (best * unseen[:, None]).sum(axis=2) / unseen.sum(axis=1, keepdims=True)
    beyond: Floats = best[deals, :, cards] - average
    return beyond


def lessons(weights: Weights, chance: np.random.Generator) -> Iterator[Weights]:
    """Plays some deals side by side, and gives the slopes of the squared error at each card."""
    deals = np.arange(DEALS_IN_A_STEP)
    cards = chance.permuted(np.tile(np.arange(len(PACK)), (len(deals), 1)), axis=1).T
    layouts = placed(empty(len(deals)), cards[0], np.zeros((len(deals), 1), np.int64))
    seen = features(layouts, cards[1], "float32")
    layers = run(weights, seen, rectify)
    # With one square left there is no choice to come, and the mean is the whole story.
    for turn in range(1, len(SQUARES) - 2):
        rivals = pick_rivals(layers.points, chance)
        count = rivals.shape[1]
        layouts = placed(layouts, cards[turn], rivals)
        next_seen = features(layouts, cards[turn + 1], "float32")
        next_layers = run(weights, next_seen, rectify)
        later = next_layers.points.max(axis=1).reshape(rivals.shape)
        # By regression, under half of its luck shows in a rival's worth at first, and all at last.
        later -= (turn + 5) / 18 * luck(seen, rivals, layouts.unseen, cards[turn + 1])
        misses = layers.points[deals[:, None], rivals] - later
        errors = np.zeros_like(layers.points)
        errors[deals[:, None], rivals] = misses - misses.mean(axis=1, keepdims=True)
        yield slopes(weights, seen, layers, errors)
        kept = chance.integers(1, count, len(deals)) * (chance.random(len(deals)) < STRAYING)
        layouts = only(layouts, kept[:, None])
        seen = Features(*(part[deals * count + kept] for part in next_seen))
        layers = Layers(*(part[deals * count + kept] for part in next_layers))


def train(steps: int, seed: int) -> Iterator[Weights]:
    """The weights after each step of Adam, whose rate falls steadily to nothing."""
    chance = np.random.default_rng(seed)
    weights = first_weights(chance)
    momenta, powers = ([np.zeros_like(matrix) for matrix in weights] for _ in range(2))
    for step in range(1, steps + 1):
        rate = LEARNING_RATE * min(step / WARM_UP, 1 - (step - 1) / steps)
        totals = map(sum, zip(*lessons(weights, chance), strict=True))
        for matrix, slope, momentum, power in zip(weights, totals, momenta, powers, strict=True):
            momentum += 0.1 * (slope - momentum)
            power += max(0.005, 1 / step) * (slope * slope - power)
            matrix -= rate * (momentum / (np.sqrt(power) + 1e-3) + WEIGHT_DECAY * matrix)
        yield weights
