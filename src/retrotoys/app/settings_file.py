"""The settings, in a TOML file that people may edit."""

import json
from collections.abc import Mapping
from functools import partial
from typing import Any

from retrotoys.app.catalogue import ALL_SETTINGS
from retrotoys.app.toml_entries import TomlEntry, entries
from retrotoys.pc import DiskError
from retrotoys.pc.disk import Disk, claimed
from retrotoys.pc.machine import Machine
from retrotoys.pc.settings import PC_SETTINGS, Setting, Settings, Value
from retrotoys.pc.textfile import decode_narrow, decode_text, wide_encoding

NAME = "settings.toml"

Allowed = Mapping[str, Setting]

_ALSO_KNOWN_AS = {"display": "mono", "monitor": "phosphor"}
_MOST_SHOWN = 6
# Any byte survives being read and written as Latin-1, so old comments are saved as they were.
_LEGACY = "latin-1"


def connect(machine: Machine, disk: Disk) -> None:
    """Lets the programs on that machine read and change the saved settings."""
    machine.saved_settings = lambda: read_settings(disk, ALL_SETTINGS)[0]
    machine.save_setting = partial(save_setting, disk)


def load_settings(disk: Disk, games_own: Allowed | None = None) -> tuple[Settings, list[str]]:
    """The PC's settings, and a sentence for each mistake in those or in the games' own."""
    values, problems = read_settings(disk, {**PC_SETTINGS, **(games_own or {})})
    switches: dict[str, Any] = {key: values[key] for key in values if key in PC_SETTINGS}
    return Settings(**switches), problems


def read_settings(disk: Disk, allowed: Allowed) -> tuple[dict[str, Value], list[str]]:
    """Those of the allowed keys that the file sets, and a sentence for each mistake."""
    try:
        data = disk.read(NAME)
    except DiskError as error:
        return {}, [f"{NAME} in {disk.place} cannot be read: {error}. The defaults hold."]
    values, lines, problems = dict[str, Value](), dict[str, int](), []
    for entry in entries(decode_text(data or b"")):
        if mistake := _mistake(entry, lines, allowed):
            problems.append(f"{NAME}, line {entry.line}: {mistake}.")
        elif entry.key in allowed and (choice := _choice(entry, allowed[entry.key])) is not None:
            values[entry.key] = choice
        if entry.key in allowed and not entry.fault:
            lines.setdefault(entry.key, entry.line)
    if len(problems) > _MOST_SHOWN:
        problems[_MOST_SHOWN - 1 : -1] = [f"{NAME} has more mistakes, of which this is the last:"]
    if problems:
        problems[-1] += f" The other settings hold. The file is in {disk.place}"
    return values, problems


def save_setting(disk: Disk, key: str, value: Value) -> None:
    """Changes one key in the file as it now stands, and nothing else in it."""
    try:
        with claimed(disk, "settings"):
            data = disk.read(NAME)
            if data is None:
                data = _new_file().encode()
            disk.write(NAME, _encoded_like(data, _with(decode_text(data, _LEGACY), key, value)))
    except UnicodeError:
        raise DiskError(f"{NAME} is not all text, so it is left as it is") from None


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


def _choice(entry: TomlEntry, setting: Setting) -> Value | None:
    """The entry's value if the setting allows it. A word from a list may be in either case."""
    value = entry.value.lower() if setting.values and isinstance(entry.value, str) else entry.value
    # Python takes 1 for true, and TOML does not.
    if isinstance(value, bool) != isinstance(setting.usual, bool) or not setting.allows(value):
        return None
    return type(setting.usual)(value)


def _mistake(entry: TomlEntry, lines: dict[str, int], allowed: Allowed) -> str:
    key = entry.key
    if (setting := allowed.get(key)) is None:
        if entry.fault:
            return f"the line{key and ' that starts with '}{key} {entry.fault}"
        if key and entry.table is None and (meant := _meant(key, allowed)):
            return f"{key} is no setting; {meant} is, and takes {allowed[meant].in_words()}"
        return ""
    if entry.fault:
        return f"the line for {key} {entry.fault}; {key} takes {setting.in_words()}"
    if entry.table is not None:
        return f"{key} does not count under a [heading]; move it above the first one"
    if key in lines:
        return f"{key} is already on line {lines[key]}; delete one of the two"
    return f"{key} must be {setting.in_words()}" if _choice(entry, setting) is None else ""


def _meant(key: str, allowed: Allowed) -> str | None:
    """Returns the setting that an unknown key seems to be a misspelling of, if there is one."""
    from difflib import get_close_matches

    if not key.isprintable():
        return None
    alike = get_close_matches(key[:40].lower(), [*allowed, *_ALSO_KNOWN_AS], n=1, cutoff=0.8)
    meant = _ALSO_KNOWN_AS.get(alike[0], alike[0]) if alike else None
    return meant if meant in allowed else None


def _with(text: str, key: str, value: Value) -> str:
    import tomlkit

    if text and not text.endswith("\n"):
        text += "\n"
    found = list(entries(text))
    if broken := next((entry for entry in found if entry.fault), None):
        raise DiskError(f"line {broken.line} of {NAME} cannot be understood; mend or delete it")
    top = [entry for entry in found if entry.table is None]
    if old := next((entry for entry in top if entry.key == key), None):
        start, end = old.start, old.end
    else:
        start = end = top[-1].end if top else 0 if found else len(text)
    is_nested = isinstance(old and old.value, dict | list)
    document = tomlkit.parse("" if is_nested else text[start:end])
    document[key] = value
    return text[:start] + document.as_string() + text[end:]


def _encoded_like(original: bytes, text: str) -> bytes:
    """The text with the original's encoding, mark and line ends, and whatever follows a Ctrl-Z."""
    head = original.partition(b"\x1a")[0]
    is_utf8 = decode_narrow(head, _LEGACY).encode() == head
    encoding = wide_encoding(original) or ("utf-8" if is_utf8 else _LEGACY)
    old, ctrl_z, rest = original.decode(encoding, "surrogateescape").partition("\x1a")
    mark = "\ufeff" if old.startswith("\ufeff") else ""
    lines = text.replace("\n", "\r\n") if "\r\n" in old else text
    return (mark + lines + ctrl_z + rest).encode(encoding, "surrogateescape")
