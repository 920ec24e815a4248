"""Reads a recording: a script of timed acts, under a header."""

import io
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from retrotoys.host.errors import UserError, reason
from retrotoys.host.initial_state import InitialState
from retrotoys.host.live.controls import Act
from retrotoys.host.script import acts
from retrotoys.host.script.header import LONG_FIELD, Header
from retrotoys.host.script.lines import ScriptError, read_lines

_LARGEST = 128 * 2**20
_COMMANDS = ["wait", *acts.READERS]
_SHORT_LINE = 40
_LINES_TO_A_REPORT = 1000


@dataclass(frozen=True)
class TimedActs:
    """Each act with its time. They are parsed on demand, since a list would fill the memory."""

    data: bytes = field(repr=False)
    count: int

    def __len__(self) -> int:
        return self.count

    def __iter__(self) -> Iterator[tuple[int, Act]]:
        now = 0
        for _, line in _numbered_lines(io.BytesIO(self.data)):
            if line[0] != "#":
                wait, done = _step(line)
                now += wait
                yield from ((now, act) for act in done)


class Recording(NamedTuple):
    start: InitialState
    files: dict[str, bytes]
    acts: TimedActs
    length: int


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
    lines = _numbered_lines(stream := io.BytesIO(data))
    try:
        _, first_line = next(lines)
    except (ScriptError, StopIteration):
        first_line = ""
    header, length, count = Header(first_line), 0, 0
    for number, line in lines:
        if line[0] == "#":
            header.take(line)
            continue
        try:
            wait, done = _step(line)
        except ScriptError as error:
            raise ScriptError(f"line {number}: {error}") from None
        length += wait
        count += len(done)
        if number % _LINES_TO_A_REPORT == 0 or len(line) > _SHORT_LINE:
            report(stream.tell() / len(data))
    return Recording(header.start(), header.files(), TimedActs(data, count), length)


def _numbered_lines(stream: io.BytesIO) -> Iterator[tuple[int, str]]:
    """Yields the lines that are not blank, without their indentation."""
    number = 0
    try:
        for number, line in enumerate(read_lines(stream, LONG_FIELD), 1):
            if line := line.lstrip():
                yield number, line.replace("\xa0", " ")  # Web pages add no-break spaces.
    except ScriptError as error:
        raise ScriptError(f"line {number + 1}: {error}") from None


def _step(line: str) -> tuple[int, list[Act]]:
    """Returns the line's wait, in microseconds, and its acts."""
    match acts.split_line(line, _COMMANDS):
        case ("wait", seconds):
            return acts.read_wait(seconds), []
        case (command, rest):
            return 0, acts.READERS[command](rest)
    return 0, []
