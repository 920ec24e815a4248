"""The launcher: it shows the menu, and does what is picked."""

from itertools import count

from retrotoys.pc import PC, DiskError
from retrotoys.pc.guest import guest
from retrotoys.toys.common.notices import show_notices
from retrotoys.toys.common.text import frame
from retrotoys.toys.launcher.keys_page import show_keys
from retrotoys.toys.launcher.look import ALERT, BACKDROP, BAR, button, say, say_centred
from retrotoys.toys.launcher.menu import DROP, GAME_OF, HISTORY, KEYS, SETTINGS, Menu
from retrotoys.toys.launcher.settings_page import show_settings

_SAVED_HAND = "DOMINOES.TMP"
_SECOND_COPY = "Another copy of retrotoys is using the data folder: this one saves nothing."


async def main(pc: PC, *, for_visitor: bool = False) -> None:
    menu, launches = Menu(for_visitor=for_visitor), count()
    await show_notices(pc)
    # The first picture comes before the disk's lock and the games' code, which are slow to load.
    menu.waiting = _guess_waiting(pc)
    menu.draw(pc)
    pc.refresh()
    from retrotoys.toys.dominoes.play import launcher_actions

    menu.warning = "" if pc.disk.claim() else _SECOND_COPY
    menu.waiting = launcher_actions.waiting(pc)
    while True:
        menu.draw(pc)
        if (item := menu.pick(await pc.key())) is None:
            continue
        if item in GAME_OF:
            with guest(pc, GAME_OF[item].load(), pc.disk, next(launches)) as game:
                await game.run()
        elif item is SETTINGS:
            await show_settings(pc)
        elif item is KEYS:
            await show_keys(pc, for_visitor=for_visitor)
        elif item is HISTORY:
            pc.screen()
            await launcher_actions.show_history(pc)
        elif item is DROP:
            menu.draw(pc)
            try:
                if await _really_drop(pc):
                    launcher_actions.drop_hand(pc)
            except DiskError as error:
                pc.notices.append(f"The saved hand cannot be dropped: {error}.")
        else:
            return
        await show_notices(pc)
        menu.waiting = launcher_actions.waiting(pc)


def _guess_waiting(pc: PC) -> str | None:
    try:
        return "hand" if pc.disk.exists(_SAVED_HAND) else None
    except DiskError:
        return None


async def _really_drop(pc: PC) -> bool:
    frame(pc, 9, 14, 10, 54, ALERT.plain.on(pc))
    say(pc, 11, 26, "Drop the saved Dominoes hand?", ALERT)
    say(pc, 13, 19, "Its bones and the points made in it are lost.", ALERT)
    say(pc, 14, 19, "The match, the history and the pots are kept.", ALERT)
    say_centred(pc, 24, "", BACKDROP)
    say_centred(pc, 25, "{← →} choose      {Enter} go      or press {Y} or {N}", BAR)
    yes = False
    while True:
        button(pc, 16, 22, "{N}o, keep it", chosen=not yes)
        button(pc, 16, 43, "{Y}es, drop it", chosen=yes)
        if (key := await pc.key()).held:
            continue
        if key.upper() in ("Y", "N", "ESC", "ENTER"):
            return yes if key == "Enter" else key.upper() == "Y"
        yes ^= key in ("Left", "Right", "Up", "Down", "Tab")
