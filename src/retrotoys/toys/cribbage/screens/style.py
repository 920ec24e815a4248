"""The names of things, and the small conventions that both faces share."""

from retrotoys.pc import PC
from retrotoys.toys.cribbage.rules.cards import RANK_LETTERS, Card, Suit
from retrotoys.toys.cribbage.rules.deals import Stack
from retrotoys.toys.cribbage.rules.grid import Line
from retrotoys.toys.cribbage.rules.sitting import COMPUTER, YOU, Sitting, shown_name

SUIT_SIGNS = dict(zip(Suit, "♠♦♣♥", strict=True))
_RANK_WORDS = {1: "ace", 11: "jack", 12: "queen", 13: "king"}
_IN_A_SENTENCE = {YOU.name: "You", COMPUTER.name: "The computer"}


def is_wide(pc: PC) -> bool:
    """Whether every screen takes its 80x25 form."""
    return pc.settings.mono or pc.settings.text


def rank_name(card: Card) -> str:
    return RANK_LETTERS[card.rank - 1].replace("T", "10")


def card_name(card: Card) -> str:
    return rank_name(card) + SUIT_SIGNS[card.suit]


def card_in_words(card: Card) -> str:
    return f"{_RANK_WORDS.get(card.rank, card.rank)} of {card.suit.name.lower()}"


def deal_name(stack: Stack) -> str:
    if not stack.deal:
        return "A repeat" if stack.is_repeat else ""
    return f"Deal {stack.deal}" + ", a repeat" * stack.is_repeat


def line_name(line: Line) -> str:
    return f"{'Row' if line.is_row else 'Column'} {line.number}"


def subject(name: str) -> str:
    """Returns a player's name as it starts a sentence."""
    return _IN_A_SENTENCE.get(name, name)


def players_of(sitting: Sitting, player: str) -> str:
    names = [shown_name(seat.name, player) for seat in sitting.seats]
    return " and ".join(names) if len(names) < 3 else f"{names[0]} and {len(names) - 1} more"
