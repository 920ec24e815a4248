"""Numbered deals. A number gives the same cards in every release."""

from typing import NamedTuple

from retrotoys.pc import Dice
from retrotoys.toys.cribbage.rules.cards import Cards, shuffle


class Stack(NamedTuple):
    """The seventeen cards that every seat gets in one game."""

    cards: Cards
    deal: int | None = None  # The deal's number is None if --seed dealt the cards.
    is_repeat: bool = False  # Another game has shown these cards, so this one does not count.
    was_finished: bool = False  # This very game was finished before, so it does not count again.

    @classmethod
    def numbered(cls, deal: int) -> "Stack":
        return cls(shuffle(Dice("cribbage squares deal", deal)), deal)
