"""The settings, in a TOML file that people may edit."""

import io
import json
import re
from collections.abc import Mapping
from functools import partial
from typing import Any

from retrotoys.app.catalogue import ALL_SETTINGS
from retrotoys.pc import DiskError
from retrotoys.pc.disk import Disk, claimed
from retrotoys.pc.machine import Machine
from retrotoys.pc.settings import Setting, Value

NAME = "settings.toml"

Allowed = Mapping[str, Setting]

_ALSO_KNOWN_AS = {"display": "mono", "monitor": "phosphor"}
_MOST_SHOWN = 6
# tomllib takes a second for a megabyte, and gigabytes for a key with thousands of dots.
_LONGEST, _MOST_DOTS = 100_000, 1000
_MOST_PARSED = 1_000_000  # This counts the characters given to it, over all tries.
_NOT_UNICODE = "is not Unicode; save the file again as UTF-8"


def connect(machine: Machine, disk: Disk) -> None:
    """Lets the programs on that machine read and change the saved settings."""
    machine.saved_settings = lambda: read_settings(disk, ALL_SETTINGS)[0]
    machine.save_setting = partial(save_setting, disk)


def read_settings(disk: Disk, allowed: Allowed) -> tuple[dict[str, Value], list[str]]:
    """Those of the allowed keys that the file sets, and a sentence for each mistake."""
    try:
        lines = _lines(disk.read(NAME) or b"")
        document, broken = _parsed(lines)
    except DiskError as error:
        return {}, [f"{NAME} in {disk.place} cannot be read: {error}. The defaults hold."]
    mistakes = [(number, _fault(lines[number - 1], document, allowed)) for number in broken]
    lines = ["" if number in broken else line for number, line in enumerate(lines, 1)]
    values: dict[str, Value] = {}
    for key, value in document.items():
        if key in allowed and (choice := _choice(value, allowed[key])) is not None:
            values[key] = choice
        elif len(mistakes) <= _MOST_SHOWN:
            mistakes += _mistakes(key, value, allowed, lines)
    problems = [f"{NAME}, line {number}: {why}." for number, why in sorted(mistakes)]
    if len(problems) > _MOST_SHOWN:
        problems[_MOST_SHOWN:] = [f"{NAME} has more mistakes."]
    if problems:
        problems[-1] += f" The other settings hold. The file is in {disk.place}"
    return values, problems


def save_setting(disk: Disk, key: str, value: Value) -> None:
    """Changes one key in the file as it now stands, and nothing else in it."""
    import tomlkit

    with claimed(disk, "settings"):
        data = disk.read(NAME) or _new_file().encode()
        if broken := _parsed(lines := _lines(data))[1]:
            raise DiskError(f"line {broken[0]} of {NAME} cannot be understood; mend or delete it")
        try:
            document = tomlkit.parse("".join(lines))
        except tomlkit.exceptions.TOMLKitError as error:
            raise DiskError(f"{NAME} cannot be understood: {error}") from None
        document[key] = value
        # In UTF-16 a zero stands between the two.
        text = document.as_string().replace("\n", "\r\n" if re.search(b"\r\0*\n", data) else "\n")
        try:
            data = text.encode(json.detect_encoding(data), "surrogateescape")
        except UnicodeError:
            raise DiskError(f"{NAME} {_NOT_UNICODE}") from None
        disk.write(NAME, data)


def _lines(data: bytes) -> list[str]:
    """A byte that is not Unicode does no harm in a comment. UTF-8 writes it back as it was."""
    file = io.TextIOWrapper(io.BytesIO(data), json.detect_encoding(data), "surrogateescape")
    try:
        lines = file.readlines(_LONGEST)
    except UnicodeError:
        raise DiskError(f"it {_NOT_UNICODE}") from None
    if sum(map(len, lines)) >= _LONGEST or any(line.count(".") > _MOST_DOTS for line in lines):
        raise DiskError("it is far too long")
    return [line.removesuffix("\n") + "\n" for line in lines]


