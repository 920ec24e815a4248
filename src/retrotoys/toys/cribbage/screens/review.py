"""A game looked back on: each player's grid beside par and the best grid in hindsight."""

from typing import NamedTuple

from retrotoys.pc import PC
from retrotoys.toys.common.ink import Ink
from retrotoys.toys.common.text import centre, frame
from retrotoys.toys.cribbage.rules.cards import Card
from retrotoys.toys.cribbage.rules.grid import SIDE, Grid
from retrotoys.toys.cribbage.rules.scoring import HandScore, final_score, score_hands
from retrotoys.toys.cribbage.rules.sitting import Attempt, Round
from retrotoys.toys.cribbage.screens.style import (
    BLUE_BAR,
    CYAN,
    GREY,
    RED_BAR,
    SUIT_SIGNS,
    WHITE,
    YELLOW,
    bar,
    card_ink,
    rank_name,
)

_PANEL_WIDTH = 26
_FELT = Ink(0x3F, 0x07)
_TOTAL = Ink(0x3F, 0x0F)
_CARD_EDGE = Ink(0x37, 0x07)


class _Panel(NamedTuple):
    heading: str
    grid: Grid
    penalty: int = 0


def draw_waiting(pc: PC) -> None:
    # Three grids abreast need 80 columns, which both adapters have.
    pc.screen("80x25")
    bar(pc, 1, "R E V I E W", RED_BAR)
    centre(pc, 12, "THE COMPUTER IS TRYING THE SAME CARDS...", CYAN.on(pc))
    bar(pc, 25, "ESC=RETURN", BLUE_BAR)


def draw_grids(pc: PC, game: Round, seat: int, par: Grid, best: Grid) -> None:
    attempt = game[seat]
    starter = attempt.stack.cards[-1]
    pc.cls(2, 24)
    own = _Panel(attempt.seat.name + " (HELPED)" * attempt.helped, attempt.grid, attempt.penalty)
    for number, panel in enumerate((own, _Panel("PAR", par), _Panel("BEST IN HINDSIGHT", best))):
        _draw_panel(pc, 1 + (_PANEL_WIDTH + 1) * number, panel, starter)
    pc.write(23, 3, "SEVENTEENTH CARD", GREY.on(pc))
    _draw_card(pc, 23, 20, starter, GREY)
    verdict = _verdict(attempt, final_score(par, starter))
    pc.write(23, 79 - len(verdict), verdict, YELLOW.on(pc))
    turning = f"PLAYER {seat + 1} OF {len(game)}   SPACE=NEXT   " * (len(game) > 1)
    bar(pc, 25, f"{turning}ESC=RETURN", BLUE_BAR)


def _verdict(attempt: Attempt, par: int) -> str:
    name, lead = attempt.seat.name, attempt.score - par
    if not lead:
        return f"{name} MATCHED PAR, THE COMPUTER'S OWN GAME"
    return f"{name} {'BEAT' if lead > 0 else 'MISSED'} PAR, THE COMPUTER'S GAME, BY {abs(lead)}"


def _draw_panel(pc: PC, left: int, panel: _Panel, starter: Card) -> None:
    frame(pc, 2, left, 15, _PANEL_WIDTH, _FELT.on(pc))
    heading = f" {panel.heading} "
    pc.write(2, left + (_PANEL_WIDTH - len(heading)) // 2, heading, BLUE_BAR.on(pc))
    for square, card in enumerate(panel.grid.cards()):
        row, column = divmod(square, SIDE)
        _draw_card(pc, 4 + 3 * row, left + 2 + 5 * column, card, _CARD_EDGE)
    hands = score_hands(panel.grid, starter)
    for at in range(SIDE):
        pc.write(4 + 3 * at, left + 22, f"{hands[at].total:2}", _TOTAL.on(pc))
        pc.write(15, left + 3 + 5 * at, f"{hands[SIDE + at].total:2}", _TOTAL.on(pc))
    elements = zip(HandScore._fields, map(sum, zip(*hands, strict=True)), strict=True)
    for at, (name, points) in enumerate((*elements, ("clock", -panel.penalty))):
        label = "15s" if name == "fifteens" else name.upper()
        text = f"{label}{points:{10 - len(label)}}"
        pc.write(17 + at % 3, left + 2 + 12 * (at // 3), text, CYAN.on(pc))
    score = f"SCORE = {final_score(panel.grid, starter, panel.penalty)}"
    pc.write(21, left, score.center(_PANEL_WIDTH), WHITE.on(pc))


def _draw_card(pc: PC, row: int, column: int, card: Card, edge: Ink) -> None:
    pc.write(row - 1, column, "▄" * 4, edge.on(pc))
    face = f"{rank_name(card):>2}{SUIT_SIGNS[card.suit]} "
    pc.write(row, column, face, card_ink(card.suit).on(pc))
    pc.write(row + 1, column, "▀" * 4, edge.on(pc))
