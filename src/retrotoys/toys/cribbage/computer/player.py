"""Choosing a square, from the cards turned so far."""

from collections.abc import Generator

import numpy as np

from retrotoys.toys.cribbage.computer import network
from retrotoys.toys.cribbage.computer.features import features
from retrotoys.toys.cribbage.computer.layouts import Layouts
from retrotoys.toys.cribbage.rules.cards import PACK, Card, Cards
from retrotoys.toys.cribbage.rules.grid import Grid, IllegalMove


def worths(grid: Grid, card: Card) -> Generator[None, None, dict[int, float]]:
    """Returns the worth of each free square for `card`. Only the differences mean anything."""
    if not grid.free():
        raise IllegalMove("no square is free")
    yield
    seen = features(Layouts.of(grid), np.array([PACK.index(card)]))
    points = network.run(network.fitted(), seen).points[0]
    return dict(zip(grid.free(), points.tolist(), strict=True))


def best_of(points: dict[int, float]) -> int:
    """Returns the square that is worth most, and the first of equals."""
    return max(points, key=points.__getitem__)


def choose(grid: Grid, card: Card) -> Generator[None, None, int]:
    return best_of((yield from worths(grid, card)))


def par(cards: Cards) -> Generator[None, None, Grid]:
    """Plays the computer's own game on a deal of seventeen cards, and returns its grid."""
    grid = Grid()
    for card in cards[:-1]:
        grid = grid.with_card((yield from choose(grid, card)), card)
    return grid
