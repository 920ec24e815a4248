"""Appends the games' events, or a kiosk's visits, to a file as JSON Lines."""

import json
import math
from pathlib import Path

import numpy as np

from retrotoys.host.errors import UserError, reason, warn
from retrotoys.host.own_kind import check_kind
from retrotoys.pc.machine import Event

_DEEPEST = 100
_LARGEST_NUMBER = 10**4000  # Python refuses to print much longer integers.


class Log:
    def __init__(self, path: Path, kind: str = "log") -> None:
        self._failure = f"cannot write the {kind} {path}"
        self._warned = False
        try:
            check_kind(path, kind)
            self._file = path.open("ab", buffering=0)
            self._unfinished = False
            if path.is_file() and (size := path.stat().st_size):
                with path.open("rb") as file:
                    file.seek(size - 1)
                    self._unfinished = file.read(1) != b"\n"
        except OSError as error:
            raise UserError(f"{self._failure}: {reason(error)}", 2) from None

    def write(self, event: Event) -> None:
        line = b"\n" * self._unfinished + json.dumps(_for_json(event)).encode() + b"\n"
        try:
            self._unfinished = self._file.write(line) != len(line)
        except OSError as error:
            if not self._warned:
                warn(f"{self._failure}: {reason(error)}")
            self._warned = True

    def close(self) -> None:
        self._file.close()


def _for_json(value: object, within: tuple[int, ...] = ()) -> object:
    """The nearest value that JSON has. A toy must not fail only because it is being logged."""
    if id(value) in within or len(within) > _DEEPEST:
        return None
    within = (*within, id(value))
    match value:
        case np.floating():  # Going through text keeps a 32-bit 0.1 as 0.1.
            return _for_json(float(str(value)))
        case float():
            return value if math.isfinite(value) else None
        case np.integer() | np.bool_():
            return value.item()
        case np.ndarray():
            return _for_json(list(value) if value.ndim else value[()], within)
        case int():
            return value if abs(value) < _LARGEST_NUMBER else None
        case str() | None:
            return value
        case list() | tuple():
            return [_for_json(item, within) for item in value]
        case dict():
            return {_name(key): _for_json(item, within) for key, item in value.items()}
    return str(value)


def _name(key: object) -> object:
    return str(key) if isinstance(key, tuple) else _for_json(key)
