"""Colours, and the small conventions that all the screens share."""

from retrotoys.pc import PC
from retrotoys.toys.common.legends import mark_legend
from retrotoys.toys.common.text import Ink, centre
from retrotoys.toys.cribbage.rules.cards import RANK_LETTERS, Card, Suit
from retrotoys.toys.cribbage.rules.deals import Stack
from retrotoys.toys.cribbage.rules.grid import Line
from retrotoys.toys.cribbage.screens.painting import Text

SUIT_SIGNS = dict(zip(Suit, "♠♦♣♥", strict=True))
PAGE_TIME = 0.13  # The title and the summary take this long to paint.

GREY = Ink(0x07, 0x07)
WHITE = Ink(0x0F, 0x0F)
YELLOW = Ink(0x0E, 0x0F)
CYAN = Ink(0x0B, 0x07)
ALARM = Ink(0x0C, 0x0F)
RED_BAR = Ink(0x4F, 0x70)
BLUE_BAR = Ink(0x1F, 0x70)
_KEY_ON_RED = Ink(0x4E, 0x70)


def is_wide(pc: PC) -> bool:
    """Whether every screen takes its 80x25 form."""
    return pc.settings.mono or pc.settings.text


def new_page(pc: PC) -> None:
    pc.screen("80x25" if is_wide(pc) else "40x25")


def in_the_middle(pc: PC, row: int, text: str, ink: Ink) -> Text:
    return Text(row, (pc.columns - len(text)) // 2 + 1, text, ink)


def bar(pc: PC, row: int, text: str, ink: Ink) -> None:
    pc.write(row, 1, " " * pc.columns, ink.on(pc))
    centre(pc, row, text, ink.on(pc))


def key_in_title(pc: PC, patch: str, *, at_left: bool = False) -> None:
    """Offers a key at one end of the red bar."""
    if not pc.settings.purist:
        column = 2 if at_left else pc.columns - len(patch)
        pc.write(1, column, patch, RED_BAR.on(pc))
        pc.write(1, column, patch[0], _KEY_ON_RED.on(pc))
        mark_legend(pc, 1, column, patch)


def signed(number: int) -> str:
    """Formats a number as BASIC prints it, with a minus or a space in front."""
    return f"{number: d}"


def rank_name(card: Card) -> str:
    return RANK_LETTERS[card.rank - 1].replace("T", "10")


def card_name(card: Card) -> str:
    return rank_name(card) + SUIT_SIGNS[card.suit]


def deal_name(stack: Stack) -> str:
    names = [f"DEAL {stack.deal}"] if stack.deal else []
    if stack.is_repeat:
        names.append("A REPEAT")
    return ", ".join(names)


def line_name(line: Line) -> str:
    return f"{'ROW' if line.is_row else 'COLUMN'} {line.number}"


def plural(count: int, noun: str) -> str:
    return f"1 {noun}" if count == 1 else f"{count} {noun}S"
