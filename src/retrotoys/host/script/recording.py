"""Reads a recording: a script of timed acts, under a header."""

import io
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from retrotoys.host.errors import UserError, reason
from retrotoys.host.initial_state import InitialState
from retrotoys.host.live.controls import Act
from retrotoys.host.script import acts, header
from retrotoys.host.script.lines import ScriptError, read_lines

_LARGEST = 128 * 2**20
_COMMANDS = ["wait", *acts.READERS]


class Recording(NamedTuple):
    start: InitialState
    files: dict[str, bytes]
    length: int
    data: bytes

    @property
    def acts(self) -> Iterator[tuple[int, Act]]:
        """Each act with its time. They are parsed on demand, since a list would fill the memory."""
        now = 0
        for line in _lines(io.BytesIO(self.data)):
            wait, done = _step(line)
            now += wait
            yield from ((now, act) for act in done)


def load_recording(path: Path, report: Callable[[float], None] = lambda part: None) -> Recording:
    try:
        with path.open("rb") as file:
            data = file.read(_LARGEST + 1)
    except OSError as error:
        raise UserError(f"cannot read the recording {path}: {reason(error)}", 2) from None
    try:
        return parse_recording(data, report)
    except ScriptError as error:
        raise UserError(f"cannot replay {path}: {error}", 2) from None


def parse_recording(data: bytes, report: Callable[[float], None] = lambda part: None) -> Recording:
    """Checks the whole recording, and raises ScriptError if it is damaged."""
    if len(data) > _LARGEST:
        raise ScriptError(f"it is larger than {_LARGEST // 2**20} MB")
    header.check_first_line(next(filter(None, _lines(io.BytesIO(data))), ""))
    fields: dict[str, Any] = {}
    stream, length = io.BytesIO(data), 0
    for number, line in enumerate(_lines(stream), 1):
        try:
            for name, value in header.field_in(line).items():
                if name in ("dates", "files"):
                    fields.setdefault(name, {}).update(value)
                else:
                    fields[name] = value
            length += _step(line)[0]
        except ScriptError as error:
            raise ScriptError(f"line {number}: {error}") from None
        report(stream.tell() / len(data))
    return Recording(*header.contents(fields), length, data)


def _lines(stream: io.BytesIO) -> Iterator[str]:
    """The saves make a line of the header as long as they need. Web pages add no-break spaces."""
    lines = read_lines(io.BufferedReader(stream), _LARGEST)
    return (line.lstrip().replace("\xa0", " ") for line in lines)


def _step(line: str) -> tuple[int, list[Act]]:
    """Returns the line's wait, in microseconds, and its acts."""
    match acts.split_line(line, _COMMANDS):
        case ("wait", seconds):
            return acts.read_wait(seconds), []
        case (command, rest):
            return 0, acts.READERS[command](rest)
    return 0, []
