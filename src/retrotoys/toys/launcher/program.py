"""The launcher: it shows the menu, and does what is picked.

The menu and the A> prompt each lead to the other. Whichever came first runs the second, and the
second goes back by ending, so that going to and fro piles nothing up.
"""

from functools import partial

from retrotoys.pc import PC
from retrotoys.pc.guest import key_or_nudge
from retrotoys.toys.common.notices import show_notices
from retrotoys.toys.launcher.menu import KEYS, PROMPT, SETTINGS, Item, Menu
from retrotoys.toys.launcher.question import agrees
from retrotoys.toys.library import Library

_SECONDS_BETWEEN_NEWS = 2


async def run_prompt(pc: PC, library: Library, *, for_visitor: bool = False) -> None:
    from retrotoys.toys.dos import program as dos

    menu = partial(run_menu, pc, library, for_visitor=for_visitor, from_prompt=True)
    await dos.main(pc, library, menu, from_cold=not for_visitor)


async def run_menu(
    pc: PC, library: Library, *, for_visitor: bool = False, from_prompt: bool = False
) -> None:
    menu = Menu(library.games, for_visitor=for_visitor, from_prompt=from_prompt)
    is_cold = True
    await show_notices(pc)
    while True:
        item = await _picked(pc, menu)
        game, action = item.game, item.action
        if item is SETTINGS:
            from retrotoys.toys.launcher.settings_page import show_settings

            await show_settings(pc, library.games, library.choices)
        elif item is KEYS:
            from retrotoys.toys.launcher.keys_page import show_keys

            await show_keys(pc, library.games, for_visitor=for_visitor)
        elif item is PROMPT and not from_prompt:
            from retrotoys.toys.dos import program as dos

            await dos.main(pc, library, None, from_cold=is_cold)
            is_cold = False
        elif game is None:
            return
        elif action is None or action.question is None or await agrees(pc, action.question):
            await library.run(pc, game, action)


async def _picked(pc: PC, menu: Menu) -> Item:
    menu.news.update(pc)
    while True:
        await show_notices(pc)
        menu.draw(pc)
        key = None
        while key is None and not menu.news.update(pc):
            key = await key_or_nudge(pc, _SECONDS_BETWEEN_NEWS)
        if key and (item := menu.pick(key)):
            menu.draw(pc)
            return item
