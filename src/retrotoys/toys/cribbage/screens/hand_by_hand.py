"""One of the eight hands, with a row for each thing in it that scores."""

from collections.abc import Iterator, Sequence

from retrotoys.pc import PC
from retrotoys.toys.common.text import Ink, centre
from retrotoys.toys.cribbage.rules.cards import JACK, Card, Cards
from retrotoys.toys.cribbage.rules.grid import LINES, Line
from retrotoys.toys.cribbage.rules.scoring import score_hand, score_hands, scoring_sets
from retrotoys.toys.cribbage.rules.sitting import Attempt
from retrotoys.toys.cribbage.screens.legends import legend
from retrotoys.toys.cribbage.screens.small_grid import (
    PANELS,
    card_face,
    draw_card,
    draw_grid,
    draw_totals,
    review_page,
)
from retrotoys.toys.cribbage.screens.style import (
    BLUE_BAR,
    CYAN,
    GREY,
    WHITE,
    YELLOW,
    card_name,
    line_name,
    rank_name,
)

_CARDS_COLUMN, _WORDS_COLUMN, _WORDS_WIDTH = 29, 55, 25
_FIRST_ROW, _ROWS = 7, 15  # The best hand has fifteen things that score.
_UNLIT = Ink(0x08, 0x07)


def hand_key(index: int) -> str:
    """Returns the name of the spot for one of LINES."""
    return f"Hand {index + 1}"


def draw_hand(pc: PC, attempt: Attempt, line: Line, title: str = "THE EIGHT HANDS") -> None:
    grid, starter = attempt.grid, attempt.card
    review_page(pc, " ".join(title))
    draw_grid(pc, PANELS[0], attempt.seat.name, grid, lit=line.squares)
    draw_totals(pc, PANELS[0], [hand.total for hand in score_hands(grid, starter)])
    hand = grid.cards_in(line)
    for at, card in enumerate((*hand, starter)):
        draw_card(pc, 4, _CARDS_COLUMN + 5 * at, card, GREY)
    pc.write(4, _WORDS_COLUMN, f"{line_name(line)} AND THE 17TH", WHITE.on(pc))
    items = list(_items(hand, starter))
    spacing = 2 if 2 * len(items) < _ROWS else 1
    for number, (cards, words, points) in enumerate(items):
        row = _FIRST_ROW + spacing * number
        _draw_lit(pc, row, (*hand, starter), cards)
        pc.write(row, _WORDS_COLUMN, f"{words:{_WORDS_WIDTH - 2}}{points:2}", CYAN.on(pc))
    total = f"{score_hand(hand, starter).total:2}"
    words = "IN ALL" if items else "NOTHING SCORES"
    row = _FIRST_ROW + spacing * len(items)
    pc.write(row, _WORDS_COLUMN, words.ljust(_WORDS_WIDTH - 2) + total, YELLOW.on(pc))


def draw_hand_keys(pc: PC, attempt: Attempt, line: Line) -> None:
    """Offers the other hands, under the grid."""
    for index, other in enumerate(LINES):
        row, column = 18 + index % 4, 2 if other.is_row else 14
        ink = BLUE_BAR if other == line else CYAN
        pc.write(row, column, f" {line_name(other):9}", ink.on(pc))
        pc.spot(hand_key(index), row, column, 10)
    less = f", LESS {attempt.penalty} FOR THE CLOCK" if attempt.penalty else ""
    total = f"THE EIGHT HANDS MAKE {attempt.score + attempt.penalty}{less}"
    pc.write(23, 3, total, WHITE.on(pc))
    legend(pc, 25, ("SPACE=NEXT", "PGUP=BACK", "ESC=RETURN"), first="PgDn")


def draw_caption(pc: PC, lines: Sequence[str]) -> None:
    """Writes the lesson's words under a hand."""
    for row, text in enumerate(lines, 24 - len(lines)):
        centre(pc, row, text, WHITE.on(pc))


def _draw_lit(pc: PC, row: int, cards: Cards, lit: Cards) -> None:
    for at, card in enumerate(cards):
        ink = card_face(card) if card in lit else _UNLIT
        pc.write(row, _CARDS_COLUMN + 5 * at, f"{card_name(card):>3} ", ink.on(pc))


def _items(hand: Cards, starter: Card) -> Iterator[tuple[Cards, str, int]]:
    """Yields the cards, words and points of each thing that scores."""
    score = score_hand(hand, starter)
    jack = "NIBS: 17TH IS A JACK" if starter.rank == JACK else "NIBS: J OF 17TH'S SUIT"
    sets = scoring_sets(hand, starter)
    for element, (alike, points) in enumerate(zip(sets, score, strict=True)):
        for cards in alike:
            sum_of_pips = "+".join(str(card.pips) for card in sorted(cards))
            ranks = " ".join(map(rank_name, cards))
            words = (f"FIFTEEN {sum_of_pips}", f"RUN {ranks}", "PAIR", "FLUSH: ONE SUIT", jack)
            yield cards, words[element], points // len(alike)
