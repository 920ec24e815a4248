"""The browser's storage as the PC's disk.

A browser answers only later, and a toy cannot wait for it. So the toy works on a copy in memory,
and the page stores each step's changes before it shows that step's picture.
"""

from collections.abc import Mapping
from typing import NamedTuple

from retrotoys.pc.disk import BRIEF_WAIT, DiskError, MemoryDisk, stem_of


class Change(NamedTuple):
    """The page stores a step's changes all together, and only if no other tab has been first."""

    name: str
    old: bytes | None
    new: bytes | None


class BrowserDisk(MemoryDisk):
    place = "this browser's storage"

    def __init__(self) -> None:
        super().__init__()
        self.claims: set[str] = set()  # The page holds a lock for each of these stems.
        self.claimed_elsewhere: set[str] = set()  # Other tabs hold these locks.
        self.trouble = ""  # This says why the storage took nothing when it was last asked.
        self._stored: dict[str, bytes] = {}
        self._refused: set[str] = set()
        self._should_retry = False

    def claim(self, stem: str = "", wait: float = BRIEF_WAIT) -> bool:
        stem = stem.upper()
        if stem in self.claimed_elsewhere:
            self._refused.add(stem)
        if stem not in self._refused:
            self.claims.add(stem)
        return stem in self.claims

    def release(self, stem: str = "") -> None:
        self.claims.discard(stem.upper())
        self._refused.discard(stem.upper())

    def write(self, name: str, data: bytes) -> None:
        self._check(name)
        super().write(name, data)

    def delete(self, name: str) -> None:
        self._check(name)
        super().delete(name)

    def rename(self, name: str, new_name: str) -> None:
        self._check(name)
        super().rename(name, new_name)

    @property
    def is_stored(self) -> bool:
        return self.files == self._stored

    def changes(self) -> list[Change] | None:
        """Returns what the page must now store, or None if it need not ask the storage."""
        should_retry, self._should_retry = self._should_retry, False
        if not should_retry and (self.trouble or self.is_stored):
            return None
        changed = _differing(self._stored, self.files)
        return [Change(name, self._stored.get(name), self.files.get(name)) for name in changed]

    def note_stored(self) -> None:
        self._stored, self.trouble = dict(self.files), ""

    def follow(self, stored: Mapping[str, bytes]) -> None:
        """Takes in what the storage now holds. A game's files only make sense as a whole set."""
        changed = {stem_of(name) for name in _differing(self._stored, stored)}
        self._stored = dict(stored)
        self._undo(changed)

    def lose_claim(self, stem: str) -> None:
        """Gives way to a tab that has asked for the same lock in the same instant."""
        self.claims.discard(stem)
        self._refused.add(stem)
        self._undo({stem})

    def undo_all(self) -> None:
        self.files = dict(self._stored)

    def _undo(self, stems: set[str]) -> None:
        """Puts the files of those stems back as they are in the storage."""
        self.files = {name: data for name, data in self.files.items() if stem_of(name) not in stems}
        self.files |= {name: data for name, data in self._stored.items() if stem_of(name) in stems}

    def _check(self, name: str) -> None:
        if stem_of(name) in self._refused:
            raise DiskError("another tab has the files")
        if self.trouble:
            self._should_retry = True
            raise DiskError(self.trouble)


def _differing(one: Mapping[str, bytes], other: Mapping[str, bytes]) -> list[str]:
    return sorted(name for name in {*one, *other} if one.get(name) != other.get(name))
