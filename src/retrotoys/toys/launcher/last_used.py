"""Which game was used last. LAUNCHER.CFG is JSON, and holds that game's name as `game`."""

from retrotoys.pc import PC
from retrotoys.toys.common.saving import Format, Keeper

FILE = "LAUNCHER.CFG"
_FORMAT = Format("launcher", 1, lambda file: file["game"].text(), lambda name: {"game": name})


def last_used(pc: PC) -> str | None:
    return _keeper(pc).open(FILE, _FORMAT, minor=True).value if pc.remembering else None


def remember(pc: PC, name: str) -> None:
    if pc.remembering and name != last_used(pc):
        with _keeper(pc) as keeper:
            keeper.open(FILE, _FORMAT, minor=True).put(name)


def _keeper(pc: PC) -> Keeper:
    return Keeper(pc, "LAUNCHER", "The launcher", quiet=True)
