"""The players of a disk, as they are seen before any program runs."""

from contextlib import suppress

from retrotoys.app.catalogue import GAMES
from retrotoys.host.errors import UserError
from retrotoys.pc import PC
from retrotoys.pc.disk import Disk
from retrotoys.pc.machine import Machine
from retrotoys.pc.players_disk import FIRST, UNNAMED, PlayersDisk
from retrotoys.pc.settings import Settings
from retrotoys.toys.common import players
from retrotoys.toys.launcher import last_used

_OWN = (last_used.FILE, *(name.upper() for game in GAMES.values() for name in game.files))


def players_disk(disk: Disk, number: int = FIRST, name: str = UNNAMED) -> PlayersDisk:
    return PlayersDisk(disk, _OWN, number, name)


def pc_on(disk: Disk, number: int = FIRST) -> PC:
    """A PC that nobody sees, through which that player's saves can be opened."""
    (machine := Machine(Settings())).remembering = True
    return PC(machine, players_disk(disk, number), 0)


def at_the_start(disk: Disk, name: str | None) -> tuple[players.Household, list[str]]:
    """The household, whose `last` is the one to play, and the notices from mending its list."""
    home = players.household(pc := pc_on(disk))
    if not players.is_saved(pc, home):
        with suppress(players.NotAllowed), players.changing(pc):
            pass
    try:
        return home if name is None else players.choose(pc, name), pc.notices
    except players.NotAllowed as why:
        raise UserError(f"--player: {why}", 2) from None


def among_several(disk: Disk, name: str | None) -> str | None:
    """The name, if it is that of a player, and there are others to tell them from."""
    home = players.household(pc_on(disk))
    with suppress(players.NotAllowed):
        if name and len(home.names) > 1 and home.number_of(name):
            return name
    return None
