"""Looking back on a game."""

from retrotoys.pc import PC
from retrotoys.toys.common.pager import browse
from retrotoys.toys.cribbage.play.keys import STANDARD
from retrotoys.toys.cribbage.rules.grid import Grid
from retrotoys.toys.cribbage.rules.sitting import Round
from retrotoys.toys.cribbage.screens.review import draw_grids, draw_waiting


class _Closed(Exception):
    """Esc came while the computer was still at work."""


async def show_review(pc: PC, game: Round) -> None:
    with pc.modal(*STANDARD):
        draw_waiting(pc)
        try:
            with pc.on_keys({"Esc": _close}):
                par, best = await _rivals(pc, game)
        except _Closed:
            return
        await browse(pc, len(game), lambda seat: draw_grids(pc, game, seat, par, best))


def _close() -> None:
    raise _Closed


async def _rivals(pc: PC, game: Round) -> tuple[Grid, Grid]:
    from retrotoys.toys.cribbage.computer import hindsight, par

    stack = game[0].stack
    par_grid = await pc.think(par(stack.cards))
    known = [par_grid, *(attempt.grid for attempt in game)]
    return par_grid, await pc.think(hindsight(stack.cards, known))
