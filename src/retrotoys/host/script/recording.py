"""A recording: a script of timed acts, under a header that holds all else that fixes a sitting.

The header is made of comments, so that a recording also runs as a plain script.
"""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from retrotoys import __version__
from retrotoys.host.controls import Act
from retrotoys.host.errors import UserError, reason, warn
from retrotoys.host.script import acts
from retrotoys.host.script.lines import ScriptError
from retrotoys.host.start import Start
from retrotoys.pc.disk import DiskError, MemoryDisk
from retrotoys.pc.machine import Machine
from retrotoys.pc.settings import FOR_SCRIPTS, Settings, check_setting
from retrotoys.pc.textfile import decode_text

VERSION = 1

_FIRST_LINE = re.compile(r"#\s*retrotoys recording, version (\d{1,9})")
_FIELD = re.compile(r"#\s*(\w+) = (.*)")
_LARGEST = 128 * 2**20
# It maps each byte to one character, so a save stays readable and comes back exactly.
_BYTES = "latin-1"


class Recording(NamedTuple):
    start: Start
    files: dict[str, bytes]
    acts: list[tuple[int, Act]]  # each with its time
    length: int


class Recorder:
    """Writes each act before it is done, so that a recording holds whatever caused a crash."""

    def __init__(self, path: Path, start: Start, files: dict[str, bytes], machine: Machine) -> None:
        self._path, self._machine = path, machine
        self._written_until = self._size = 0
        try:
            self._file = path.open("wb", buffering=0)
            self._append("".join(f"{line}\n" for line in _header(start, files)))
        except OSError as error:
            raise UserError(f"cannot write the recording {path}: {reason(error)}", 2) from None

    def record(self, act: Act) -> None:
        self._write(f"{self._time_passed()}{acts.act_line(act)}\n")

    def close(self) -> None:
        self._write(self._time_passed())
        self._file.close()

    def _time_passed(self) -> str:
        passed, self._written_until = self._machine.now - self._written_until, self._machine.now
        return f"{acts.wait_line(passed)}\n" if passed else ""

    def _write(self, lines: str) -> None:
        try:
            if not self._file.closed:
                self._append(lines)
        except OSError as error:  # the game goes on, but a recording with a gap would mislead
            self._file.close()
            warn(f"{self._path} ends here: {reason(error)}")

    def _append(self, lines: str) -> None:
        """All or none of them: a full disk could cut `key F10` to `key F1`."""
        rest = data = lines.encode()
        try:
            while rest:
                rest = rest[self._file.write(rest) :]
        except OSError:
            with suppress(OSError):
                self._file.truncate(self._size)
            raise
        self._size += len(data)


def _header(start: Start, files: dict[str, bytes]) -> Iterator[str]:
    fields = {
        "release": __version__,
        **start._asdict(),
        "settings": start.settings._asdict(),
        "time": start.time.isoformat(),
        "files": {name: data.decode(_BYTES) for name, data in files.items()},
    }
    yield f"# retrotoys recording, version {VERSION}"
    yield from (f"# {name} = {json.dumps(value)}" for name, value in fields.items())


def load_recording(path: Path) -> Recording:
    try:
        with path.open("rb") as file:
            data = file.read(_LARGEST + 1)
    except OSError as error:
        raise UserError(f"cannot read the recording {path}: {reason(error)}", 2) from None
    try:
        return parse_recording(data)
    except ScriptError as error:
        raise UserError(f"cannot replay {path}: {error}", 2) from None


def parse_recording(data: bytes) -> Recording:
    """Checks all of it before any is played. It raises ScriptError."""
    if len(data) > _LARGEST:
        raise ScriptError(f"it is larger than {_LARGEST // 2**20} MB")
    text = decode_text(data).replace("\xa0", " ")  # as copied from a web page
    if not (first := _FIRST_LINE.match(text.lstrip())):
        raise ScriptError("it is not a recording; --record makes one")
    if int(first[1]) > VERSION:
        raise ScriptError(f"it is from a newer release (format {first[1]})")
    lines = text.split("\n")
    start, files = _read_header(match for line in lines if (match := _FIELD.match(line.lstrip())))
    timed, now = list[tuple[int, Act]](), 0
    for number, line in enumerate(lines, 1):
        try:
            match acts.split_line(line, ["wait", *acts.READERS]):
                case ("wait", seconds):
                    now += acts.read_wait(seconds)
                case (command, rest):
                    timed += [(now, act) for act in acts.READERS[command](rest)]
        except ScriptError as error:
            raise ScriptError(f"line {number}: {error}") from None
    return Recording(start, files, timed, now)


def _read_header(lines: Iterable[re.Match[str]]) -> tuple[Start, dict[str, bytes]]:
    texts = {line[1]: line[2] for line in lines}

    def field(name: str, kind: type, *entry_kinds: type) -> Any:
        try:
            value = json.loads(texts[name])
        except (KeyError, ValueError, RecursionError):
            value = None
        if type(value) is kind and all(type(entry) in entry_kinds for entry in _entries(value)):
            return value
        raise ScriptError(f"its header's {name} is {'damaged' if name in texts else 'missing'}")

    if _numbers(release := field("release", str)) > _numbers(__version__):
        raise ScriptError(f"it is from a newer release ({release[:20]!r}); this is {__version__}")
    start = Start(
        game=field("game", str),
        kiosk=field("kiosk", bool),
        settings=_read_settings(field("settings", dict, bool, int, str)),
        options=field("options", dict, bool, int, str),
        seed=field("seed", int),
        seed_given=field("seed_given", bool),
        remembering=field("remembering", bool),
        time=acts.read_time(field("time", str)),
        notices=field("notices", list, str),
        text_only="text_only" in texts and field("text_only", bool),
    )
    return start, _read_files(field("files", dict, str))


def _entries(value: object) -> Iterable[object]:
    if isinstance(value, dict):
        return value.values()
    return value if isinstance(value, list) else ()


def _numbers(release: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d{1,9}", release, re.ASCII)[:3]]


def _read_settings(values: dict[str, Any]) -> Settings:
    try:
        for name, value in values.items():
            check_setting(name, value)
    except ValueError as error:
        raise ScriptError(f"its header's settings are damaged: {error}") from None
    return Settings(**FOR_SCRIPTS | values)


def _read_files(texts: dict[str, str]) -> dict[str, bytes]:
    disk = MemoryDisk()
    try:
        for name, text in texts.items():
            disk.write(name, text.encode(_BYTES))
    except (DiskError, UnicodeError):
        raise ScriptError("its header's files are damaged") from None
    return disk.files
