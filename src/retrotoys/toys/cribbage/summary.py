"""The scores of the sitting, and the offer of another game."""

from collections.abc import Sequence

from retrotoys.pc import PC
from retrotoys.toys.cribbage.keys import REVIEW, TOP_TEN, menu_key
from retrotoys.toys.cribbage.players import Game
from retrotoys.toys.cribbage.review import show_review
from retrotoys.toys.cribbage.rules.scoring import average
from retrotoys.toys.cribbage.style import CYAN, YELLOW, centred, new_page, signed, spread
from retrotoys.toys.cribbage.top_ten import TopTen
from retrotoys.toys.cribbage.top_ten_page import show_top_ten

_HEADINGS = ((9, 1, "PLAYER"), (9, 17, "LAST"), (9, 26, "ACCUM."), (9, 36, "AVE."))
_HEADINGS_BELOW = ((10, 2, "NAME"), (10, 17, "GAME"), (10, 26, "SCORE"), (10, 36, "SCORE"))
_FIGURE_COLUMNS = (18, 26, 38)


async def offer_another(pc: PC, games: Sequence[Game], top_ten: TopTen) -> bool:
    _draw(pc, games)
    pc.flush_keys()
    while (key := await menu_key(pc)) not in ("Y", "N"):
        if key == REVIEW:
            await show_review(pc, games[-1])
        elif key == TOP_TEN:
            await show_top_ten(pc, top_ten)
    return key == "Y"


def _draw(pc: PC, games: Sequence[Game]) -> None:
    new_page(pc)
    ink = CYAN.on(pc)
    pc.write(5, centred(pc, 11), "**  S U M M A R Y  **", CYAN._replace(mono=0x0F).on(pc))
    pc.write(7, centred(pc, 15), f"# GAMES = {len(games)}", ink)
    for row, column, heading in _HEADINGS + _HEADINGS_BELOW:
        pc.write(row, spread(pc, column), heading, ink)
    pc.write(11, 1, "=" * pc.columns, ink)
    for seat, results in enumerate(zip(*games, strict=True)):
        row, total = 14 + 2 * seat, sum(result.score for result in results)
        pc.write(row, spread(pc, 1), results[-1].player.name, ink)
        figures = (results[-1].score, total, average(total, len(games)))
        for column, figure in zip(_FIGURE_COLUMNS, map(signed, figures), strict=True):
            last_that_fits = pc.columns + 1 - len(figure)
            pc.write(row, min(spread(pc, column) - 1, last_that_fits), figure, ink)
    pc.write(23, centred(pc, 8), "SHALL WE PLAY AGAIN? (Y/N)", YELLOW.on(pc))
