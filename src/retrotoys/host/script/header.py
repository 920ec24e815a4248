"""A recording's header, which holds the initial state and the saved files.

It is made of comments, so that a recording also runs as a plain script. The first line gives the
format's version, and each of the others is `# NAME = JSON`, with a name from `_FIELDS`. When a run
first reads another player's files, a further `dates` and `files` stand among the acts.
"""

import json
import re
from collections.abc import Mapping
from datetime import datetime
from typing import Any

from retrotoys import __version__
from retrotoys.host.initial_state import DroppedToy, InitialState
from retrotoys.host.script import acts
from retrotoys.host.script.lines import LONGEST_LINE, NOT_UNICODE, ScriptError
from retrotoys.pc.disk import DiskError, MemoryDisk
from retrotoys.pc.players_disk import FIRST, UNNAMED
from retrotoys.pc.settings import Settings, check_setting

VERSION = 2

_FIRST_LINE = re.compile(r"#\s*retrotoys recording, version (\d{1,9})")
_FIELD = re.compile(r"#\s*(\w+) = ")
# Latin-1 maps each byte to one character, so a save stays readable and comes back exactly.
_BYTES = "latin-1"
_NOT_IN_A_CONVERTED_ONE = {"dates": {}, "player": (FIRST, UNNAMED), "asks_who": False}
# Each field has what it holds in words, its type, and the types of any entries.
_FIELDS: dict[str, tuple[str, type, *tuple[type, ...]]] = {
    "release": ('a release\'s number, such as "2.0.0"', str),
    "game": ("a game's name, in quotes", str),
    "kiosk": ("true or false", bool),
    "settings": ("the settings and their values", dict, bool, int, str),
    "options": ("the games' options and their values", dict, bool, int, str),
    "seed": ("a whole number", int),
    "seed_given": ("true or false", bool),
    "remembering": ("true or false", bool),
    "time": ('a date and time, such as "1987-01-01T12:00:00"', str),
    "notices": ("a list of messages", list, str),
    "text_only": ("true or false", bool),
    "toys": ("a list of toys, each with its file's name, its description and its size", list, list),
    "dates": ("the names of the saved files and when each was written", dict, str),
    "player": ("a player's number and name", list, int, str),
    "asks_who": ("true or false", bool),
    "files": ("the names of the saved files and their contents", dict, str),
}


def header_text(start: InitialState, files: dict[str, bytes]) -> str:
    fields = {
        "release": __version__,
        **start._asdict(),
        "settings": start.settings._asdict(),
        "time": start.time.isoformat(),
    }
    del fields["dates"]
    first_line = f"# retrotoys recording, version {VERSION}\n"
    return first_line + _comments(fields) + files_text(files, start.dates)


def files_text(files: Mapping[str, bytes], dates: Mapping[str, datetime]) -> str:
    texts = {name: data.decode(_BYTES) for name, data in files.items()}
    times = {name: date.isoformat() for name, date in dates.items()}
    return _comments({"dates": times, "files": texts})


def _comments(fields: Mapping[str, object]) -> str:
    return "".join(f"# {name} = {json.dumps(value)}\n" for name, value in fields.items())


def check_first_line(line: str) -> None:
    if not (first := _FIRST_LINE.match(line)):
        raise ScriptError("it is not a recording; --record makes one")
    if int(first[1]) > VERSION:
        raise ScriptError(f"it is from a newer release (format {first[1]})")
    if int(first[1]) < VERSION:
        raise ScriptError(
            "it is of version 1, which holds places on the screens of an earlier release. In a"
            " clone of retrotoys, convert it with: python -m tools.migrate_recording OLD NEW"
        )


def field_in(comment: str) -> dict[str, Any]:
    """The field that a comment holds, if it holds one."""
    if not (field := _FIELD.match(comment)) or (name := field[1]) not in _FIELDS:
        return {}
    try:
        return {name: _meant(name, _parsed(name, comment[field.end() :]))}
    except (ValueError, ScriptError, DiskError) as why:
        raise ScriptError(f"the line '# {name} =' in its header cannot be used: {why}") from None


def contents(fields: dict[str, Any]) -> tuple[InitialState, dict[str, bytes]]:
    fields = {**_NOT_IN_A_CONVERTED_ONE, **fields}
    for name in _FIELDS:
        if name not in fields:
            raise ScriptError(f"its header has no line that starts with '# {name} ='")
    return InitialState(*(fields[name] for name in InitialState._fields)), fields["files"]


def _parsed(name: str, text: str) -> Any:
    meaning, kind, *entry_kinds = _FIELDS[name]
    if "\ufffd" in text:
        raise ValueError(NOT_UNICODE)
    try:
        value: Any = json.loads(text) if _is_mostly_strings(text) else None
    except (ValueError, RecursionError):
        value = None
    entries = value.values() if isinstance(value, dict) else value if type(value) is list else ()
    if type(value) is not kind or any(type(entry) not in entry_kinds for entry in entries):
        raise ValueError(f"it should hold {meaning}")
    return value


def _meant(name: str, value: Any) -> Any:
    match name:
        case "release" if _numbers(value) > _numbers(__version__):
            raise ValueError(f"it is from a newer release ({value[:20]!r}); this is {__version__}")
        case "settings":
            for setting in value.items():
                check_setting(*setting)
            return Settings(**value)
        case "time":
            return acts.read_time(value)
        case "dates":
            return {file.upper(): acts.read_time(date) for file, date in value.items()}
        case "toys":
            if any(list(map(type, toy)) != [str, str, int] for toy in value):
                raise ValueError(f"it should hold {_FIELDS[name][0]}")
            return tuple(DroppedToy(*toy) for toy in value)
        case "player":
            if list(map(type, value)) != [int, str] or not re.fullmatch(".{1,8}", value[1]):
                raise ValueError(f"it should hold {_FIELDS[name][0]}")
            return tuple(value)
        case "files":
            disk = MemoryDisk()  # It refuses the names and sizes that no disk of ours has.
            for file, content in value.items():
                disk.write(file, content.encode(_BYTES))
            return disk.files
    return value


def _is_mostly_strings(json_text: str) -> bool:
    """Only strings may make a line long: megabytes of small values would fill the memory."""
    pieces = json_text.replace("\\\\", "").replace('\\"', "").split('"', LONGEST_LINE)
    return sum(map(len, pieces[::2])) <= LONGEST_LINE


def _numbers(release: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d{1,9}", release, re.ASCII)[:3]]
