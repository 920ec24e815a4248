"""What the computer's tests share."""

from retrotoys.pc import Dice
from retrotoys.toys.cribbage.rules.cards import Card, shuffle
from retrotoys.toys.cribbage.rules.grid import SQUARES, Grid
from tools.arenas.stopwatch import Stopwatch


def think(thinking):
    return Stopwatch().run(thinking)


def grid_of(text):
    """From A onwards, with a dot for a free square."""
    squares = [None if name == "." else Card.named(name) for name in text.split()]
    return Grid((*squares, *[None] * (len(SQUARES) - len(squares))))


def random_grid(seed, placed):
    """That many cards in random squares, and the next card."""
    dice = Dice("grid", seed)
    cards = shuffle(dice)
    return Grid(tuple(dice.shuffled([*cards[:placed], *[None] * (16 - placed)]))), cards[placed]
