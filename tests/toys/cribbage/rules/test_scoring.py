"""The scorer, against the original program, a plain count and published figures."""

import json
from collections import Counter
from functools import cache
from itertools import combinations, combinations_with_replacement, product
from pathlib import Path

import pytest

from retrotoys.pc import Dice
from retrotoys.toys.cribbage.rules.cards import JACK, PACK, Card, Suit
from retrotoys.toys.cribbage.rules.grid import Grid
from retrotoys.toys.cribbage.rules.scoring import (
    average,
    final_score,
    score_hand,
    score_hands,
    score_so_far,
)

ORIGINAL_GAMES = json.loads(
    (Path(__file__).parent / "samples" / "original_games.json").read_text(encoding="utf-8")
)

# How many of the hands with a starter make each score in ordinary cribbage.
PUBLISHED = {
    0: 1_009_008, 1: 99_792, 2: 2_813_796, 3: 505_008, 4: 2_855_676, 5: 697_508, 6: 1_800_268,
    7: 751_324, 8: 1_137_236, 9: 361_224, 10: 388_740, 11: 51_680, 12: 317_340, 13: 19_656,
    14: 90_100, 15: 9_168, 16: 58_248, 17: 11_196, 18: 2_708, 20: 8_068, 21: 2_496, 22: 444,
    23: 356, 24: 3_680, 28: 76, 29: 4,
}  # fmt: skip


def test_every_hand_and_game_scores_as_in_the_original():
    assert sum(len(game["hands"]) for game in ORIGINAL_GAMES) == 320
    for game in ORIGINAL_GAMES:
        grid = Grid(tuple(map(Card.named, game["grid"])))
        starter = Card.named(game["starter"])
        assert [hand.total for hand in score_hands(grid, starter)] == game["hands"], game
        assert final_score(grid, starter, game["penalty"]) == game["score"], game


@pytest.mark.parametrize(
    ("names", "fifteens", "runs", "pairs", "flush", "nibs"),
    [
        ("8D 7D 6D 9D 6H", 6, 8, 2, 4, 0),
        ("5S 5D 5C JH 5H", 16, 0, 12, 0, 1),
        ("5S 5D 5C 5H JH", 16, 0, 12, 0, 2),
        ("AC 2C 3C 4C 5C", 2, 5, 0, 5, 0),
        ("QS KD AC 2H 8H", 0, 0, 0, 0, 0),  # no run goes round the corner
        ("2H 4H 6H 8S TH", 0, 0, 0, 0, 0),  # the starter does not make a flush of three
        ("JS QS QD KS JD", 0, 12, 4, 0, 2),
    ],
)
def test_the_elements_of_a_hand(names, fifteens, runs, pairs, flush, nibs):
    *hand, starter = map(Card.named, names.split())
    assert score_hand(hand, starter) == (fifteens, runs, pairs, flush, nibs)


@pytest.mark.parametrize(
    ("names", "elements"),
    [
        ("", (0, 0, 0, 0, 0)),
        ("JH 5H", (2, 0, 0, 0, 0)),
        ("7H 8H 9H", (2, 3, 0, 0, 0)),
        ("7H 8H 9H KH", (2, 3, 0, 4, 0)),
        ("7H 8H 9H 8S", (4, 6, 2, 0, 0)),
    ],
)
def test_what_an_unfinished_hand_is_sure_of(names, elements):
    assert score_so_far([Card.named(name) for name in names.split()]) == elements


def plain_count(hand, starter):
    """Looks at every subset of the five cards."""
    ranks = sorted(card.rank for card in (*hand, starter))
    subsets = [subset for size in range(2, 6) for subset in combinations(ranks, size)]
    runs = [len(s) for s in subsets if len(s) > 2 and s == tuple(range(s[0], s[0] + len(s)))]
    suits = {card.suit for card in hand}
    return (
        sum(2 for s in subsets if sum(min(rank, 10) for rank in s) == 15),
        sum(length for length in runs if length == max(runs)),
        sum(2 for s in subsets if len(s) == 2 and s[0] == s[1]),
        5 if suits == {starter.suit} else 4 if len(suits) == 1 else 0,
        2 * (starter.rank == 11) + sum(c.rank == 11 and c.suit == starter.suit for c in hand),
    )


def test_a_seeded_sample_agrees_with_a_plain_count():
    dice = Dice("plain count")
    for _ in range(5000):
        *hand, starter = dice.shuffled(PACK)[:5]
        assert score_hand(hand, starter) == plain_count(hand, starter), (hand, starter)


@cache
def suitings(sizes, jack_at, starter_at):
    """The ways to give suits to ranks held `sizes` times each, and to the starter.

    Ways are alike when the rules can see no difference: whether the hand is of one suit, whether
    the starter is of it too, and whether the jack matches. Gives one of each kind and their number.
    """
    examples, counts = {}, Counter()
    for groups in product(*(combinations(Suit, size) for size in sizes)):
        suits = [suit for group in groups for suit in group]
        for turned in Suit:
            if starter_at is None or turned not in groups[starter_at]:
                nob = jack_at is not None and turned in groups[jack_at]
                kind = (len(set(suits)) == 1, set(suits) == {turned}, nob)
                examples[kind] = (suits, turned)
                counts[kind] += 1
    return [(*examples[kind], count) for kind, count in counts.items()]


def test_all_hands_score_as_published_without_the_turned_jack():
    found = Counter()
    for ranks in combinations_with_replacement(range(1, 14), 4):
        held = Counter(ranks)
        places = {rank: at for at, rank in enumerate(held)}
        for rank in range(1, 14):
            ways = suitings(tuple(held.values()), places.get(JACK), places.get(rank))
            for suits, turned, count in ways:
                score = score_hand(list(map(Card, ranks, suits)), Card(rank, turned))
                found[score.total - 2 * (rank == JACK)] += count
    assert found.total() == 12_994_800
    assert found == PUBLISHED


def test_an_unfinished_grid_has_no_score():
    with pytest.raises(ValueError, match="4 cards, not 1"):
        final_score(Grid().with_card(0, PACK[0]), PACK[1])


@pytest.mark.parametrize(
    ("accumulated", "games", "shown"),
    [
        (32, 1, 32),
        (5, 2, 3),
        (7, 2, 4),
        (10, 3, 3),
        (11, 3, 4),
        (-5, 2, -2),
        (-8, 3, -3),
        (-1, 2, 0),
    ],
)
def test_the_average_rounds_halves_up(accumulated, games, shown):
    assert average(accumulated, games) == shown
