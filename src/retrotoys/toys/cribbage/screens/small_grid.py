"""A grid in 26 columns, so that the review can set three things abreast."""

from collections.abc import Collection

from retrotoys.pc import PC
from retrotoys.toys.common.text import Ink, frame
from retrotoys.toys.cribbage.rules.cards import Card
from retrotoys.toys.cribbage.rules.grid import LETTERS, SIDE, Grid
from retrotoys.toys.cribbage.screens.style import BLUE_BAR, RED_BAR, bar, card_name

PANELS = (1, 28, 55)  # Each panel starts in one of these columns.
PANEL_WIDTH = 26

_FELT = Ink(0x3F, 0x07)
_FREE = Ink(0x30, 0x07)
_TOTAL = Ink(0x3F, 0x0F)
_WHITE, _YELLOW = 15, 14


def review_page(pc: PC, title: str = "R E V I E W") -> None:
    pc.screen("80x25")
    # Without blinking, a card can be bright white, on which thin red letters are legible.
    pc.blinking(False)
    bar(pc, 1, title, RED_BAR)


def draw_grid(pc: PC, left: int, heading: str, grid: Grid, lit: Collection[int] = ()) -> None:
    """Draws a grid, with the cards on the `lit` squares picked out."""
    frame(pc, 2, left, 15, PANEL_WIDTH, _FELT.on(pc))
    pc.write(2, left + (PANEL_WIDTH - len(heading)) // 2 - 1, f" {heading} ", BLUE_BAR.on(pc))
    for square, card in enumerate(grid.squares):
        row, column = 4 + 3 * (square // SIDE), left + 2 + 5 * (square % SIDE)
        if card is None:
            pc.write(row, column + 1, LETTERS[square], _FREE.on(pc))
        else:
            draw_card(pc, row, column, card, _FELT, marked=square in lit)
        if square in lit and square - 1 not in lit:
            pc.write(row, column - 1, "►", _TOTAL.on(pc))
        if square in lit and square + 1 not in lit:
            pc.write(row, column + 4, "◄", _TOTAL.on(pc))


def draw_totals(pc: PC, left: int, points: list[int]) -> None:
    for at in range(SIDE):
        pc.write(4 + 3 * at, left + 23, f"{points[at]:2}", _TOTAL.on(pc))
        pc.write(15, left + 3 + 5 * at, f"{points[SIDE + at]:2}", _TOTAL.on(pc))


def card_face(card: Card, paper: int = _WHITE) -> Ink:
    return Ink(paper << 4 | (4 if card.suit.is_red else 0), 0x70)


def draw_card(
    pc: PC, row: int, column: int, card: Card, ground: Ink, *, marked: bool = False
) -> None:
    paper = _YELLOW if marked else _WHITE
    edge = Ink(ground.colour & 0xF0 | paper, 0x07).on(pc)
    pc.write(row - 1, column, "▄" * 4, edge)
    pc.write(row, column, f"{card_name(card):>3} ", card_face(card, paper).on(pc))
    pc.write(row + 1, column, "▀" * 4, edge)
