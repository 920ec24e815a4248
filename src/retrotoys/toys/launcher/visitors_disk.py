"""The disk of a kiosk's visitor, who may read the owner's files but change none."""

from collections.abc import Iterable
from contextlib import suppress

from retrotoys.pc.disk import Disk, MemoryDisk
from retrotoys.pc.players_disk import owner_and_name
from retrotoys.toys.common.about import About
from retrotoys.toys.common.fields import parse_json

_OWNERS_OWN = ("HOUSEHOLD.CFG", "HOUSEHOLD.BAK", "REPLACED", "SETTINGS.TOML", "WINDOW.POS")


class VisitorsDisk(MemoryDisk):
    """A file is copied into memory when it is first named, unless it is a player's save."""

    def __init__(self, owners: Disk, games: Iterable[About]) -> None:
        super().__init__()
        self._owners = owners
        # These are the starts of names, so that they also hide what has been set aside.
        self._hidden = (*_OWNERS_OWN, *(name.upper() for game in games for name in game.files))
        self._named: set[str] = set()

    def _key(self, name: str) -> str:
        key = super()._key(name)
        if key not in self._named and not owner_and_name(key)[1].startswith(self._hidden):
            self._named.add(key)
            if (data := self._owners.read(name)) is not None and not _is_a_keepers(data):
                self.files[key] = data
        return key


def _is_a_keepers(data: bytes) -> bool:
    with suppress(ValueError):
        document = parse_json(data).value
        return isinstance(document, dict) and {"format", "version"} <= document.keys()
    return False
