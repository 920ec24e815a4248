"""The review of one card: the player's square beside the computer's, and what it cost."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from retrotoys.pc import PC
from retrotoys.toys.cribbage.rules.cards import Card
from retrotoys.toys.cribbage.rules.grid import LETTERS, Grid
from retrotoys.toys.cribbage.rules.scoring import points_so_far
from retrotoys.toys.cribbage.screens.legends import legend
from retrotoys.toys.cribbage.screens.small_grid import (
    PANEL_WIDTH,
    PANELS,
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
    key_in_title,
)

_LONGEST_BAR = 6


class Choice(NamedTuple):
    grid: Grid  # The card is not yet on it.
    card: Card
    square: int
    best: int  # The computer would have chosen this square.
    cost: int  # A cost is counted in tenths of an expected point.
    reason: str  # It explains the computer's square.


def card_key(index: int) -> str:
    """Returns the name of a card's spot in the list."""
    return f"Card {index + 1}"


def draw_choice(pc: PC, name: str, choices: Sequence[Choice], index: int) -> None:
    choice = choices[index]
    review_page(pc)
    key_in_title(pc, "P=PLAY ON FROM THIS CARD")
    for left, who, square in (
        (PANELS[0], name, choice.square),
        (PANELS[1], "THE COMPUTER", choice.best),
    ):
        grid = choice.grid.with_card(square, choice.card)
        draw_grid(pc, left, f"{who}: {LETTERS[square]}", grid, [square])
        draw_totals(pc, left, points_so_far(grid))
    pc.write(18, 3, f"CARD {index + 1} OF {len(choices)}: {card_name(choice.card)}", WHITE.on(pc))
    pc.write(20, 3, _verdict(choice), YELLOW.on(pc))
    pc.write(21, 3, f"{LETTERS[choice.best]} - {choice.reason}", CYAN.on(pc))
    pc.write(23, 3, "A COST IS JUDGED ON THE CARDS SEEN SO FAR, SO LUCK IS LEFT OUT.", GREY.on(pc))
    _draw_list(pc, choices, index)
    legend(pc, 25, ("SPACE=NEXT", "PGUP=BACK", "C=COSTLIEST", "ESC=RETURN"), first="PgDn")


def _verdict(choice: Choice) -> str:
    square = LETTERS[choice.square]
    if choice.square == choice.best:
        return f"THE COMPUTER HAS NO BETTER SQUARE THAN {square}"
    cost = f"{choice.cost / 10:.1f} EXPECTED POINTS" if choice.cost else "NEXT TO NOTHING"
    return f"SQUARE {square} COST {cost}"


def _draw_list(pc: PC, choices: Sequence[Choice], index: int) -> None:
    left, worst = PANELS[2], max(10, *(choice.cost for choice in choices))
    pc.write(2, left, "   CARD YOU PC COST", WHITE.on(pc))
    for at, (_, card, square, best, cost, _) in enumerate(choices):
        text = f"{at + 1:2} {card_name(card):>4}  {LETTERS[square]}  {LETTERS[best]}"
        if cost:
            text += f" {cost / 10:5.1f} " + "■" * ceil(_LONGEST_BAR * cost / worst)
        ink = BLUE_BAR if at == index else CYAN if cost else GREY
        pc.write(3 + at, left, text.ljust(PANEL_WIDTH), ink.on(pc))
        pc.spot(card_key(at), 3 + at, left, PANEL_WIDTH)
    total = sum(choice.cost for choice in choices)
    pc.write(20, left, f"   IN ALL {total / 10:9.1f}", WHITE.on(pc))
