"""The games' events, appended to a file as JSON Lines."""

import json
import os
import sys
from pathlib import Path

from retrotoys.host.errors import UserError, reason
from retrotoys.pc.machine import Event


class Log:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._warned = False
        try:
            self._file = path.open("ab", buffering=0)
            self._unfinished = path.is_file() and _ends_mid_line(path)
        except OSError as error:
            raise UserError(f"cannot write the log {path}: {reason(error)}", 2) from None

    def write(self, event: Event) -> None:
        line = (
            b"\n" * self._unfinished
            + json.dumps(event, allow_nan=False, default=str).encode()
            + b"\n"
        )
        try:
            self._unfinished = self._file.write(line) != len(line)
        except OSError as error:
            if not self._warned:
                message = f"retrotoys: cannot write the log {self._path}: {reason(error)}"
                print(message, file=sys.stderr)
            self._warned = True

    def close(self) -> None:
        self._file.close()


def _ends_mid_line(path: Path) -> bool:
    with path.open("rb") as file:
        size = file.seek(0, os.SEEK_END)
        file.seek(max(size - 1, 0))
        return file.read(1) not in (b"", b"\n")
