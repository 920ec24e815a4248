"""The launcher: shows the menu, and runs what is picked.

The menu and the A> prompt each lead to the other. Whichever came first runs the second, and the
second goes back by ending, so that going to and fro piles nothing up.
"""

from functools import partial

from retrotoys.pc import PC
from retrotoys.toys.common import players
from retrotoys.toys.common.notices import show_notices
from retrotoys.toys.launcher.last_used import last_used, remember
from retrotoys.toys.launcher.menu import PLAYERS, PROMPT, SETTINGS, TODAY, Item, Menu
from retrotoys.toys.library import Library

_SECONDS_BETWEEN_NEWS = 4  # A window wakes this often anyway.


async def run_prompt(pc: PC, library: Library) -> None:
    from retrotoys.toys.dos import program as dos

    menu = partial(run_menu, pc, library, from_prompt=True)
    await dos.main(pc, library, menu, from_cold=pc.has_past)


async def run_menu(
    pc: PC, library: Library, *, from_prompt: bool = False, asks_who: bool = False
) -> None:
    if asks_who:
        await _choose_player(pc)
    menu, is_cold = Menu(pc, library.games, last_used(pc)), True
    while True:
        item, disk = await _picked(pc, menu), pc.disk
        if item.choice.key == PLAYERS or (
            (item.game or item.choice == TODAY) and players.has_been_removed(pc)
        ):
            await _choose_player(pc)
        elif item.game:
            remember(pc, item.game.name)
            await library.run(pc, item.game, item.action, aids=True)
        elif item.choice == TODAY:
            from retrotoys.toys.launcher.today import show_today

            await show_today(pc, library)
        elif item.choice == SETTINGS:
            from retrotoys.toys.launcher.settings_page import show_settings

            await show_settings(pc, library.games, library.choices)
        elif item.choice == PROMPT and not from_prompt:
            from retrotoys.toys.dos import program as dos

            await dos.main(pc, library, None, from_cold=is_cold)
            is_cold = False
        else:
            return
        if pc.disk != disk:
            menu = Menu(pc, library.games, last_used(pc))


async def _choose_player(pc: PC) -> None:
    from retrotoys.toys.common.players_page import choose_player

    await choose_player(pc)


async def _picked(pc: PC, menu: Menu) -> Item:
    menu.news.update(pc)
    while True:
        await show_notices(pc)
        menu.draw()
        while (key := await pc.key(_SECONDS_BETWEEN_NEWS)) or not menu.news.update(pc):
            if key and (item := await menu.pick(key)):
                return item
