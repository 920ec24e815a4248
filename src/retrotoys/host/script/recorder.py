"""Writes a recording while the program runs."""

import os
import shutil
import tempfile
from contextlib import suppress
from pathlib import Path

from retrotoys.host.errors import UserError, reason, warn
from retrotoys.host.initial_state import InitialState
from retrotoys.host.live.controls import Recorded
from retrotoys.host.script import acts
from retrotoys.host.script.header import header_text
from retrotoys.pc.machine import Machine


class Recorder:
    """Writes each act before it is done, so that a recording holds whatever caused a crash.

    Starting may still fail after the recorder is made, and that must not cost an older file. So the
    header then goes to a draft, which replaces the file once the program is running. A rename does
    that in one step, so that a kill always leaves one recording or the other.
    """

    def __init__(
        self, path: Path, start: InitialState, files: dict[str, bytes], machine: Machine
    ) -> None:
        self._path, self._machine = path, machine
        self._real_path = Path(os.path.realpath(path))
        self._written_until = self._size = 0
        self._draft: Path | None = None
        try:
            # Opening to append destroys nothing, and shows whether the file can be written.
            self._file = path.open("ab", buffering=0)
        except OSError as error:
            raise self._refusal(error) from None
        try:
            if path.is_file() and path.stat().st_size:
                self._file.close()
                self._draft = _draft_for(self._real_path)
                self._file = self._draft.open("ab", buffering=0)
            self._append(header_text(start, files))
        except OSError as error:
            self._abandon()
            raise self._refusal(error) from None

    def __enter__(self) -> "Recorder":
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        # A crash at the very start is worth recording, unless that would replace an older file.
        is_crash_to_keep = self._draft is None and not isinstance(error, UserError)
        if error is None or self._machine.is_under_way or is_crash_to_keep:
            self.close()
        else:
            self._abandon()

    def record(self, act: Recorded) -> None:
        self._write(f"{self._time_passed()}{acts.act_line(act)}\n")

    def close(self) -> None:
        self._write(self._time_passed())
        self._file.close()

    def _refusal(self, error: OSError) -> UserError:
        return UserError(f"cannot write the recording {self._path}: {reason(error)}", 2)

    def _abandon(self) -> None:
        """Takes back the header, and leaves an older file as it was."""
        if self._size and self._draft is None:  # The file was empty before the header.
            with suppress(OSError):
                self._file.truncate(0)
        self._file.close()
        if self._draft is not None:
            with suppress(OSError):
                self._draft.unlink()

    def _time_passed(self) -> str:
        passed, self._written_until = self._machine.now - self._written_until, self._machine.now
        return f"{acts.wait_line(passed)}\n" if passed else ""

    def _write(self, lines: str) -> None:
        try:
            if not self._file.closed:
                self._put_draft_in_place()
                self._append(lines)
        except OSError as error:  # The game goes on. The recording stops, as a gap would mislead.
            if self._draft is None:
                self._file.close()
                warn(f"{self._path} ends here: {reason(error)}")
            else:
                self._abandon()
                warn(str(self._refusal(error)))

    def _put_draft_in_place(self) -> None:
        if self._draft is not None:
            self._file.close()  # Windows cannot rename a file that is open.
            with suppress(OSError):  # Some disks have no file modes.
                shutil.copymode(self._real_path, self._draft)
            try:
                self._draft.replace(self._real_path)
            except OSError:  # The draft may be on another drive.
                shutil.move(self._draft, self._real_path, shutil.copyfile)
            self._file, self._draft = self._real_path.open("ab", buffering=0), None

    def _append(self, lines: str) -> None:
        """Writes all the lines or none, since a full disk could cut `key F10` to `key F1`."""
        rest = data = lines.encode()
        try:
            while rest:
                rest = rest[self._file.write(rest) :]
        except OSError:
            with suppress(OSError):
                self._file.truncate(self._size)
            raise
        self._size += len(data)


def _draft_for(path: Path) -> Path:
    """Makes an empty file, if possible in the same folder, so that a rename can put it in place."""
    folder = path.parent if os.access(path.parent, os.W_OK) else None
    descriptor, name = tempfile.mkstemp(".part", ".retrotoys-", folder)
    os.close(descriptor)
    return Path(name)
