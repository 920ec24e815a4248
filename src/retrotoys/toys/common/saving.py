"""Safe saving: a toy's files are locked, loaded with checks, and written again after a failure."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, Generic, Self, TypeVar

from retrotoys.pc import PC, DiskError
from retrotoys.pc.disk import stem_of
from retrotoys.toys.common.fields import Field, Invalid
from retrotoys.toys.common.stored import Format, Stored, Untouchable

__all__ = ["Field", "Format", "Invalid", "Keeper", "SaveFile"]

T = TypeVar("T")


class SaveFile(Generic[T]):
    """A value and its file. A spare copy takes over when that is damaged or missing."""

    def __init__(self, pc: PC, name: str, format: Format[T], spare: str | None) -> None:
        self._pc, self._format = pc, format
        self._main = Stored(pc, name, format)
        self._spare = Stored(pc, spare, format) if spare else None
        self._value: T | None = None
        self._needs_writing = False

    @property
    def value(self) -> T | None:
        return self._value

    @property
    def is_unreadable(self) -> bool:
        return self._value is None and self._main.was_there

    def put(self, value: T | None) -> None:
        """The keeper's next `save` writes it. None deletes the file."""
        self._value, self._needs_writing = value, True

    def peek(self) -> None:
        with suppress(Invalid):
            self._value = self._main.peek()
        if self._value is None and self._spare:
            with suppress(Invalid):
                self._value = self._spare.peek()

    def load(self) -> None:
        main, spare = self._main, self._spare
        value = self._value = main.load()
        # If the spare is the same, a long history need not be checked twice.
        if spare is None or (value is not None and spare.holds(main.data)):
            return
        copy = spare.load()
        if value is not None:
            if copy is not None and self._format.progress(copy) > self._format.progress(value):
                spare.reject(f"it is later than {main.name}, which has been put back")
            self.put(value)
        elif copy is not None:
            notice = f"The last good copy, {spare.name}, takes over."
            if not main.was_rejected:
                notice = f"{main.name} is missing. {notice} To start afresh, delete both."
            self._pc.notices.append(notice)
            self.put(copy)

    def check(self) -> None:
        """Marks a vanished file to be written again. Raises DiskError if it has been replaced."""
        self._needs_writing |= self._main.has_gone()

    def write(self) -> None:
        if not self._needs_writing:
            return
        if self._value is None:
            # The spare goes first, or it could bring the value back.
            for file in filter(None, (self._spare, self._main)):
                file.write(None)
        else:
            self._main.write(data := self._format.encode(self._value))
            if self._spare:
                with suppress(DiskError):  # The main file is safe, and the next save tries again.
                    self._spare.write(data)
        self._needs_writing = False


class Keeper:
    """Keeps the files named STEM.*, which no other copy can change during its `with` block.

    Outside the block it only looks: it takes no lock, changes nothing and gives no notice.
    """

    def __init__(self, pc: PC, stem: str, title: str, *, quiet: bool = False) -> None:
        """`quiet` leaves out the notice that another copy has the files."""
        self._pc, self._stem, self._title, self._quiet = pc, stem, title, quiet
        self.claimed = False
        self.trouble: str | None = None  # This says why the latest changes are not on the disk.
        self.on_failure: Callable[[str], None] = self._tell_of_failure
        self._files: list[SaveFile[Any]] = []
        self._minor_files: list[SaveFile[Any]] = []
        self._read_only = False  # When one file must be left alone, so must the others.

    def __enter__(self) -> Self:
        self.claimed = self._pc.disk.claim(self._stem)
        if not self.claimed:
            self.trouble = "another copy has the files"
            if not self._quiet:
                self._pc.notices.append(
                    f"Another copy of retrotoys is using the data folder ({self._pc.disk.place})"
                    f" for {self._title}. You can play here too, but this copy will save nothing."
                )
        return self

    def __exit__(self, *error: object) -> None:
        try:
            self.save()
        finally:
            self.claimed = False
            self._pc.disk.release(self._stem)

    def open(
        self, name: str, format: Format[T], *, spare: str | None = None, minor: bool = False
    ) -> SaveFile[T]:
        """Loads a file. Trouble with a `minor` one does not stop the others being saved."""
        if {stem_of(name), stem_of(spare or name)} != {self._stem.upper()}:
            raise ValueError(f"the names of this keeper's files must start with {self._stem}.")
        file = SaveFile(self._pc, name, format, spare)
        if self._read_only:
            return file
        try:
            if self.claimed:
                file.load()
            else:
                file.peek()
        except Untouchable as why:
            self._leave_alone(str(why), minor)
        else:
            (self._minor_files if minor else self._files).append(file)
        return file

    def save(self) -> None:
        """Writes what has changed, in the order of opening. What fails is tried again next time."""
        if not self.claimed or self._read_only:
            return
        try:
            # No file is written if any has been replaced, as by a drive that came back.
            for file in self._files:
                file.check()
            for file in self._files:
                file.write()
        except DiskError as error:
            is_first_failure, self.trouble = self.trouble is None, str(error)
            if is_first_failure:
                self.on_failure(self.trouble)
        else:
            self.trouble = None
            for file in self._minor_files:
                with suppress(DiskError):
                    file.check()
                    file.write()

    def _leave_alone(self, why: str, minor: bool) -> None:
        if not minor:
            self._read_only, self.trouble = True, "this sitting leaves the files alone"
        if self.claimed:
            unsaved = "what it holds will not" if minor else "nothing will"
            self._pc.notices.append(
                f"{why}. It has been left as it is in {self._pc.disk.place}\n"
                f"You can play, but {unsaved} be saved."
            )

    def _tell_of_failure(self, reason: str) -> None:
        self._pc.notices.append(
            f"{self._title} cannot save in {self._pc.disk.place}: {reason}.\n"
            "You can play on, and it will keep trying."
        )
