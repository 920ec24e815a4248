"""Looking at the top ten, the figures and the latest games."""

from collections.abc import Sequence
from contextlib import suppress
from math import ceil

from retrotoys.pc import PC
from retrotoys.toys.common.keys import click_anywhere, fresh_key
from retrotoys.toys.common.notices import show_notices
from retrotoys.toys.common.pager import pages_by_key
from retrotoys.toys.cribbage.play.keys import STANDARD, Back
from retrotoys.toys.cribbage.play.paging import read_key, rows_by_key
from retrotoys.toys.cribbage.play.review import show_review
from retrotoys.toys.cribbage.rules.results import Result
from retrotoys.toys.cribbage.rules.standings import Figures
from retrotoys.toys.cribbage.saves.keeping import Saves
from retrotoys.toys.cribbage.screens.past_games import GAMES_ON_A_PAGE, draw_past_games
from retrotoys.toys.cribbage.screens.shelf import game_key
from retrotoys.toys.cribbage.screens.standings import (
    NAMES_ON_A_PAGE,
    draw_figures,
    draw_progress,
    draw_top_ten,
)


async def show_top_ten(pc: PC, saves: Saves) -> None:
    saves.write_pending()
    await show_notices(pc, "F7")
    with pc.modal(*STANDARD):
        draw_top_ten(pc, saves.standings.top_ten, saves.earlier_top_ten)
        with click_anywhere(pc):
            await fresh_key(pc)


async def show_figures(pc: PC, saves: Saves) -> None:
    standings, today, page = saves.standings, pc.clock().date(), 0
    count = ceil(len(standings.figures) / NAMES_ON_A_PAGE) or 1
    await show_notices(pc, "F7")
    with pc.modal(*STANDARD), suppress(Back):
        while True:
            draw_figures(pc, standings, today, page)
            pages = pages_by_key(page, count)
            # F7 comes as a key only from the launcher's button, where nothing traps it.
            match await read_key(pc, pages, ("C", "L", "F7")):
                case "F7":
                    return
                case "C" if standings.figures:
                    await _show_progress(pc, standings.figures, page * NAMES_ON_A_PAGE)
                case "L" if standings.latest:
                    await _show_past_games(pc, standings.latest)
                case key:
                    page = pages.get(key, page)


async def _show_progress(pc: PC, figures: Sequence[Figures], index: int) -> None:
    with suppress(Back):
        while True:
            draw_progress(pc, figures[index], has_others=len(figures) > 1)
            pages = pages_by_key(index, len(figures))
            index = pages[await read_key(pc, pages)]


async def _show_past_games(pc: PC, results: Sequence[Result]) -> None:
    chosen = 0
    with suppress(Back):
        while True:
            draw_past_games(pc, results, chosen)
            moves = rows_by_key(chosen, len(results), GAMES_ON_A_PAGE)
            picks = {game_key(index): index for index in range(len(results))} | {"Enter": chosen}
            key = await read_key(pc, moves, picks)
            chosen = (moves | picks)[key]
            if key in picks:
                await show_review(pc, (results[chosen].attempt(),))
