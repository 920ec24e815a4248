"""The launcher: it shows the menu, and does what is picked."""

from collections.abc import Sequence

from retrotoys.pc import PC
from retrotoys.pc.guest import guest, key_or_nudge
from retrotoys.toys.common.about import About, Choices
from retrotoys.toys.common.notices import show_notices
from retrotoys.toys.launcher.catalogue import GAMES
from retrotoys.toys.launcher.faults import surviving_faults
from retrotoys.toys.launcher.keys_page import show_keys
from retrotoys.toys.launcher.menu import KEYS, SETTINGS, Item, Menu
from retrotoys.toys.launcher.question import agrees
from retrotoys.toys.launcher.settings_page import show_settings

_LOOK_AT_THE_DISK = 2  # The news is checked at this interval, in seconds.


async def main(
    pc: PC,
    choices: Choices | None = None,
    games: Sequence[About] = (),
    *,
    for_visitor: bool = False,
) -> None:
    games, choices = games or list(GAMES.values()), dict(choices or {})
    menu, launches = Menu(games, for_visitor=for_visitor), 0
    await show_notices(pc)
    while True:
        item = await _picked(pc, menu)
        game, action = item.game, item.action
        if item is SETTINGS:
            await show_settings(pc, games, choices)
        elif item is KEYS:
            await show_keys(pc, games, for_visitor=for_visitor)
        elif game is None:
            return
        elif action is None or action.question is None or await agrees(pc, action.question):
            toy = game.load(choices, action.run if action else None)
            with surviving_faults(pc, game), guest(pc, toy, pc.disk, launches) as program:
                await program.run()
            # Each game gets a new seed. Looking at the records does not use one up.
            if action is None or action.prominent or action.in_footer:
                launches += 1


async def _picked(pc: PC, menu: Menu) -> Item:
    menu.news.update(pc)
    while True:
        await show_notices(pc)
        menu.draw(pc)
        key = None
        while key is None and not menu.news.update(pc):
            key = await key_or_nudge(pc, _LOOK_AT_THE_DISK)
        if key and (item := menu.pick(key)):
            menu.draw(pc)
            return item
