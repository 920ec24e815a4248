"""Cribbage Squares, from the title to the exit."""

from contextlib import suppress

from retrotoys.pc import PC
from retrotoys.toys.common.notices import show_notices
from retrotoys.toys.common.saving import Keeper
from retrotoys.toys.cribbage.play.keys import Exit, standard_keys
from retrotoys.toys.cribbage.play.menus import title
from retrotoys.toys.cribbage.play.sitting import demonstrate, play_sitting, stacks
from retrotoys.toys.cribbage.saves.top_ten import TopTen


async def main(pc: PC) -> None:
    shuffles = stacks(pc)
    with Keeper(pc, "CRIBBAGE", "Cribbage Squares") as keeper:
        top_ten = TopTen(pc, keeper)
        with suppress(Exit), standard_keys(pc):
            await show_notices(pc, "F7")
            if pc.settings.show:
                await title(pc, top_ten)
            while True:
                await play_sitting(pc, shuffles, top_ten)
                await title(pc, top_ten)


async def demo(pc: PC) -> None:
    """One game by the computer. It needs no key, and leaves row 25, the disk and the log alone."""
    await demonstrate(pc)
