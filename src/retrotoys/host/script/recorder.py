"""Writes a recording while the program runs."""

from contextlib import suppress
from datetime import datetime
from pathlib import Path

from retrotoys.host.errors import UserError, reason, warn
from retrotoys.host.initial_state import InitialState
from retrotoys.host.live.controls import Recorded
from retrotoys.host.own_kind import check_kind
from retrotoys.host.script import acts
from retrotoys.host.script.header import files_text, header_text
from retrotoys.pc.machine import Machine


class Recorder:
    """Writes each act before it is done, so that a recording holds whatever caused a crash.

    A start may still be refused after the recorder is made, and that must not cost an older
    recording. So the file is left as it is until the first act, or the end.
    """

    def __init__(
        self, path: Path, start: InitialState, files: dict[str, bytes], machine: Machine
    ) -> None:
        self._path, self._machine = path, machine
        self._header = header_text(start, files)
        self._written_until = self._size = 0
        try:
            check_kind(path, "recording")
            self._file = path.open("ab", buffering=0)
            self._replaces = path.is_file() and path.stat().st_size > 0
        except OSError as error:
            raise UserError(f"cannot write the recording {path}: {reason(error)}", 2) from None

    def __enter__(self) -> "Recorder":
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        # A crash at the very start is worth recording, unless that would replace an older file.
        is_crash_to_keep = not (self._replaces or isinstance(error, UserError))
        if error is None or self._machine.is_under_way or is_crash_to_keep:
            self._write("")
        self._file.close()

    def record(self, act: Recorded) -> None:
        self._write(f"{acts.act_line(act)}\n")

    def add_files(self, files: dict[str, bytes], dates: dict[str, datetime]) -> None:
        if files and self._header:
            self._header += files_text(files, dates)
        elif files:
            self._write(files_text(files, dates), is_timed=False)

    def _write(self, line: str, *, is_timed: bool = True) -> None:
        if self._file.closed:
            return
        passed = (self._machine.now - self._written_until) * is_timed
        self._written_until += passed
        wait = f"{acts.wait_line(passed)}\n" if passed else ""
        rest = data = f"{self._header}{wait}{line}".encode()
        try:
            if self._header and self._replaces:
                self._file.truncate(0)
            while rest:
                rest = rest[self._file.write(rest) :]
        except OSError as error:  # The game goes on. The recording stops, as a gap would mislead.
            with suppress(OSError):  # A full disk could have cut `key F10` to `key F1`.
                self._file.truncate(self._size)
            self._file.close()
            warn(f"{self._path} ends here: {reason(error)}")
        self._header, self._size = "", self._size + len(data)
