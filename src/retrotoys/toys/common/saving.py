"""Versioned JSON files that are never lost: one that fails its checks is set aside."""

import json
from collections.abc import Callable, Mapping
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
        self._damaged = False  # and still in the way

    def peek(self) -> T | None:
        """The contents, or None if there is no file. It changes nothing, and may raise."""
        try:
            data = self._pc.disk.read(self.name)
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
            self._damaged = True
            try:
                outcome = f"It has been set aside as {self._set_aside()} in {self._pc.disk.place}"
            except DiskError as failure:
                outcome = f"It stays where it is for now, as it cannot be moved: {failure}"
            self._pc.notices.append(f"{self.name} cannot be used: {error}.\n{outcome}")
            return None

    def save(self, fields: Mapping[str, object]) -> None:
        self._write(self._encoded(fields))

    def delete(self) -> None:
        if self._damaged:
            self._set_aside()
        self._pc.disk.delete(self.name)

    def _encoded(self, fields: Mapping[str, object]) -> bytes:
        document = {"format": self._kind, "version": self._version, **fields}
        return json.dumps(document).encode() + b"\n"

    def _write(self, data: bytes) -> None:
        if self._damaged:
            self._set_aside()
        self._pc.disk.write(self.name, data)

    def _set_aside(self) -> str:
        disk = self._pc.disk
        names = (f"{self.name}.BAD{number}" for number in count(1))
        new_name = next(name for name in names if not disk.exists(name))
        if disk.exists(self.name):
            disk.rename(self.name, new_name)
        self._damaged = False
        return new_name

    def _left_alone(self, why: str) -> str:
        return (
            f"{self.name} {why}. It has been left as it is in {self._pc.disk.place}\n"
            "You can play, but nothing will be saved."
        )


class BackedUpFile(SaveFile[T]):
    """A file with a spare copy, which takes over when it is damaged or missing."""

    def __init__(
        self, pc: PC, name: str, spare: str, kind: str, version: int, decode: Callable[[Field], T]
    ) -> None:
        super().__init__(pc, name, kind, version, decode)
        self._spare = SaveFile(pc, spare, kind, version, decode)
        self.recovered = False  # the spare took over, so it is time to save

    def load(self) -> T | None:
        told = len(self._pc.notices)
        if (contents := super().load()) is not None:
            return contents
        missing = len(self._pc.notices) == told
        if (contents := self._spare.load()) is not None:
            self.recovered = True
            notice = f"The last good copy, {self._spare.name}, takes over."
            if missing:
                notice = f"{self.name} is missing. {notice} To start afresh, delete both."
            self._pc.notices.append(notice)
        return contents

    def save(self, fields: Mapping[str, object]) -> None:
        data = self._encoded(fields)
        self._write(data)
        self._spare._write(data)
