"""A finished game as one line of text, since CRIBBAGE.TOP may hold thousands.

The fields are the date, the deal's number (or else its 17 cards), the squares in the order of play,
the penalty, the score, par, the marks (H helped, R a repeat, or -) and the name.
"""

import re
from datetime import date

from retrotoys.toys.common.saving import Field
from retrotoys.toys.common.text import displayable
from retrotoys.toys.cribbage.rules.cards import CARDS_IN_A_GAME, Card, Cards
from retrotoys.toys.cribbage.rules.grid import LETTERS
from retrotoys.toys.cribbage.rules.results import Result

_LINE = re.compile(
    r"(\S{10}) ([1-9]\d{0,5}|\w{34}) ([A-P]{16})"
    r" \d{1,8} -?\d{1,8} \d{1,3} (?:-|H|R|HR) .{1,8}",
    re.ASCII,
)


def checked_lines(field: Field, most: int) -> list[str]:
    lines = list(map(str, field.list(range(most + 1))))
    for number, line in enumerate(lines):
        try:
            _check(line)
        except ValueError:
            what = "a game's day, deal, squares, penalty, score, par, marks and name"
            raise field.items(range(most + 1))[number].invalid(f"is not {what}") from None
    return lines


def _check(line: str) -> None:
    found = _LINE.fullmatch(line)
    if not (found and len(set(found[3])) == len(LETTERS) and line.isprintable()):
        raise ValueError(line)
    date.fromisoformat(found[1])
    if not found[2].isdecimal():
        _cards(found[2])


def result_of(line: str) -> Result:
    day, deal, squares, penalty, score, par, marks, name = line.split(" ", 7)
    return Result(
        date.fromisoformat(day),
        displayable(name),
        int(deal) if deal.isdecimal() else _cards(deal),
        squares,
        int(penalty),
        int(score),
        int(par),
        "H" in marks,
        "R" in marks,
    )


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
