"""One of the eight hands, with the cards of each thing in it that scores."""

from collections.abc import Iterator

from retrotoys.pc import PC
from retrotoys.toys.common.look import HEADING, MARGIN, QUIET, TEXT, page
from retrotoys.toys.cribbage.rules.cards import Card, Cards
from retrotoys.toys.cribbage.rules.grid import LINES, Line
from retrotoys.toys.cribbage.rules.scoring import score_hand, score_hands, scoring_sets
from retrotoys.toys.cribbage.rules.sitting import Attempt, shown_name
from retrotoys.toys.cribbage.screens.style import card_name, line_name
from retrotoys.toys.cribbage.screens.today.cards import draw_small_card, draw_small_grid

_ELEMENTS = ("Fifteen", "Run", "Pair", "Flush", "Nibs")
_LEFT, _COLUMN_WIDTH = 30, 25


def draw_hand(pc: PC, attempt: Attempt, line: Line) -> None:
    """It leaves rows 18 to 21 free, unless more than ten things score."""
    grid, starter, hand = attempt.grid, attempt.card, attempt.grid.cards_in(line)
    points = [score.total for score in score_hands(grid, starter)]
    name = shown_name(attempt.seat.name, pc.player)
    page(pc, "The eight hands", f"{name}, hand {LINES.index(line) + 1}")
    draw_small_grid(pc, 4, MARGIN, grid, points, line.squares)
    for at, card in enumerate((*hand, starter)):
        draw_small_card(pc, 4, _LEFT + 5 * at, card, is_marked=card != starter)
    heading = f"{line_name(line)} makes {points[LINES.index(line)] or 'nothing'}."
    pc.write(5, _LEFT + 27, heading, HEADING.on(pc))
    pc.say(4, heading, " ".join(map(card_name, (*hand, starter))))
    items = list(_items(hand, starter))
    for number, (words, cards) in enumerate(items):
        across, down = divmod(number, 5 if len(items) <= 10 else 8)
        row, column = 8 + 2 * down, _LEFT + _COLUMN_WIDTH * across
        pc.write(row, column, words, TEXT.on(pc))
        pc.write(row, column + 10, cards, QUIET.on(pc))
    pc.say(8, ("What scores", "Cards") if items else "", *items)


def _items(hand: Cards, starter: Card) -> Iterator[tuple[str, str]]:
    elements = zip(_ELEMENTS, scoring_sets(hand, starter), score_hand(hand, starter), strict=True)
    for name, sets, points in elements:
        for cards in sets:
            yield f"{name} {points // len(sets)}", " ".join(map(card_name, cards))
