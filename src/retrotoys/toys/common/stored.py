"""One versioned JSON file on the disk. If it fails its checks it is set aside, never lost.

Each is a JSON object with a `format` and a `version`. Every later release opens it, and
tests/samples has a sample of each version.
"""

import json
from collections.abc import Callable, Mapping
from functools import lru_cache
from itertools import count
from typing import Generic, NamedTuple, TypeVar

from retrotoys.pc import PC, DiskError
from retrotoys.pc.disk import FileTooLarge
from retrotoys.pc.players_disk import real_name
from retrotoys.toys.common.fields import Field, Invalid, parse_json

T = TypeVar("T")


class Format(NamedTuple, Generic[T]):
    """How a value is stored."""

    kind: str
    version: int
    read: Callable[[Field], T]  # It reads this version and all earlier ones, and may raise Invalid.
    write: Callable[[T], Mapping[str, object]]
    # Of two copies, the one whose `progress` is greater is the later.
    progress: Callable[[T], list[int]] = lambda value: []
    immutable: bool = False  # No value is ever changed, so the same bytes need be read only once.

    def encode(self, value: T) -> bytes:
        document = {"format": self.kind, "version": self.version, **self.write(value)}
        lines = (f" {json.dumps(name)}: {json.dumps(field)}" for name, field in document.items())
        return ("{\n" + ",\n".join(lines) + "\n}\n").encode()

    def decode(self, data: bytes) -> T:
        try:
            document = parse_json(data)
        except UnicodeDecodeError:
            raise Untouchable("is not Unicode; save it again as UTF-8") from None
        if document["format"].text() != self.kind:
            raise Invalid(f"its format is not {self.kind!r}")
        if (version := document["version"].number(range(1, 10**9))) > self.version:
            raise Untouchable(f"is from a newer release (format {version})")
        return self.read(document)


# The launcher, a game's title and the game itself look at the same few files in turn.
_decode_once = lru_cache(maxsize=8)(Format.decode)


class Untouchable(Exception):
    """A file that may well be good, but cannot be read here and now. It must stay as it is."""


class Stored(Generic[T]):
    """A name on the disk, and what was last seen under it. A change may raise DiskError."""

    def __init__(self, pc: PC, name: str, format: Format[T]) -> None:
        self._pc, self._disk = pc, pc.disk
        # A notice must name this player's file as the data folder has it, and not the first's.
        self.name = real_name(pc.disk, name)
        self._format = format
        self.data: bytes | None = None  # The file held this when it was last read or written.
        self.was_rejected = False
        self._stamp: object = None
        self._in_the_way = False  # The file was rejected, but could not yet be set aside.

    @property
    def was_there(self) -> bool:
        return self._stamp is not None

    def peek(self) -> T | None:
        """The value, or None if there is no file. It may raise Invalid or Untouchable."""
        try:
            self._fetch()
            decode = _decode_once if self._format.immutable else Format.decode
            return None if self.data is None else decode(self._format, self.data)
        except FileTooLarge as error:
            raise Invalid(str(error)) from None
        except DiskError as error:
            raise Untouchable(f"{self.name} cannot be read ({error})") from None
        except Untouchable as why:
            raise Untouchable(f"{self.name} {why}") from None

    def load(self) -> T | None:
        """Works as `peek` does, but sets a damaged file aside."""
        try:
            return self.peek()
        except Invalid as why:
            self.reject(str(why))
            return None

    def holds(self, data: bytes | None) -> bool:
        try:
            self._fetch()
        except DiskError:
            return False
        return self.data == data

    def reject(self, why: str) -> None:
        """Sets the file aside, with a notice."""
        self.was_rejected = self._in_the_way = True
        try:
            outcome = f"It has been set aside as {self._set_aside()} in {self._disk.place}"
        except DiskError as failure:
            outcome = f"It stays where it is for now, as it cannot be moved: {failure}"
        self._pc.notices.append(f"{self.name} cannot be used: {why}.\n{outcome}")

    def has_gone(self) -> bool:
        """Whether something else has deleted the file. Raises DiskError if it has been replaced."""
        if self._in_the_way or (stamp := self._disk.stamp(self.name)) == self._stamp:
            return False
        if stamp is None:
            return True
        if self._disk.read(self.name) != self.data:
            raise DiskError(f"{self.name} has changed; restart to load it")
        self._stamp = stamp
        return False

    def write(self, data: bytes | None) -> None:
        """Writes the file, or deletes it if the data is None."""
        self.has_gone()  # This raises an error rather than write over a replaced file.
        if self._in_the_way:
            self._set_aside()
        if data is None:
            self._disk.delete(self.name)
        else:
            self._disk.write(self.name, data)
        self.data = data
        self._stamp = self._disk.stamp(self.name)

    def _fetch(self) -> None:
        self._stamp = self._disk.stamp(self.name)
        self.data = self._disk.read(self.name)

    def _set_aside(self) -> str:
        names = (f"{self.name}.BAD{number}" for number in count(1))
        new_name = next(name for name in names if not self._disk.exists(name))
        if self._disk.exists(self.name):
            self._disk.rename(self.name, new_name)
        self._in_the_way, self.data, self._stamp = False, None, None
        return new_name
