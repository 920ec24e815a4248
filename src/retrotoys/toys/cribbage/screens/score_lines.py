"""The score lines of one hand, and the words for what one card has made."""

from collections import Counter
from collections.abc import Sequence

from retrotoys.toys.cribbage.rules.cards import Card, Cards
from retrotoys.toys.cribbage.rules.grid import Line
from retrotoys.toys.cribbage.rules.scoring import HandScore, score_hand, scoring_sets
from retrotoys.toys.cribbage.screens.board import Board
from retrotoys.toys.cribbage.screens.painting import Painting, moments
from retrotoys.toys.cribbage.screens.style import (
    CYAN,
    GREY,
    YELLOW,
    card_name,
    line_name,
    rank_name,
)

_ELEMENTS = ("15", "RUNS", "PAIRS", "FLUSH", "NIBS")
_PLACES = ((21, 12), (22, 12), (23, 12), (24, 12), (21, 24))
_TO_THE_CARDS = 10  # The cards that make an element stand this many columns after it.
_PAINTING_TIME = 0.2


def describe_hand(board: Board, line: Line, hand: Cards, starter: Card) -> Painting:
    score, sets = score_hand(hand, starter), scoring_sets(hand, starter)
    cards = [_sums(sets[0], board.card_room), *map(_names, sets[1:])]
    elements = zip(_ELEMENTS, score, cards, strict=True)
    lines = [(f"{name:5}- {points}", made_by) for name, points, made_by in elements if points]
    # A fifth element stands where the first one's cards would.
    is_crowded = len(lines) == len(_PLACES)
    if is_crowded:
        lines[0] = lines[0][0], ""
    board.wipe(21, 24)
    board.say(21, 1, f"{line_name(line)}:", YELLOW)
    lines = lines or [("NOTHING", "")]
    times = moments(0, _PAINTING_TIME, len(lines) + 1)[1:]
    for moment, (row, column), (element, made_by) in zip(times, _PLACES, lines, strict=False):
        yield moment
        board.say(row, column, element, CYAN)
        board.aid(row, column + _TO_THE_CARDS, made_by, GREY)
    yield _PAINTING_TIME
    board.say(24, 1, f"TOTAL= {score.total}")
    if is_crowded:
        board.footnote(f"15 IS MADE BY {cards[0]}")
    else:
        board.watching_legend()


def name_gain(made: HandScore) -> str:
    """Returns words such as `PAIR 2, FIFTEEN 2`."""
    points = {"PAIR": made.pairs, "FIFTEEN": made.fifteens, "RUN": made.runs, "FLUSH": made.flush}
    return ", ".join(f"{name} {some}" for name, some in points.items() if some)


def _names(sets: Sequence[Cards]) -> str:
    return " ".join(map(card_name, sorted({card for some in sets for card in some})))


def _sums(sets: Sequence[Cards], room: int) -> str:
    """Spells out the fifteens, as in `5+J x2, 4+5+6`. Without room, it lists their cards."""
    sums = Counter("+".join(map(rank_name, sorted(some))) for some in sets)
    text = ", ".join(f"{ranks} x{count}" if count > 1 else ranks for ranks, count in sums.items())
    return text if len(text) <= room else _names(sets)
