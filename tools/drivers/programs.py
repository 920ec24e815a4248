"""The launcher and the kiosk with the real games in them, as toys for a `Sitting`."""

from collections.abc import Sequence
from functools import partial

from retrotoys.app.catalogue import GAMES
from retrotoys.pc import PC
from retrotoys.toys.common.about import About, Choices
from retrotoys.toys.launcher import kiosk as unattended
from retrotoys.toys.launcher.program import run_menu
from retrotoys.toys.library import Library

# A game that is added changes no test, since these two are all that the drivers offer.
THE_TWO = GAMES["dominoes"], GAMES["cribbage"]

kiosk = partial(unattended.kiosk, games=THE_TWO)


async def launcher(
    pc: PC, choices: Choices | None = None, games: Sequence[About] = THE_TWO
) -> None:
    await run_menu(pc, Library(games, choices))
