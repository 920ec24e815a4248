"""Writes a recording while the program runs."""

import os
from contextlib import suppress
from io import FileIO
from pathlib import Path
from tempfile import TemporaryFile

from retrotoys.host.errors import UserError, reason, warn
from retrotoys.host.initial_state import InitialState
from retrotoys.host.live.controls import Act
from retrotoys.host.script import acts
from retrotoys.host.script.header import header_text
from retrotoys.pc.machine import Machine


class Recorder:
    """Writes each act before it is done, so that a recording holds whatever caused a crash.

    Starting may still fail after the recorder is made, and that must not cost an older file. So
    such a file is emptied only once the program is running.
    """

    def __init__(
        self, path: Path, start: InitialState, files: dict[str, bytes], machine: Machine
    ) -> None:
        self._path, self._machine = path, machine
        self._header = header_text(start, files)
        self._written_until = self._size = 0
        try:
            # Opening to append destroys nothing, and shows whether the file can be written.
            self._file = path.open("ab", buffering=0)
            self._holds_older = path.is_file() and path.stat().st_size > 0
        except OSError as error:
            raise self._refusal(error) from None
        try:
            if self._holds_older:  # A trial file shows whether the disk has room for the header.
                folder = path.resolve().parent
                beside = folder if os.access(folder, os.W_OK) else None
                with TemporaryFile("wb", buffering=0, dir=beside) as trial:
                    self._append(trial, self._header)
            else:
                self._append(self._file, self._header)
        except OSError as error:
            self._abandon()
            raise self._refusal(error) from None

    def __enter__(self) -> "Recorder":
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        # A crash at the very start is worth recording, unless that would replace an older file.
        is_crash_to_keep = not (self._holds_older or isinstance(error, UserError))
        if error is None or self._machine.is_under_way or is_crash_to_keep:
            self.close()
        else:
            self._abandon()

    def record(self, act: Act) -> None:
        self._write(f"{self._time_passed()}{acts.act_line(act)}\n")

    def close(self) -> None:
        self._write(self._time_passed())
        self._file.close()

    def _refusal(self, error: OSError) -> UserError:
        return UserError(f"cannot write the recording {self._path}: {reason(error)}", 2)

    def _abandon(self) -> None:
        """Takes back the header, and leaves an older file as it was."""
        if not self._holds_older:
            with suppress(OSError):
                self._file.truncate(0)
        self._file.close()

    def _time_passed(self) -> str:
        passed, self._written_until = self._machine.now - self._written_until, self._machine.now
        return f"{acts.wait_line(passed)}\n" if passed else ""

    def _write(self, lines: str) -> None:
        try:
            if not self._file.closed:
                if self._holds_older:
                    self._file.truncate(0)
                    self._holds_older, self._size, lines = False, 0, self._header + lines
                self._append(self._file, lines)
        except OSError as error:  # The game goes on. The recording stops, as a gap would mislead.
            self._file.close()
            warn(f"{self._path} ends here: {reason(error)}")

    def _append(self, file: FileIO, lines: str) -> None:
        """Writes all the lines or none, since a full disk could cut `key F10` to `key F1`."""
        rest = data = lines.encode()
        try:
            while rest:
                rest = rest[file.write(rest) :]
        except OSError:
            with suppress(OSError):
                file.truncate(self._size)
            raise
        self._size += len(data)
