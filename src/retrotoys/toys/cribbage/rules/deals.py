"""Numbered deals. A number gives the same cards in every release."""

from datetime import date
from typing import NamedTuple

from retrotoys.pc import Dice
from retrotoys.toys.cribbage.rules.cards import Cards, shuffle

DEALS = range(1, 1_000_000)
DEAL_RANGE = f"{DEALS[0]}-{DEALS[-1]}"


class Stack(NamedTuple):
    """The seventeen cards that every seat gets in one game."""

    cards: Cards
    deal: int | None = None  # The deal's number is None if --seed dealt the cards.
    is_repeat: bool = False  # Another game has shown these cards, so this one does not count.
    was_finished: bool = False  # This very game was finished before, so it does not count again.

    @classmethod
    def numbered(cls, deal: int) -> "Stack":
        return cls(shuffle(Dice("cribbage squares deal", deal)), deal)


def deal_of_the_day(day: date) -> int:
    """Returns the date as the number YYMMDD."""
    return day.year % 100 * 10_000 + day.month * 100 + day.day


def is_daily(deal: int) -> bool:
    """Whether the number has the form of a date, and so may be some day's deal."""
    return 1 <= deal // 100 % 100 <= 12 and 1 <= deal % 100 <= 31


def deal_named(text: str, today: date) -> int:
    """Reads a deal's number, or the word `today`. A ValueError says what is allowed."""
    text = text.strip()
    if text.lower() == "today":
        return deal_of_the_day(today)
    if text.isascii() and text.isdecimal() and len(text) < 20 and int(text) in DEALS:
        return int(text)
    raise ValueError(f"a deal is a number in the range {DEAL_RANGE}, or today")
