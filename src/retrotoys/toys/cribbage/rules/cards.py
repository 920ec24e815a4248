"""The pack, and the seventeen cards of a game."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from retrotoys.pc import Dice

RANK_LETTERS = "A23456789TJQK"
JACK = 11
CARDS_IN_A_GAME = 17


class Suit(StrEnum):
    SPADES = "S"
    DIAMONDS = "D"
    CLUBS = "C"
    HEARTS = "H"

    @property
    def is_red(self) -> bool:
        return self in (Suit.DIAMONDS, Suit.HEARTS)


class Card(NamedTuple):
    rank: int  # The ace is 1, and the king 13.
    suit: Suit

    def __str__(self) -> str:
        """Returns the name that logs use, such as TD."""
        return RANK_LETTERS[self.rank - 1] + self.suit

    @classmethod
    def named(cls, name: str) -> "Card":
        if name not in _BY_NAME:
            raise ValueError(f"{name!r} is not a card: expected a rank and a suit, such as TD")
        return _BY_NAME[name]

    @property
    def pips(self) -> int:
        """What the card counts towards a fifteen."""
        return min(self.rank, 10)


Cards = tuple[Card, ...]

PACK: Cards = tuple(Card(rank, suit) for rank in range(1, 14) for suit in Suit)
_BY_NAME = {str(card): card for card in PACK}


def shuffle(dice: Dice) -> Cards:
    """Returns the sixteen cards to place, in order, and then the seventeenth."""
    return tuple(dice.shuffled(PACK)[:CARDS_IN_A_GAME])


def unseen(turned: Iterable[Card]) -> Cards:
    """Returns the rest of the pack, in the pack's own order."""
    gone = set(turned)
    return tuple(card for card in PACK if card not in gone)
