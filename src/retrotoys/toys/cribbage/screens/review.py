"""A game looked back on: each player's grid beside par and the best grid in hindsight."""

from retrotoys.pc import PC
from retrotoys.toys.common.text import centre
from retrotoys.toys.cribbage.rules.cards import Card
from retrotoys.toys.cribbage.rules.grid import Grid
from retrotoys.toys.cribbage.rules.scoring import HandScore, final_score, score_hands
from retrotoys.toys.cribbage.rules.sitting import Attempt, Round
from retrotoys.toys.cribbage.screens.legends import legend
from retrotoys.toys.cribbage.screens.small_grid import (
    PANEL_WIDTH,
    PANELS,
    draw_card,
    draw_grid,
    draw_totals,
    review_page,
)
from retrotoys.toys.cribbage.screens.style import BLUE_BAR, CYAN, GREY, WHITE, YELLOW, key_in_title


def draw_waiting(pc: PC) -> None:
    review_page(pc)
    centre(pc, 12, "THE COMPUTER IS TRYING THE SAME CARDS...", CYAN.on(pc))
    legend(pc, 25, ["ESC=RETURN"])


def draw_grids(pc: PC, game: Round, seat: int, par: Grid, best: Grid) -> None:
    attempt = game[seat]
    starter = attempt.stack.cards[-1]
    review_page(pc)
    key_in_title(pc, "H=THE EIGHT HANDS")
    name = attempt.seat.name
    if attempt.helped and not attempt.seat.is_computer:
        name += " (HELPED)"
    _draw_panel(pc, PANELS[0], name, attempt.grid, starter, attempt.penalty)
    _draw_panel(pc, PANELS[1], "PAR", par, starter)
    _draw_panel(pc, PANELS[2], "BEST IN HINDSIGHT", best, starter)
    pc.write(23, 3, "SEVENTEENTH CARD", GREY.on(pc))
    draw_card(pc, 23, 20, starter, GREY)
    verdict = _verdict(attempt, final_score(par, starter))
    pc.write(23, 79 - len(verdict), verdict, YELLOW.on(pc))
    turning = ["SPACE=NEXT"] if len(game) > 1 else []
    legend(pc, 25, ["C=CARD BY CARD", *turning, "ESC=RETURN"], first="C")
    if turning:
        pc.write(25, 2, f"PLAYER {seat + 1} OF {len(game)}", BLUE_BAR.on(pc))


def draw_retry(pc: PC, retry: Attempt, real: Attempt, par: Grid) -> None:
    starter = real.stack.cards[-1]
    review_page(pc, "S E C O N D   T R Y")
    _draw_panel(pc, PANELS[0], "THIS TRY", retry.grid, starter, retry.penalty)
    _draw_panel(pc, PANELS[1], "THE REAL GAME", real.grid, starter, real.penalty)
    _draw_panel(pc, PANELS[2], "PAR", par, starter)
    on_real, on_par = retry.score - real.score, retry.score - final_score(par, starter)
    verdict = f"{on_real:+} ON THE REAL GAME, AND {on_par:+} ON PAR. THIS TRY IS NOT RECORDED."
    centre(pc, 23, verdict, YELLOW.on(pc))
    legend(pc, 25, ["BACKSPACE=TAKE A CARD BACK", "ESC=RETURN"], first="Esc")


def _verdict(attempt: Attempt, par: int) -> str:
    name, lead = attempt.seat.name, attempt.score - par
    if not lead:
        return f"{name} MATCHED PAR, THE COMPUTER'S OWN GAME"
    return f"{name} {'BEAT' if lead > 0 else 'MISSED'} PAR, THE COMPUTER'S GAME, BY {abs(lead)}"


def _draw_panel(
    pc: PC, left: int, heading: str, grid: Grid, starter: Card, penalty: int = 0
) -> None:
    hands = score_hands(grid, starter)
    draw_grid(pc, left, heading, grid)
    draw_totals(pc, left, [hand.total for hand in hands])
    elements = zip(HandScore._fields, map(sum, zip(*hands, strict=True)), strict=True)
    for at, (name, points) in enumerate((*elements, ("clock", -penalty))):
        label = "15s" if name == "fifteens" else name.upper()
        text = f"{label}{points:{10 - len(label)}}"
        pc.write(17 + at % 3, left + 2 + 12 * (at // 3), text, CYAN.on(pc))
    score = f"SCORE = {final_score(grid, starter, penalty)}"
    pc.write(21, left, score.center(PANEL_WIDTH), WHITE.on(pc))
