"""The Scores page when no game is open beneath it, with a menu that leads into one."""

from contextlib import suppress
from functools import partial

from retrotoys.pc import PC
from retrotoys.toys.common.about import Choices
from retrotoys.toys.common.keys import raising
from retrotoys.toys.common.menu import Entry, Menu, game_menu
from retrotoys.toys.common.notices import show_notices
from retrotoys.toys.dominoes.play import sitting
from retrotoys.toys.dominoes.play.scores import show_scores
from retrotoys.toys.dominoes.play.ui import Leave, leave
from retrotoys.toys.dominoes.saves.files import Saves, dominoes_keeper
from retrotoys.toys.dominoes.saves.preferences import carry_over_mute


class _Begin(Exception):
    """A game has been chosen from the menu. The argument says whether it is the lesson."""


async def start_at_scores(pc: PC, choices: Choices) -> None:
    """Lets go of the files while it shows the scores, so that another copy can start a game."""
    with dominoes_keeper(pc, quiet=True) as keeper:
        ledger = Saves(keeper).ledger
    await show_notices(pc)
    ways = [
        Entry("N", "Go on with the match" if ledger.match else "New game", raising(_Begin, False)),
        Entry("L", "Lesson", raising(_Begin, True)),
    ]
    menu = game_menu(pc, partial(Menu, "Tommy's Dominoes", ways), lambda: None, corner=24)
    try:
        with suppress(Leave), pc.modal(), pc.on_keys({"F7": leave}), menu:
            await show_scores(pc, ledger)
    except _Begin as wish:
        carry_over_mute(pc)
        await sitting.play(pc, choices, quick=False, lesson=wish.args[0])
