"""The cards of the graphics board, as rows of colours."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from retrotoys.toys.common.text import letter_dots, shipped_text
from retrotoys.toys.cribbage.rules.cards import Card, Suit
from retrotoys.toys.cribbage.screens.style import rank_name

Sprite = NDArray[np.int64]

BLACK, CYAN, RED, GREY = range(4)
CLEAR = -1
_WIDTH, _HEIGHT = 31, 30


def solid(width: int, height: int, colour: int) -> Sprite:
    return np.full((height, width), colour, np.int64)


def blank(colour: int) -> Sprite:
    return solid(_WIDTH, _HEIGHT, colour)


def edged(picture: Sprite, colour: int, depth: int) -> Sprite:
    return np.pad(picture[depth:-depth, depth:-depth], depth, constant_values=colour)


@cache
def face(card: Card) -> Sprite:
    picture = blank(GREY)
    rank = rank_dots(card)
    picture[1:9, 2 : 2 + rank.shape[1]][rank == 1] = BLACK
    suit = suits()[card.suit]
    np.copyto(picture[10:28, 6:25], suit, where=suit != CLEAR)
    return picture


def rank_dots(card: Card) -> NDArray[np.uint8]:
    """The ROM's zero has a stroke through it, so the original spells ten with a letter."""
    return letter_dots(rank_name(card).replace("0", "O"))


def chequer_rings(left: int, top: int) -> list[Sprite]:
    """Returns the red chequer of a card's back at that place, as rings from the outside in."""
    y, x = np.mgrid[:_HEIGHT, :_WIDTH]
    is_red = ((left + x + 1) // 2 + (top + y) // 2) % 2 == 0
    depth = np.minimum.reduce([x, y, _WIDTH - 1 - x, _HEIGHT - 1 - y]) // 2
    return [np.where(is_red & (depth == ring), RED, CLEAR) for ring in range(1, depth.max() + 1)]


@cache
def suits() -> dict[Suit, Sprite]:
    """Loads the four suits, which stand side by side in their file, in the order of `Suit`."""
    rows = shipped_text("cribbage/suits.txt").splitlines()
    inked = np.array([[list(part) for part in row.split()] for row in rows]) == "#"
    return {
        suit: np.where(inked[:, number], RED if suit.is_red else BLACK, CLEAR)
        for number, suit in enumerate(Suit)
    }
