"""The Cribbage Squares row of the arena: `python -m tools.arena cribbage`."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean, stdev

import numpy as np

from retrotoys.pc import Dice
from retrotoys.toys.cribbage.computer import choose, hindsight, hint, network, review
from retrotoys.toys.cribbage.computer.features import features
from retrotoys.toys.cribbage.computer.layouts import Layouts
from retrotoys.toys.cribbage.computer.player import worths
from retrotoys.toys.cribbage.rules.cards import JACK, PACK, Card, Cards, shuffle
from retrotoys.toys.cribbage.rules.grid import LINES, Grid
from retrotoys.toys.cribbage.rules.scoring import TURNED_JACK, final_score, score_so_far
from tools.arenas.cribbage_layouts import placed
from tools.arenas.stopwatch import Stopwatch

TARGET = 61
HINTED = 200  # deals that also get a hint at each move, a look ahead, and a search in hindsight
RIVALS = 3  # of the best squares, for the look ahead
REVIEWED = 1000  # deals that are also played greedily, and that game reviewed


def earned(grid: Grid, starter: Card) -> int:
    """The score without the turned jack's 16, which no placing changes."""
    return final_score(grid, starter) - (starter.rank == JACK) * TURNED_JACK * len(LINES)


def greedy_game(cards: Cards) -> Grid:
    """Each card goes where it scores most at once."""

    def gain(grid: Grid, card: Card, square: int) -> int:
        lines = [grid.cards_in(line) for line in LINES if square in line.squares]
        return sum(score_so_far((*line, card)).total - score_so_far(line).total for line in lines)

    grid = Grid()
    for card in cards[:-1]:
        gains = {square: gain(grid, card, square) for square in grid.free()}
        grid = grid.with_card(max(gains, key=gains.__getitem__), card)
    return grid


def gain_from_looking_ahead(grid: Grid, card: Card) -> float:
    """What a search over every next card would expect to gain on the network's own square."""
    points = list(Stopwatch().run(worths(grid, card)).values())
    rivals = [points.index(worth) for worth in sorted(set(points), reverse=True)[:RIVALS]]
    if len(rivals) == 1:
        return 0
    layouts = placed(Layouts.of(grid), np.array([PACK.index(card)]), np.array([rivals]))
    next_cards = np.flatnonzero(layouts.unseen)
    for_each_card = Layouts(*(part.repeat(len(next_cards), axis=0) for part in layouts))
    later = network.run(network.fitted(), features(for_each_card, next_cards)).points.max(axis=1)
    means = later.reshape(len(next_cards), -1).mean(axis=0)
    return float(means.max() - means[0])


def with_error(scores: Sequence[float]) -> str:
    error = stdev(scores) / sqrt(len(scores))
    return f"{fmean(scores):.2f} (standard error {error:.2f}) over {len(scores)} deals"


def report(deals: int, seed: int) -> list[str]:
    if deals < 2:
        raise ValueError("a standard error needs at least 2 deals")
    moves, hints, searches, reviews = (Stopwatch() for _ in range(4))
    scores, best_scores, shortfalls, costs = [], [], [], []
    gains = [0.0] * min(deals, HINTED)
    for deal in range(deals):
        cards, grid = shuffle(Dice(seed, "cribbage", deal)), Grid()
        starter = cards[-1]
        for card in cards[:-1]:
            square = moves.run(choose(grid, card))
            if deal < HINTED:
                hints.run(hint(grid, card))
                gains[deal] += gain_from_looking_ahead(grid, card)
            grid = grid.with_card(square, card)
        scores.append(earned(grid, starter))
        if deal < HINTED:
            best_scores.append(earned(searches.run(hindsight(cards, [grid])), starter))
        if deal < REVIEWED:
            greedy = greedy_game(cards)
            shortfalls.append(scores[-1] - earned(greedy, starter))
            costs.append(reviews.run(review(cards, greedy)).cost / 10)
    verdict = "met" if fmean(scores) >= TARGET else "MISSED"
    return [
        f"cribbage: mean {with_error(scores)}; target {TARGET} {verdict}",
        f"    {moves}",
        f"    hints, {hints}",
        f"    looking one card ahead would add {with_error(gains)}",
        f"    hindsight: mean {with_error(best_scores)}",
        f"    hindsight, {searches}",
        f"    greedy play falls short of par by {with_error(shortfalls)}",
        f"    its reviews charge it {with_error(costs)}",
        f"    reviews, {reviews}",
    ]