def _parsed(lines: list[str]) -> tuple[dict[str, Any], list[int]]:
    """Returns what the lines hold, and the numbers of those that had to be left out."""
    if not lines:
        return {}, []
    import tomllib  # It is slow to load, and many players have no settings file.

    lines, broken, end = list(lines), list[int](), len(lines)
    for _ in range(_MOST_PARSED // max(sum(map(len, lines)), 1000)):
        try:
            document = tomllib.loads("".join(lines[:end]))
        except (ValueError, RecursionError) as error:
            # An open quote or bracket is noticed late, so we go back until what is above parses.
            named = re.search(r"at line (\d+)", str(error))
            end = min(end, int(named[1]) if named else end) - 1
            continue
        if end == len(lines):
            return document, broken
        broken.append(end + 1)
        lines[end], end = "\n", len(lines)
    raise DiskError(f"it has too many mistakes, from line {min([*broken, end + 1])} or above")


def _new_file() -> str:
    """A new file has only comments, which explain each setting."""
    lines = [
        "Settings for retrotoys. You may edit this file: the launcher keeps your comments.",
        "Write each as name = value on a line of its own.",
    ]
    for key, setting in ALL_SETTINGS.items():
        values = f"It takes {setting.in_words()}. The default is {json.dumps(setting.usual)}."
        lines += ["", f"  {key:<15} {setting.purpose}", f"  {'':<15} {values}"]
    return "".join(f"# {line}".rstrip() + "\n" for line in lines) + "\n"


def _choice(value: Any, setting: Setting) -> Value | None:
    """The value if the setting allows it. A word from a list may be in either case."""
    if isinstance(value, str) and not _is_unicode(value):
        return None
    value = value.lower() if setting.values and isinstance(value, str) else value
    # Python takes 1 for true, and TOML does not.
    if isinstance(value, bool) != isinstance(setting.usual, bool) or not setting.allows(value):
        return None
    return type(setting.usual)(value)


def _is_unicode(text: str) -> bool:
    return not re.search("[\udc80-\udcff]", text)


def _lines_with(key: str, lines: list[str]) -> list[int]:
    """The parser keeps no places, so we look for the lines that give the key."""
    giving = re.compile(rf"[^#]*?(?<![\w-]){re.escape(key)}[\"' \t]*[]=.]")
    return [number for number, line in enumerate(lines, 1) if giving.match(line)] or [1]


def _fault(line: str, document: Mapping[str, Any], allowed: Allowed) -> str:
    key = re.split(r"[^\w-]", line.lstrip(" \t\"'["))[0][:30]
    if key not in allowed:
        return f"the line{key and ' that starts with '}{key} is not valid TOML"
    if key in document:
        return f"{key} is given twice; delete one of the two"
    return f"the line for {key} is not valid TOML; {key} takes {allowed[key].in_words()}"


def _mistakes(key: str, value: Any, allowed: Allowed, lines: list[str]) -> list[tuple[int, str]]:
    """What is wrong with an entry that sets nothing. An unknown key is its owner's business."""
    if key in allowed:
        is_unicode = not isinstance(value, str) or _is_unicode(value)
        why = f"must be {allowed[key].in_words()}" if is_unicode else _NOT_UNICODE
    elif isinstance(value, dict):
        why = "does not count under a [heading]; move it above the first one"
        return [
            (_lines_with(each, lines)[-1], f"{each} {why}") for each in allowed if each in value
        ]
    elif meant := _meant(key, allowed):
        why = f"is no setting; {meant} is, and takes {allowed[meant].in_words()}"
    else:
        return []
    return [(_lines_with(key, lines)[0], f"{key} {why}")]


def _meant(key: str, allowed: Allowed) -> str | None:
    """Returns the setting that an unknown key seems to be a misspelling of, if there is one."""
    from difflib import get_close_matches

    if not key.isprintable():
        return None
    alike = get_close_matches(key[:40].lower(), [*allowed, *_ALSO_KNOWN_AS], n=1, cutoff=0.8)
    meant = _ALSO_KNOWN_AS.get(alike[0], alike[0]) if alike else None
    return meant if meant in allowed else None
