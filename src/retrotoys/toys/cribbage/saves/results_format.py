"""A finished game as one line of text, since CRIBBAGE.TOP may hold thousands."""

import re
from contextlib import suppress
from datetime import date

from retrotoys.toys.common.saving import Field
from retrotoys.toys.common.text import displayable
from retrotoys.toys.cribbage.rules.cards import CARDS_IN_A_GAME, Card, Cards
from retrotoys.toys.cribbage.rules.grid import LETTERS
from retrotoys.toys.cribbage.rules.results import Result

# The fields are the day, deal, squares, penalty, score, par, marks and name.
_LINE = re.compile(
    r"(\S{10}) ([1-9]\d{0,5}|\w{34}) ([A-P]{16})"
    r" (\d{1,8}) (-?\d{1,8}) (\d{1,3}) (-|H|R|HR) (.{1,8})",
    re.ASCII,
)


def read_result(field: Field) -> Result:
    if found := _LINE.fullmatch(field.text()):
        day, deal, squares, penalty, score, par, marks, name = found.groups()
        with suppress(ValueError):
            if len(set(squares)) == len(LETTERS) and name.isprintable():
                return Result(
                    date.fromisoformat(day),
                    name if name.isascii() else displayable(name),
                    int(deal) if deal.isdecimal() else _cards(deal),
                    squares,
                    int(penalty),
                    int(score),
                    int(par),
                    "H" in marks,
                    "R" in marks,
                )
    raise field.invalid("is not a game's day, deal, squares, penalty, score, par, marks and name")


def result_line(result: Result) -> str:
    day, name, deal, squares, penalty, score, par, helped, is_repeat = result
    cards = deal if isinstance(deal, int) else "".join(map(str, deal))
    marks = "H" * helped + "R" * is_repeat or "-"
    return f"{day} {cards} {squares} {penalty} {score} {par} {marks} {name}"


def _cards(names: str) -> Cards:
    cards = tuple(Card.named(names[at : at + 2]) for at in range(0, len(names), 2))
    if len(set(cards)) != CARDS_IN_A_GAME:
        raise ValueError("a card is there twice")
    return cards
