"""The PC's disk: one folder of small files whose names count in either case."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import Protocol

from retrotoys.pc.checks import string

LARGEST_FILE = 16 * 1024 * 1024
BRIEF_WAIT = 0.25  # A launcher that only reads a game's files lets go within these seconds.
_WAIT_FOR_A_WRITE = 3.0


class DiskError(Exception):
    """A file cannot be read or written. The text says why, in a few plain words."""


class FileTooLarge(DiskError):
    def __init__(self) -> None:
        super().__init__(f"it is larger than {LARGEST_FILE // 2**20} MB")


def check_name(name: str) -> None:
    string(name, "a file's name")
    if not name.strip(".") or any(character in name for character in "/\\:\0"):
        raise DiskError(f"{name!r} is not a plain file name")


def stem_of(name: str) -> str:
    """Returns the part of a name that one toy's files share, such as DOMINOES in DOMINOES.SCR."""
    return string(name, "a file's name").partition(".")[0].upper()


def checked(data: bytes) -> bytes:
    """Returns the data as bytes, and refuses more than could be read back."""
    try:
        data = bytes(memoryview(data))
    except TypeError:
        raise TypeError(f"a file holds bytes, not {type(data).__name__}") from None
    if len(data) > LARGEST_FILE:
        raise FileTooLarge
    return data


class Dated:
    """Dates each write by the PC's own clock, so that a replay gives its files the same dates."""

    def __init__(self) -> None:
        self.dates: dict[str, datetime | None] = {}  # The names are in capitals.
        self.clock: Callable[[], datetime | None] = lambda: None

    def date(self, name: str) -> datetime | None:
        return self.dates.get(name.upper())


class Disk(Protocol):
    """Reading and changing may raise DiskError. A change is made whole or not at all."""

    @property
    def place(self) -> str:
        """Where the files are, for telling the user."""

    def claim(self, stem: str = "", wait: float = BRIEF_WAIT) -> bool:
        """Locks the files of that stem. After False, another copy has them, and changes fail."""

    def release(self, stem: str = "") -> None:
        """Ends a claim, whether it was granted or not."""

    def exists(self, name: str) -> bool: ...

    def stamp(self, name: str) -> object:
        """Returns a cheap token that changes when the file does, or None if there is no file."""

    def size(self, name: str) -> int | None:
        """Returns the file's length in bytes, or None if there is no such file."""

    def date(self, name: str) -> datetime | None:
        """Returns when the file was last written, if that is known."""

    def names(self) -> list[str]:
        """Returns the names of all the files, in capitals and in order."""

    def read(self, name: str) -> bytes | None:
        """Returns the file's bytes, or None if there is no such file."""

    def write(self, name: str, data: bytes) -> None: ...

    def delete(self, name: str) -> None:
        """Deletes the file if it is there."""

    def rename(self, name: str, new_name: str) -> None: ...


@contextmanager
def claimed(disk: Disk, stem: str) -> Iterator[None]:
    """Holds the lock for one change to a file that all copies share. It may raise DiskError."""
    try:
        if not disk.claim(stem, _WAIT_FOR_A_WRITE):
            raise DiskError("another copy of retrotoys has the data folder")
        yield
    finally:
        disk.release(stem)


class MemoryDisk(Dated):
    place = "a disk in memory"

    def __init__(self) -> None:
        super().__init__()
        self.files: dict[str, bytes] = {}

    def claim(self, stem: str = "", wait: float = BRIEF_WAIT) -> bool:
        return True

    def release(self, stem: str = "") -> None:
        pass

    def exists(self, name: str) -> bool:
        return self._key(name) in self.files

    def stamp(self, name: str) -> object:
        return self.files.get(self._key(name))

    def size(self, name: str) -> int | None:
        return len(self.files[self._key(name)]) if self.exists(name) else None

    def names(self) -> list[str]:
        return sorted(self.files)

    def read(self, name: str) -> bytes | None:
        data = self.files.get(self._key(name))
        if data is not None and len(data) > LARGEST_FILE:
            raise FileTooLarge
        return data

    def write(self, name: str, data: bytes) -> None:
        self.files[self._key(name)] = checked(data)
        self.dates[name.upper()] = self.clock()

    def delete(self, name: str) -> None:
        self.files.pop(self._key(name), None)

    def rename(self, name: str, new_name: str) -> None:
        if not self.exists(name):
            raise DiskError("there is no such file")
        new_key = self._key(new_name)
        self.files[new_key] = self.files.pop(self._key(name))
        self.dates[new_key] = self.date(name)

    def _key(self, name: str) -> str:
        check_name(name)
        return name.upper()
