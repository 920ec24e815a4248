"""A recording's header, which holds the initial state and the saved files.

It is made of comments, so that a recording also runs as a plain script.
"""

import json
import re
from collections.abc import Iterable
from datetime import datetime
from typing import Any

from retrotoys import __version__
from retrotoys.host.initial_state import DroppedToy, InitialState
from retrotoys.host.script import acts
from retrotoys.host.script.lines import LONGEST_LINE, ScriptError
from retrotoys.pc.disk import DiskError, MemoryDisk
from retrotoys.pc.settings import Settings, check_setting

VERSION = 2

# These fields may be longer than other lines. They are matched before the line is decoded, so a
# no-break space, as a web page may add, still has its first byte, 0xC2.
LONG_FIELD = re.compile(r"[\s\xc2]*#[\s\xc2]*(?:files|notices|toys)[\s\xc2]+=")

_FIRST_LINE = re.compile(r"\s*#\s*retrotoys recording, version (\d{1,9})")
_FIELD = re.compile(r"\s*#\s*(\w+) = ")
# Latin-1 maps each byte to one character, so a save stays readable and comes back exactly.
_BYTES = "latin-1"
_TRUE_OR_FALSE = "true or false"
_MEANINGS = {
    "release": 'a release\'s number, such as "1.0.0"',
    "game": "a game's name, in quotes",
    "kiosk": _TRUE_OR_FALSE,
    "settings": "the settings and their values",
    "options": "the games' options and their values",
    "seed": "a whole number",
    "seed_given": _TRUE_OR_FALSE,
    "remembering": _TRUE_OR_FALSE,
    "time": 'a date and time, such as "1987-01-01T12:00:00"',
    "notices": "a list of messages",
    "text_only": _TRUE_OR_FALSE,
    "toys": "a list of toys, each with its file's name, its description and its size",
    "files": "the names of the saved files and their contents",
}


def header_text(start: InitialState, files: dict[str, bytes]) -> str:
    fields = {
        "release": __version__,
        **start._asdict(),
        "settings": start.settings._asdict(),
        "time": start.time.isoformat(),
        "files": {name: data.decode(_BYTES) for name, data in files.items()},
    }
    lines = (f"# {name} = {json.dumps(value)}\n" for name, value in fields.items())
    return f"# retrotoys recording, version {VERSION}\n{''.join(lines)}"


class Header:
    """Gathers the fields from a recording's comments. Whatever is wrong raises ScriptError."""

    def __init__(self, first_line: str) -> None:
        if not (first := _FIRST_LINE.match(first_line)):
            raise ScriptError("it is not a recording; --record makes one")
        if int(first[1]) > VERSION:
            raise ScriptError(f"it is from a newer release (format {first[1]})")
        if int(first[1]) < VERSION:
            raise ScriptError(
                "it is of version 1, which holds places on the screens of an earlier release. In a"
                " clone of retrotoys, convert it with: python -m tools.migrate_recording OLD NEW"
            )
        self._texts: dict[str, str] = {}

    def take(self, line: str) -> None:
        if (field := _FIELD.match(line)) and field[1] in _MEANINGS:
            self._texts[field[1]] = line[field.end() :]
            # Check this at once, since a newer release may write lines that this one cannot read.
            if field[1] == "release":
                self._check_release()

    def start(self) -> InitialState:
        self._check_release()
        field = self._field
        return InitialState(
            game=field("game", str),
            kiosk=field("kiosk", bool),
            settings=self._settings(),
            options=field("options", dict, bool, int, str),
            seed=field("seed", int),
            seed_given=field("seed_given", bool),
            remembering=field("remembering", bool),
            time=self._time(),
            notices=field("notices", list, str),
            text_only=field("text_only", bool),
            toys=self._toys(),
        )

    def files(self) -> dict[str, bytes]:
        disk = MemoryDisk()
        for name, text in self._field("files", dict, str).items():
            try:
                disk.write(name, text.encode(_BYTES))
            except UnicodeError:
                raise _damaged("files", f"{name[:20]!r} has a character that is no byte") from None
            except DiskError as error:
                raise _damaged("files", f"{name[:20]!r} cannot be used: {error}") from None
        return disk.files

    def _check_release(self) -> None:
        if _numbers(release := self._field("release", str)) > _numbers(__version__):
            raise ScriptError(
                f"it is from a newer release ({release[:20]!r}); this is {__version__}"
            )

    def _settings(self) -> Settings:
        values = self._field("settings", dict, bool, int, str)
        try:
            for name, value in values.items():
                check_setting(name, value)
        except ValueError as error:
            raise _damaged("settings", str(error)) from None
        return Settings(**values)

    def _toys(self) -> tuple[DroppedToy, ...]:
        toys = self._field("toys", list, list)
        if any(list(map(type, toy)) != [str, str, int] for toy in toys):
            raise _damaged("toys", f"it should hold {_MEANINGS['toys']}")
        return tuple(DroppedToy(*toy) for toy in toys)

    def _time(self) -> datetime:
        text = self._field("time", str)
        try:
            return acts.read_time(text)
        except ScriptError as error:
            raise _damaged("time", str(error)) from None

    def _field(self, name: str, kind: type, *entry_kinds: type) -> Any:
        if name not in self._texts:
            raise ScriptError(f"its header has no line that starts with '# {name} ='")
        try:
            value = json.loads(text) if _is_mostly_strings(text := self._texts[name]) else None
        except (ValueError, RecursionError):
            value = None
        if type(value) is kind and all(type(entry) in entry_kinds for entry in _entries(value)):
            return value
        raise _damaged(name, f"it should hold {_MEANINGS[name]}")


def _damaged(name: str, why: str) -> ScriptError:
    return ScriptError(f"the line '# {name} =' in its header is damaged: {why}")


def _is_mostly_strings(json_text: str) -> bool:
    """Only strings may make a line long: megabytes of small values would fill the memory."""
    pieces = json_text.replace("\\\\", "").replace('\\"', "").split('"', LONGEST_LINE)
    return sum(map(len, pieces[::2])) <= LONGEST_LINE


def _entries(value: object) -> Iterable[object]:
    if isinstance(value, dict):
        return value.values()
    return value if isinstance(value, list) else ()


def _numbers(release: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d{1,9}", release, re.ASCII)[:3]]
