"""Versioned JSON files that are never lost: one that fails its checks is set aside."""

import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from itertools import count
from typing import Generic, TypeVar

from retrotoys.pc import PC, DiskError
from retrotoys.pc.disk import FileTooLarge
from retrotoys.toys.common.fields import Field, Invalid, parse_json

T = TypeVar("T")

_SECOND_COPY = (
    "Another copy of retrotoys is using the data folder {}. You can play here too, but this copy"
    " will save nothing."
)


class Untouchable(Exception):
    """A file that may well be good, but cannot be read here and now. It must stay as it is."""


def claim_disk(pc: PC) -> bool:
    """Whether this copy may save. If not, a notice says why."""
    if pc.disk.claim():
        return True
    if (notice := _SECOND_COPY.format(pc.disk.place)) not in pc.notices:
        pc.notices.append(notice)
    return False


class SaveFile(Generic[T]):
    """What `load` finds wrong goes to `pc.notices`. `save` and `delete` may raise DiskError."""

    def __init__(
        self, pc: PC, name: str, kind: str, version: int, decode: Callable[[Field], T]
    ) -> None:
        self._pc = pc
        self.name = name
        self._kind, self._version = kind, version
        self._decode = decode
        self._in_the_way = False  # it must be set aside before it is written or deleted
        self._data: bytes | None = None  # as last read or written
        self._stamp: object = None

    def peek(self) -> T | None:
        """The contents, or None if there is no file. It changes nothing, and may raise."""
        try:
            self._stamp = self._pc.disk.stamp(self.name)
            data = self._data = self._pc.disk.read(self.name)
        except FileTooLarge as error:
            raise Invalid(str(error)) from None
        except DiskError as error:
            raise Untouchable(self._left_alone(f"cannot be read ({error})")) from None
        if data is None:
            return None
        document = parse_json(data)
        if document["format"].text() != self._kind:
            raise Invalid(f"its format is not {self._kind!r}")
        if (version := document["version"].number(range(1, 10**9))) > self._version:
            raise Untouchable(self._left_alone(f"is from a newer release (format {version})"))
        return self._decode(document)

    def load(self) -> T | None:
        """As `peek`, but a damaged file is set aside. It may raise Untouchable."""
        try:
            return self.peek()
        except Invalid as error:
            self._reject(str(error))
            return None

    def has_gone(self) -> bool:
        """Whether it was deleted behind our back. If it was replaced, this raises DiskError."""
        disk = self._pc.disk
        if self._in_the_way or (stamp := disk.stamp(self.name)) == self._stamp:
            return False
        if stamp is None:
            return True
        if disk.read(self.name) != self._data:
            raise DiskError(f"{self.name} has changed; restart to load it")
        self._stamp = stamp
        return False

    def save(self, fields: Mapping[str, object]) -> None:
        document = {"format": self._kind, "version": self._version, **fields}
        lines = (f" {json.dumps(name)}: {json.dumps(value)}" for name, value in document.items())
        self._write(("{\n" + ",\n".join(lines) + "\n}\n").encode())

    def delete(self) -> None:
        self._make_way()
        self._pc.disk.delete(self.name)
        self._data = self._stamp = None

    def _write(self, data: bytes) -> None:
        self._make_way()
        self._pc.disk.write(self.name, data)
        self._data = data
        self._stamp = self._pc.disk.stamp(self.name)

    def _make_way(self) -> None:
        self.has_gone()
        if self._in_the_way:
            self._set_aside()

    def _reject(self, why: str) -> None:
        self._in_the_way = True
        try:
            outcome = f"It has been set aside as {self._set_aside()} in {self._pc.disk.place}"
        except DiskError as failure:
            outcome = f"It stays where it is for now, as it cannot be moved: {failure}"
        self._pc.notices.append(f"{self.name} cannot be used: {why}.\n{outcome}")

    def _set_aside(self) -> str:
        disk = self._pc.disk
        names = (f"{self.name}.BAD{number}" for number in count(1))
        new_name = next(name for name in names if not disk.exists(name))
        if disk.exists(self.name):
            disk.rename(self.name, new_name)
        self._in_the_way, self._data, self._stamp = False, None, None
        return new_name

    def _left_alone(self, why: str) -> str:
        return (
            f"{self.name} {why}. It has been left as it is in {self._pc.disk.place}\n"
            "You can play, but nothing will be saved."
        )


class BackedUpFile(SaveFile[T]):
    """A file with a spare copy, which takes over when it is damaged or missing.

    `progress` gives something that only grows from one save to the next.
    """

    def __init__(
        self,
        pc: PC,
        name: str,
        spare: str,
        kind: str,
        version: int,
        decode: Callable[[Field], T],
        progress: Callable[[T], list[int]],
    ) -> None:
        super().__init__(pc, name, kind, version, decode)
        self._spare = SaveFile(pc, spare, kind, version, decode)
        self._progress = progress
        self.out_of_step = False  # the two differ, so it is time to save

    def peek_either(self) -> T | None:
        with suppress(Invalid):
            if (contents := self.peek()) is not None:
                return contents
        return self._spare.peek()

    def load(self) -> T | None:
        told = len(self._pc.notices)
        contents = super().load()
        missing = contents is None and len(self._pc.notices) == told
        # If it is the same, a long history need not be read twice.
        self._spare._data = self._data
        with suppress(DiskError):
            if contents is not None and not self._spare.has_gone() and self._spare._stamp:
                return contents
        spare = self._spare.load()
        self.out_of_step = not (contents is None and spare is None)
        if contents is None and spare is not None:
            notice = f"The last good copy, {self._spare.name}, takes over."
            if missing:
                notice = f"{self.name} is missing. {notice} To start afresh, delete both."
            self._pc.notices.append(notice)
            return spare
        if contents is not None and spare and self._progress(spare) > self._progress(contents):
            self._spare._reject(f"it is later than {self.name}, which has been put back")
        return contents

    def _write(self, data: bytes) -> None:
        super()._write(data)
        with suppress(DiskError):  # the game is safe, and the next save or start tries again
            self._spare._write(data)
