"""The computer's square, with a reason that a person can check against the grid."""

from collections.abc import Generator
from typing import NamedTuple

from retrotoys.toys.cribbage.computer.player import choose
from retrotoys.toys.cribbage.rules.cards import Card, Cards, unseen
from retrotoys.toys.cribbage.rules.grid import LINES, SIDE, Grid
from retrotoys.toys.cribbage.rules.scoring import HandScore, gain, score_so_far

_ELEMENTS = ("FIFTEENS", "RUNS", "PAIRS", "FLUSH")
_MOST_ELEMENTS_NAMED = 2


class Hint(NamedTuple):
    square: int
    reason: str  # It is in capitals, and has at most 28 characters.


def hint(grid: Grid, card: Card) -> Generator[None, None, Hint]:
    square = yield from choose(grid, card)
    return Hint(square, reason(grid, card, square))


def reason(grid: Grid, card: Card, square: int) -> str:
    """Returns the best that can be said for putting `card` there."""
    if len(grid.free()) == 1:
        return "THE ONLY SQUARE LEFT"
    lines = [grid.cards_in(line) for line in LINES if square in line.squares]
    if not any(lines):
        return "STARTS A NEW ROW AND COLUMN"
    return (
        _points_now(gain(grid, card, square))
        or _flush_of(SIDE - 1, lines, card)
        or _cards_that_fit(lines, card, unseen((*grid.cards(), card)))
        or _flush_of(SIDE - 2, lines, card)
        or "IT DOES THE LEAST HARM THERE"
    )


def _points_now(made: HandScore) -> str | None:
    points, names = made.total, [name for name, some in zip(_ELEMENTS, made, strict=False) if some]
    if len(names) > _MOST_ELEMENTS_NAMED:
        return f"SCORES {points} POINTS AT ONCE"
    return f"SCORES {points}: {' + '.join(names)}" if points else None


def _flush_of(length: int, lines: list[Cards], card: Card) -> str | None:
    if any([held.suit for held in line] == [card.suit] * (length - 1) for line in lines):
        return f"{length} {card.suit.name} TOWARDS A FLUSH"
    return None


def _cards_that_fit(lines: list[Cards], card: Card, to_come: Cards) -> str | None:
    """Counts the cards that would make a run or a fifteen with `card` and some of a line."""
    runs = fifteens = 0
    for other in to_come:
        scores = [
            (score_so_far((*line, other, card)), score_so_far((*line, other))) for line in lines
        ]
        alone = score_so_far((other, card)).fifteens
        runs += any(after.runs > before.runs for after, before in scores)
        fifteens += any(after.fifteens > before.fifteens + alone for after, before in scores)
    count, name = max((runs, "RUN"), (fifteens, "15"))
    if not count:
        return None
    return f"SETS UP A {name}: {count} {'CARD FITS' if count == 1 else 'CARDS FIT'}"
