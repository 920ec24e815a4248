"""One visit, from opening the saves to the exit."""

from contextlib import suppress

from retrotoys.pc import PC
from retrotoys.toys.common.notices import show_notices
from retrotoys.toys.cribbage.play.keys import Exit, standard_keys
from retrotoys.toys.cribbage.play.menus import title
from retrotoys.toys.cribbage.play.sitting import play_sitting
from retrotoys.toys.cribbage.play.standings import show_figures
from retrotoys.toys.cribbage.play.visit import Start, Visit
from retrotoys.toys.cribbage.rules.deals import deal_named
from retrotoys.toys.cribbage.saves.keeping import Saves, keeper


async def play(pc: PC, *, quick: bool, deal: str) -> None:
    with keeper(pc) as files:
        visit = Visit(pc, Saves(files), deal_named(deal, pc.clock().date()) if deal else None)
        with suppress(Exit), standard_keys(pc, visit.saves):
            await show_notices(pc, "F7")
            if quick or not pc.settings.show:
                await play_sitting(visit, Start.QUICK if quick else Start.QUESTIONS)
            while True:
                await play_sitting(visit, await title(visit))


async def figures(pc: PC) -> None:
    """It holds no lock while it waits."""
    with keeper(pc, quiet=True) as files:
        saves = Saves(files)
    await show_figures(pc, saves)
