"""The PC's disk: one folder of small files whose names count in either case."""

from collections.abc import Iterator
from contextlib import contextmanager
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


class MemoryDisk:
    place = "a disk in memory"

    def __init__(self) -> None:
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

    def read(self, name: str) -> bytes | None:
        data = self.files.get(self._key(name))
        if data is not None and len(data) > LARGEST_FILE:
            raise FileTooLarge
        return data

    def write(self, name: str, data: bytes) -> None:
        self.files[self._key(name)] = checked(data)

    def delete(self, name: str) -> None:
        self.files.pop(self._key(name), None)

    def rename(self, name: str, new_name: str) -> None:
        if not self.exists(name):
            raise DiskError("there is no such file")
        new_key = self._key(new_name)
        self.files[new_key] = self.files.pop(self._key(name))

    def _key(self, name: str) -> str:
        check_name(name)
        return name.upper()
