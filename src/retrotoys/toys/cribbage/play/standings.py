"""Looking at the top ten and the figures."""

from math import ceil

from retrotoys.pc import PC
from retrotoys.toys.common.keys import click_anywhere, fresh_key
from retrotoys.toys.common.notices import show_notices
from retrotoys.toys.common.pager import browse
from retrotoys.toys.cribbage.play.keys import STANDARD
from retrotoys.toys.cribbage.saves.keeping import Saves
from retrotoys.toys.cribbage.screens.standings import NAMES_ON_A_PAGE, draw_figures, draw_top_ten


async def show_top_ten(pc: PC, saves: Saves) -> None:
    saves.catch_up()
    await show_notices(pc, "F7")
    with pc.modal(*STANDARD):
        draw_top_ten(pc, saves.standings.top_ten, saves.earlier_top_ten)
        with click_anywhere(pc):
            await fresh_key(pc)


async def show_figures(pc: PC, saves: Saves) -> None:
    standings, today = saves.standings, pc.clock().date()
    pages = ceil(len(standings.figures) / NAMES_ON_A_PAGE) or 1
    await show_notices(pc, "F7")
    with pc.modal(*STANDARD):
        await browse(pc, pages, lambda page: draw_figures(pc, standings, today, page))
