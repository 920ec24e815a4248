"""The Cribbage Squares row of the arena: `python -m tools.arena cribbage`."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean, stdev

from retrotoys.pc import Dice
from retrotoys.toys.cribbage.computer import choose, hindsight, hint, review
from retrotoys.toys.cribbage.rules.cards import JACK, Card, Cards, shuffle
from retrotoys.toys.cribbage.rules.grid import LINES, Grid
from retrotoys.toys.cribbage.rules.scoring import TURNED_JACK, final_score, score_so_far
from tools.support.stopwatch import Stopwatch

TARGET = 61
HINTED = 200  # deals that also get a hint at each move, and a search in hindsight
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


def with_interval(scores: Sequence[float]) -> str:
    mean, reach = fmean(scores), 1.96 * stdev(scores) / sqrt(len(scores))
    return f"{mean:.2f} ({mean - reach:.2f} to {mean + reach:.2f}) over {len(scores)} deals"


def report(deals: int, seed: int) -> list[str]:
    if deals < 2:
        raise ValueError("an interval needs at least 2 deals")
    moves, hints, searches, reviews = (Stopwatch() for _ in range(4))
    scores, best_scores, shortfalls, costs = [], [], [], []
    for deal in range(deals):
        cards, grid = shuffle(Dice(seed, "cribbage", deal)), Grid()
        starter = cards[-1]
        for card in cards[:-1]:
            square = moves.run(choose(grid, card))
            if deal < HINTED:
                hints.run(hint(grid, card))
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
        f"cribbage: mean {with_interval(scores)}; target {TARGET} {verdict}",
        f"    {moves}",
        f"    hints, {hints}",
        f"    hindsight: mean {with_interval(best_scores)}",
        f"    hindsight, {searches}",
        f"    greedy play falls short of par by {with_interval(shortfalls)}",
        f"    its reviews charge it {with_interval(costs)}",
        f"    reviews, {reviews}",
    ]
