"""Today's cards: large ones of five rows, in dots or in text, and a grid of small ones."""

from collections.abc import Collection, Sequence
from enum import Enum, auto
from functools import cache

import numpy as np

from retrotoys.pc import PC
from retrotoys.toys.common.look import FAINT, HEADING, QUIET, TEXT
from retrotoys.toys.common.text import DOUBLE, SINGLE, Ink, frame
from retrotoys.toys.cribbage.rules.cards import Card
from retrotoys.toys.cribbage.rules.grid import LETTERS, SIDE, Grid
from retrotoys.toys.cribbage.screens import pictures
from retrotoys.toys.cribbage.screens.pictures import CLEAR, CYAN, RED, Sprite
from retrotoys.toys.cribbage.screens.scene import say_grid
from retrotoys.toys.cribbage.screens.style import SUIT_SIGNS, card_name, rank_name

CARD_ROWS = 5
_GROUND, _WHITE = 0, 3  # These are colours of the dots.
_PAPER, _MARKED_PAPER = 15, 14
_TEXT_WIDTH, _SMALL_WIDTH = 7, 4


class Look(Enum):
    FACE = auto()
    BACK = auto()
    OUTLINE = auto()  # This is a free square, or a card that is not in the hand being counted.
    ADVISED = auto()


def draw_card(pc: PC, row: int, column: int, look: Look, card: Card | None = None) -> None:
    """Fills 5 rows, and 4 columns of dots or 7 of text."""
    if pc.in_graphics:
        pc.put(8 * column - 7, 8 * row - 7, _picture(look, card))
        return
    ink = _ink(card) if card and look is Look.FACE else QUIET
    if look in (Look.FACE, Look.BACK):
        filling = " ░░░░░ " if look is Look.BACK else " " * _TEXT_WIDTH
        _paper(pc, row, column, [filling] * 3, ink if card else Ink(0xF4, 0x70))
    else:
        edge, lines = (HEADING, DOUBLE) if look is Look.ADVISED else (FAINT, SINGLE)
        frame(pc, row, column, CARD_ROWS, _TEXT_WIDTH, edge.on(pc), lines)
    if card:
        pc.write(row + 1, column + 1, rank_name(card), ink.on(pc))
        pc.write(row + 2, column + 3, SUIT_SIGNS[card.suit], ink.on(pc))
        pc.write(row + 3, column + 4, f"{rank_name(card):>2}", ink.on(pc))


def draw_small_card(
    pc: PC, row: int, column: int, card: Card, *, is_marked: bool = False, width: int = 4
) -> None:
    """Fills 3 rows."""
    _paper(pc, row, column, [f"{card_name(card):>3}".ljust(width)], _ink(card, is_marked=is_marked))
    if is_marked and pc.mono:
        pc.write(row + 1, column + 3, "◄", 0x70)


def draw_small_grid(
    pc: PC,
    top: int,
    left: int,
    grid: Grid,
    points: Sequence[int],
    marked: Collection[int] = (),
    number: int = 1,
) -> None:
    """Fills 13 rows and 22 columns, as the page's grid of that `number`.

    With no points, its cards are narrower, and it fills 15 columns.
    """
    width = _SMALL_WIDTH if points else _SMALL_WIDTH - 1
    for square, card in enumerate(grid.squares):
        row, column = top + 3 * (square // SIDE), left + (width + 1) * (square % SIDE)
        if card:
            draw_small_card(pc, row, column, card, is_marked=square in marked, width=width)
        else:
            pc.write(row + 1, column + 1, LETTERS[square], QUIET.on(pc))
    for at in range(len(points) // 2):
        pc.write(top + 1 + 3 * at, left + 20, f"{points[at] or '':2}", TEXT.on(pc))
        pc.write(top + 12, left + 1 + 5 * at, f"{points[SIDE + at] or '':2}", TEXT.on(pc))
    pc.panel(grid_panel(number), (top, left, 22 if points else 15, 13))
    say_grid(pc, top + 2 * number - 1, grid, grid_panel(number))


def grid_panel(number: int) -> str:
    return "grid" if number == 1 else f"grid {number}"


def _ink(card: Card, *, is_marked: bool = False) -> Ink:
    paper = _MARKED_PAPER if is_marked else _PAPER
    return Ink(paper << 4 | (4 if card.suit.is_red else 0), 0x70)


def _paper(pc: PC, row: int, column: int, lines: Sequence[str], ink: Ink) -> None:
    edge = Ink(0x10 | ink.colour >> 4, 0x07).on(pc)
    pc.write(row, column, "▄" * len(lines[0]), edge)
    for at, line in enumerate(lines, row + 1):
        pc.write(at, column, line, ink.on(pc))
    pc.write(row + len(lines) + 1, column, "▀" * len(lines[0]), edge)


@cache
def _picture(look: Look, card: Card | None) -> Sprite:
    y, x = np.mgrid[:38, :29]
    depth = np.minimum.reduce([x, y, x.max() - x, y.max() - y])
    if look is Look.OUTLINE:
        picture = np.where((depth == 0) & ((x + y) % 2 == 1), CYAN, _GROUND)
    elif look is Look.ADVISED:
        picture = np.where(depth < 2, _WHITE, _GROUND)
    elif look is Look.BACK:
        is_lattice = ((x + y) % 6 == 0) | ((x - y) % 6 == 4)
        picture = np.where((depth < 2) | is_lattice, _WHITE, RED)
    else:
        picture = np.full(x.shape, _WHITE)
    picture[:: y.max(), :: x.max()] = _GROUND
    if card:
        ink = _GROUND if look is Look.FACE else CYAN
        rank, suit = pictures.rank_dots(card), pictures.suits()[card.suit]
        picture[3:11, 3 : 3 + rank.shape[1]][rank == 1] = ink
        picture[15:33, 5:24][suit != CLEAR] = RED if card.suit.is_red else ink
    return picture
