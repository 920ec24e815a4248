"""The lesson's deal, and which squares are right for each of its cards.

The lesson has one plan. Swapping two rows, two columns, or rows with columns changes no score, so
the player may build any grid that such swaps make of the plan.
"""

from collections.abc import Sequence
from functools import cache
from itertools import permutations, product

from retrotoys.toys.cribbage.rules.cards import Card
from retrotoys.toys.cribbage.rules.deals import Stack
from retrotoys.toys.cribbage.rules.grid import LETTERS, SIDE

_CARDS = "7C 7D 8H 6S 2H QH 4H 9D 9C KS JS 5D 3C AD TC AC 5S"
_PLAN = "ABCDGKOEHIJLFMNP"  # The first sixteen cards go to these squares.

LESSON = Stack(tuple(map(Card.named, _CARDS.split())))


def right_squares(chosen: Sequence[int]) -> list[int]:
    """Returns where the next card may go, after the earlier ones went to the chosen squares."""
    done = len(chosen)
    return sorted({plan[done] for plan in _plans() if plan[:done] == list(chosen)})


@cache
def _plans() -> list[list[int]]:
    places = [divmod(LETTERS.index(letter), SIDE) for letter in _PLAN]
    plans = []
    for rows, columns in product(permutations(range(SIDE)), repeat=2):
        plans.append([SIDE * rows[row] + columns[column] for row, column in places])
        plans.append([SIDE * columns[column] + rows[row] for row, column in places])
    return plans
