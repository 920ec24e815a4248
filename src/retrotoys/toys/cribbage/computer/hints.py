"""The computer's square, with a reason that a person can check against the grid."""

from collections.abc import Generator
from typing import NamedTuple

from retrotoys.pc import Dice
from retrotoys.toys.cribbage.computer.player import choose
from retrotoys.toys.cribbage.rules.cards import PACK, Card, Cards
from retrotoys.toys.cribbage.rules.grid import LINES, SIDE, Grid
from retrotoys.toys.cribbage.rules.scoring import HandScore, score_so_far

_ELEMENTS = ("15", "RUN", "PAIR", "FLUSH")


class Hint(NamedTuple):
    square: int
    reason: str  # capitals, 28 characters at most


def hint(grid: Grid, card: Card, dice: Dice) -> Generator[None, None, Hint]:
    square = yield from choose(grid, card, dice)
    return Hint(square, reason(grid, card, square))


def reason(grid: Grid, card: Card, square: int) -> str:
    """The best that can be said for putting `card` there."""
    if len(grid.free()) == 1:
        return "THE ONLY SQUARE LEFT"
    lines = [grid.cards_in(line) for line in LINES if square in line.squares]
    if not any(lines):
        return "STARTS A NEW ROW AND COLUMN"
    gain = HandScore(*map(sum, zip(*(_gain(line, card) for line in lines), strict=True)))
    if gain.total:
        names = [name for name, points in zip(_ELEMENTS, gain, strict=False) if points]
        return f"SCORES {gain.total}: {' '.join(names)}"
    suited = [len(line) + 1 for line in lines if line and {c.suit for c in line} == {card.suit}]
    if SIDE - 1 in suited:
        return f"{SIDE - 1} {card.suit.name} TOWARDS A FLUSH"
    unseen = set(PACK).difference(grid.cards(), [card])
    outs = sum(any(_opens(line, card, other) for line in lines) for other in unseen)
    if outs:
        return f"OPENS A 15 OR RUN TO {outs} CARD{'S' * (outs > 1)}"
    if suited:
        return f"{max(suited)} {card.suit.name} TOWARDS A FLUSH"
    return "IT DOES THE LEAST HARM THERE"


def _gain(line: Cards, card: Card) -> HandScore:
    before, after = score_so_far(line), score_so_far((*line, card))
    return HandScore(*(new - old for new, old in zip(after, before, strict=True)))


def _opens(line: Cards, card: Card, other: Card) -> bool:
    """Whether `other` would make a fifteen or a run that needs both `card` and some of the line."""
    together = score_so_far((*line, card, other))
    without_card, without_line = score_so_far((*line, other)), score_so_far((card, other))
    return (
        together.fifteens > without_card.fifteens + without_line.fifteens
        or together.runs > without_card.runs
    )
