"""A finished game as one line of text, since CRIBBAGE.TOP may hold thousands."""

import re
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


def read_results(field: Field, most: int) -> list[Result]:
    lines, results = field.list(range(most + 1)), list[Result]()
    try:
        for line in lines:
            results.append(_result(str(line)))
    except ValueError:
        what = "a game's day, deal, squares, penalty, score, par, marks and name"
        raise field.items(range(most + 1))[len(results)].invalid(f"is not {what}") from None
    return results


def _result(line: str) -> Result:
    found = _LINE.fullmatch(line)
    if not (found and len(set(found[3])) == len(LETTERS) and found[8].isprintable()):
        raise ValueError(line)
    day, deal, squares, penalty, score, par, marks, name = found.groups()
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
