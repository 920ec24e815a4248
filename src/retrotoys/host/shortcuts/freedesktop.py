"""Entries for the menus of Linux desktops, by the Desktop Entry Specification."""

import re
from pathlib import Path

from retrotoys.host.errors import UserError
from retrotoys.host.shortcuts.entry import DESCRIPTION, Entry, Plan, Shortcut

_ESCAPES = str.maketrans({"\\": "\\\\", "\n": "\\n", "\r": "\\r", "\t": "\\t"})


def plan(entries: list[Entry], program: list[str], home: Path, applications: Path) -> Plan:
    shortcuts, icons = [], {}
    for entry in entries:
        icon, path = home / f"{entry.name}.png", applications / f"{entry.name}.desktop"
        icons[icon] = entry.icon(".png")
        shortcuts.append(Shortcut(path, {path: _desktop_file(entry, entry.command(program), icon)}))
    return Plan(shortcuts, icons, [home])


def _desktop_file(entry: Entry, command: list[str], icon: Path) -> bytes:
    keys = {
        "Type": "Application",
        "Name": entry.title,
        "Comment": DESCRIPTION,
        "Icon": str(icon),
        "TryExec": command[0],
        "Exec": _exec_line(command),
        "Terminal": "false",
        "Categories": "Game;BoardGame;",
        "StartupWMClass": entry.name,
    }
    lines = [f"{key}={value.translate(_ESCAPES)}\n" for key, value in keys.items()]
    try:
        return "".join(["[Desktop Entry]\n", *lines]).encode()
    except UnicodeEncodeError as error:
        line = error.object[: error.end].rpartition("\n")[2]
        raise UserError(f"a desktop entry cannot hold a path that is not UTF-8: {line!r}") from None


def _exec_line(command: list[str]) -> str:
    # A program's path may not hold "=", and GNOME and KDE look for it before they undo "%%".
    if re.search("[%=]", command[0]):
        command = ["/bin/sh", "-c", 'exec "$@"', "sh", *command]
    return " ".join(_quoted(word).replace("%", "%%") for word in command)


def _quoted(word: str) -> str:
    if re.fullmatch(r"[\w./-]+", word, re.ASCII):
        return word
    return '"' + re.sub(r'["`$\\]', r"\\\g<0>", word) + '"'
