"""One player's view of the disk that a household shares.

The first player's files have their plain names. Another's DOMINOES.SCR is PLAYER2-DOMINOES.SCR, so
it has a stem, and therefore a lock, of its own. The number stands in for the name, which is never
part of a path.
"""

import re
from datetime import datetime
from typing import NamedTuple

from retrotoys.pc.checks import string
from retrotoys.pc.disk import BRIEF_WAIT, Disk, stem_of

FIRST, UNNAMED = 1, "YOU"
_NUMBERED = re.compile(r"PLAYER([2-9]|[1-9][0-9]{1,8})-(.+)")


def owner_and_name(real: str) -> tuple[int, str]:
    """Splits PLAYER2-DOMINOES.SCR into 2 and DOMINOES.SCR."""
    numbered = _NUMBERED.fullmatch(real.upper())
    return (int(numbered[1]), numbered[2]) if numbered else (FIRST, real)


class PlayersDisk(NamedTuple):
    shared: Disk
    own: tuple[str, ...]  # A file is a player's own if its name starts with one of these.
    number: int = FIRST
    player: str = UNNAMED

    @property
    def place(self) -> str:
        return self.shared.place

    def is_own(self, name: str) -> bool:
        return string(name, "a file's name").upper().startswith(self.own)

    def real(self, name: str) -> str:
        return self._numbered(name) if self.is_own(name) else name

    def claim(self, stem: str = "", wait: float = BRIEF_WAIT) -> bool:
        return self.shared.claim(self._real_stem(stem), wait)

    def release(self, stem: str = "") -> None:
        self.shared.release(self._real_stem(stem))

    def exists(self, name: str) -> bool:
        return self.shared.exists(self.real(name))

    def stamp(self, name: str) -> object:
        return self.shared.stamp(self.real(name))

    def size(self, name: str) -> int | None:
        return self.shared.size(self.real(name))

    def date(self, name: str) -> datetime | None:
        return self.shared.date(self.real(name))

    def names(self) -> list[str]:
        plain = {real: owner_and_name(real)[1] for real in self.shared.names()}
        return sorted(name for real, name in plain.items() if self.real(name) == real)

    def read(self, name: str) -> bytes | None:
        return self.shared.read(self.real(name))

    def write(self, name: str, data: bytes) -> None:
        self.shared.write(self.real(name), data)

    def delete(self, name: str) -> None:
        self.shared.delete(self.real(name))

    def rename(self, name: str, new_name: str) -> None:
        self.shared.rename(self.real(name), self.real(new_name))

    def _real_stem(self, stem: str) -> str:
        return self._numbered(stem) if stem.upper() in map(stem_of, self.own) else stem

    def _numbered(self, name: str) -> str:
        return name if self.number == FIRST else f"PLAYER{self.number}-{name}"


def real_name(disk: Disk, name: str) -> str:
    """The name under which the data folder has that file."""
    return disk.real(name) if isinstance(disk, PlayersDisk) else name
