"""The scores of the sitting, and the offer of another game."""

from retrotoys.pc import PC
from retrotoys.toys.cribbage.rules.scoring import average
from retrotoys.toys.cribbage.rules.sitting import Sitting
from retrotoys.toys.cribbage.screens.style import CYAN, YELLOW, centred, new_page, signed, spread

_HEADINGS = ((9, 1, "PLAYER"), (9, 17, "LAST"), (9, 26, "ACCUM."), (9, 36, "AVE."))
_HEADINGS_BELOW = ((10, 2, "NAME"), (10, 17, "GAME"), (10, 26, "SCORE"), (10, 36, "SCORE"))
_FIGURE_COLUMNS = (18, 26, 38)


def draw_summary(pc: PC, sitting: Sitting) -> None:
    new_page(pc)
    ink = CYAN.on(pc)
    pc.write(5, centred(pc, 11), "**  S U M M A R Y  **", CYAN._replace(mono=0x0F).on(pc))
    pc.write(7, centred(pc, 15), f"# GAMES = {sitting.games}", ink)
    for row, column, heading in _HEADINGS + _HEADINGS_BELOW:
        pc.write(row, spread(pc, column), heading, ink)
    pc.write(11, 1, "=" * pc.columns, ink)
    for place, (attempt, total) in enumerate(zip(sitting.last, sitting.totals, strict=True)):
        row = 14 + 2 * place
        pc.write(row, spread(pc, 1), attempt.seat.name, ink)
        figures = (attempt.score, total, average(total, sitting.games))
        for column, figure in zip(_FIGURE_COLUMNS, map(signed, figures), strict=True):
            last_that_fits = pc.columns + 1 - len(figure)
            pc.write(row, min(spread(pc, column) - 1, last_that_fits), figure, ink)
    pc.write(23, centred(pc, 8), "SHALL WE PLAY AGAIN? (Y/N)", YELLOW.on(pc))
