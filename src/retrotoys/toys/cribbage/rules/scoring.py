"""What a hand, a grid and a sitting score."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from retrotoys.toys.cribbage.rules.cards import JACK, Card, Cards
from retrotoys.toys.cribbage.rules.grid import LINES, SIDE, Grid

TIME_PENALTY = 5
TURNED_JACK = 2  # It counts in each of the eight hands, unlike ordinary cribbage.
SHORTEST_RUN = 3


class HandScore(NamedTuple):
    """The points for each element, in the order in which they are shown."""

    fifteens: int
    runs: int
    pairs: int
    flush: int
    nibs: int

    @property
    def total(self) -> int:
        return sum(self)


def score_hand(hand: Sequence[Card], starter: Card) -> HandScore:
    if len(hand) != SIDE:
        raise ValueError(f"a hand is {SIDE} cards, not {len(hand)}")
    return HandScore(*_by_rank((*hand, starter)), _flush(hand, starter), _nibs(hand, starter))


def score_so_far(cards: Sequence[Card]) -> HandScore:
    """Returns what an unfinished hand is sure to score, whatever joins it."""
    is_flush = len(cards) == SIDE and _are_one_suit(cards)
    return HandScore(*_by_rank(tuple(cards)), flush=SIDE * is_flush, nibs=0)


def scoring_sets(hand: Sequence[Card], starter: Card) -> list[list[Cards]]:
    """Returns, for each element of `HandScore`, the sets of cards that make it."""
    cards = (*sorted(hand), starter)
    sets = [some for size in range(2, len(cards) + 1) for some in combinations(cards, size)]
    runs = [tuple(sorted(some)) for some in sets if _is_run(some)]
    flush, nibs = _flush(hand, starter), _nibs(hand, starter)
    return [
        [some for some in sets if sum(card.pips for card in some) == 15],
        [run for run in runs if len(run) == len(runs[-1])],
        [some for some in sets if len(some) == 2 and some[0].rank == some[1].rank],
        [cards[:flush]] if flush else [],
        [(Card(JACK, starter.suit),)] if nibs else [],
    ]


def points_so_far(grid: Grid) -> list[int]:
    """Returns what each of LINES is sure of, before the seventeenth card."""
    return [score_so_far(grid.cards_in(line)).total for line in LINES]


def gain(grid: Grid, card: Card, square: int) -> HandScore:
    """Returns what the card makes certain on a free square, in its row and column together."""
    lines = [grid.cards_in(line) for line in LINES if square in line.squares]
    before = zip(*(score_so_far(cards) for cards in lines), strict=True)
    after = zip(*(score_so_far((*cards, card)) for cards in lines), strict=True)
    return HandScore(*(sum(new) - sum(old) for new, old in zip(after, before, strict=True)))


def gains(grid: Grid, card: Card) -> dict[int, int]:
    """Returns the points that the card makes certain on each free square."""
    return {square: gain(grid, card, square).total for square in grid.free()}


def score_hands(grid: Grid, starter: Card) -> tuple[HandScore, ...]:
    """Scores the eight hands of a full grid, in the order of LINES."""
    return tuple(score_hand(grid.cards_in(line), starter) for line in LINES)


def final_score(grid: Grid, starter: Card, penalty: int = 0) -> int:
    """Scores a full grid, less the `penalty` points that were lost to the clock."""
    return sum(hand.total for hand in score_hands(grid, starter)) - penalty


def average(accumulated: int, games: int) -> int:
    """Returns a whole number, with halves rounding up: 2.5 gives 3, and -2.5 gives -2."""
    return (2 * accumulated + games) // (2 * games)


@lru_cache(maxsize=256)  # Most rows and columns are the same from one card to the next.
def _by_rank(cards: Cards) -> tuple[int, int, int]:
    ranks = [card.rank for card in cards]
    return _fifteens(cards), _runs(ranks), _pairs(ranks)


def _fifteens(cards: Sequence[Card]) -> int:
    sums = [0]
    for card in cards:
        pips = card.pips
        sums += [total + pips for total in sums]
    return 2 * sums.count(15)


def _runs(ranks: list[int]) -> int:
    """Scores the first stretch of three ranks or more, since five cards have room for only one."""
    for low in sorted(ranks):
        length, ways = 0, 1
        while low + length in ranks:
            ways *= ranks.count(low + length)
            length += 1
        if length >= SHORTEST_RUN:
            return length * ways
    return 0


def _is_run(cards: Cards) -> bool:
    ranks = sorted(card.rank for card in cards)
    return len(ranks) >= SHORTEST_RUN and ranks == list(range(ranks[0], ranks[0] + len(ranks)))


def _pairs(ranks: list[int]) -> int:
    return 2 * sum(a == b for a, b in combinations(ranks, 2))


def _are_one_suit(cards: Sequence[Card]) -> bool:
    return len({card.suit for card in cards}) == 1


def _flush(hand: Sequence[Card], starter: Card) -> int:
    return SIDE + (starter.suit == hand[0].suit) if _are_one_suit(hand) else 0


def _nibs(hand: Sequence[Card], starter: Card) -> int:
    return TURNED_JACK if starter.rank == JACK else int(Card(JACK, starter.suit) in hand)
