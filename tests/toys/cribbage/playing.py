"""Sitting down at Cribbage Squares, and a count of its hands that shares no code with the game."""

from functools import partial
from itertools import combinations

import pytest

from retrotoys.toys.cribbage.program import main
from tests.sitting import Sitting

SQUARES = "abcdefghijklmnop"
BELL = (896, 100)

both_boards = pytest.mark.parametrize("mono", [False, True])


def cribbage(*lines, quick=False, lesson=False, deal="", **how):
    return Sitting(partial(main, quick=quick, lesson=lesson, deal=deal), **how).do(*lines)


def quick_game(**how):
    """At its first card or, if it was resumed, its next."""
    sitting = cribbage("wait 0.7", quick=True, **how)
    return sitting.do("key Space") if "START OF PLAY" in sitting.text else sitting


def free_squares(sitting):
    return [spot.key for spot in sitting.spots if spot.key in set(SQUARES.upper())]


def words(sitting):
    """What the screen says, with a table's cells between spaces."""
    lines = sitting.machine.video.lines()
    return " ".join(
        " ".join(one if isinstance(one, str) else " ".join(one) for one in lines).split()
    )


def table_rows(sitting):
    return [line for line in sitting.machine.video.lines() if not isinstance(line, str)][1:]


def choices(sitting):
    """The labels of all that is not a move."""
    return [one.label for one in sitting.machine.video.offered().values() if one.role != "move"]


def at_the_title(sitting):
    return "YOUR CHOICE" in sitting.text or "2-4 PLAYERS" in sitting.text


def at_the_call(names=("Ann",), seconds=5, **how):
    sitting = cribbage(f"key {len(names)}", **how)
    for answer in (*names, *[seconds] * len(names)):
        sitting.do(f"type {answer}", "key Enter")
    return sitting.do("until SHUFFLING", "key Space", "until START OF PLAY")


def at_the_first_card(*args, **how):
    return at_the_call(*args, **how).do("key Space")


def finish(sitting, squares=SQUARES):
    return sitting.do(f"type {squares}", "until FINAL SCORE")


def elements(cards):
    """Fifteens, runs, pairs, flush and nibs for four cards and the seventeenth."""
    ranks = ["A23456789TJQK".index(card[0]) + 1 for card in cards]
    sets = [sorted(some) for size in range(2, 6) for some in combinations(ranks, size)]
    runs = [len(s) for s in sets if len(s) > 2 and s == list(range(s[0], s[0] + len(s)))]
    suits = [card[1] for card in cards]
    return (
        2 * sum(sum(min(rank, 10) for rank in some) == 15 for some in sets),
        sum(run for run in runs if run == max(runs)),
        2 * sum(a == b for a, b in combinations(ranks, 2)),
        suits.count(suits[0]) if len(set(suits[:4])) == 1 else 0,
        2 if cards[4][0] == "J" else int(f"J{suits[4]}" in cards),
    )


def hands_of(game):
    grid, starter = game["grid"], game["cards"][16]
    lines = [grid[at : at + 4] for at in range(0, 16, 4)] + [grid[at::4] for at in range(4)]
    return [elements([*line, starter]) for line in lines]


def certain(cards):
    """What up to four cards are sure of, before the seventeenth."""
    ranks = sorted("A23456789TJQK".index(card[0]) + 1 for card in cards)
    sets = [list(some) for size in range(2, 5) for some in combinations(ranks, size)]
    runs = [len(s) for s in sets if len(s) > 2 and s == list(range(s[0], s[0] + len(s)))]
    fifteens = sum(sum(min(rank, 10) for rank in some) == 15 for some in sets)
    pairs = sum(a == b for a, b in combinations(ranks, 2))
    is_flush = len(cards) == 4 and len({card[1] for card in cards}) == 1
    return 2 * (fifteens + pairs) + sum(run for run in runs if run == max(runs)) + 4 * is_flush


def rise(grid, card, square):
    """How far the card would raise the certain points of the square's row and column."""
    lines = grid[square - square % 4 :][:4], grid[square % 4 :: 4]
    held = [[other for other in line if other] for line in lines]
    return sum(certain([*cards, card]) - certain(cards) for cards in held)
