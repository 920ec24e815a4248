"""The Cribbage Squares row of the arena: `python -m tools.arena cribbage`."""

from math import sqrt
from statistics import fmean, stdev

from retrotoys.pc import Dice
from retrotoys.toys.cribbage.computer import choose, hindsight, hint
from retrotoys.toys.cribbage.rules.cards import JACK, Card, shuffle
from retrotoys.toys.cribbage.rules.grid import LINES, Grid
from retrotoys.toys.cribbage.rules.scoring import TURNED_JACK, final_score
from tools.support.stopwatch import Stopwatch

TARGET = 60
REVIEWED = 200  # deals that also get a hint at each move, and a search in hindsight


def earned(grid: Grid, starter: Card) -> int:
    """The score without the turned jack's 16, which no placing changes."""
    return final_score(grid, starter) - (starter.rank == JACK) * TURNED_JACK * len(LINES)


def with_interval(scores: list[int]) -> str:
    mean, reach = fmean(scores), 1.96 * stdev(scores) / sqrt(len(scores))
    return f"{mean:.2f} ({mean - reach:.2f} to {mean + reach:.2f}) over {len(scores)} deals"


def report(deals: int, seed: int) -> list[str]:
    if deals < 2:
        raise ValueError("an interval needs at least 2 deals")
    moves, hints, searches = Stopwatch(), Stopwatch(), Stopwatch()
    scores, best_scores = [], []
    for deal in range(deals):
        dice = Dice(seed, "cribbage", deal)
        cards, grid = shuffle(dice), Grid()
        for card in cards[:-1]:
            square = moves.run(choose(grid, card, dice))
            if deal < REVIEWED:
                hints.run(hint(grid, card, Dice(seed, "hint", deal)))
            grid = grid.with_card(square, card)
        scores.append(earned(grid, cards[-1]))
        if deal < REVIEWED:
            best_scores.append(earned(searches.run(hindsight(cards, dice, [grid])), cards[-1]))
    verdict = "met" if fmean(scores) >= TARGET else "MISSED"
    return [
        f"cribbage: mean {with_interval(scores)}; target {TARGET} {verdict}",
        f"    {moves}",
        f"    hints, {hints}",
        f"    hindsight: mean {with_interval(best_scores)}",
        f"    hindsight, {searches}",
    ]
