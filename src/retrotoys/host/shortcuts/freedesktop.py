"""Entries for the menus of Linux desktops, by the Desktop Entry Specification."""

import re
from pathlib import Path

from retrotoys.host.shortcuts.shortcut import DESCRIPTION, Plan, Shortcut, Target

_ESCAPES = str.maketrans({"\\": "\\\\", "\n": "\\n", "\r": "\\r", "\t": "\\t"})
# An entry cannot hold a control character that has no escape, or bytes that are not UTF-8.
_UNWRITABLE = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff]")


def plan(targets: list[Target], program: list[str], home: Path, applications: Path) -> Plan:
    shortcuts, icons = [], {}
    for target in targets:
        icon, path = home / f"{target.name}.png", applications / f"{target.name}.desktop"
        icons[icon] = target.icon(".png")
        shortcuts.append(
            Shortcut(path, {path: _desktop_file(target, target.command(program), icon)})
        )
    words = [str(home), *(word for target in targets for word in target.command(program))]
    return Plan(shortcuts, icons, [home], _refusal(words))


def _refusal(words: list[str]) -> str:
    for word in words:
        if found := _UNWRITABLE.search(word):
            fault = "is not UTF-8" if found[0] >= "\ud800" else "has a control character"
            return f"a desktop entry cannot hold a path that {fault}: {word!r}"
    return ""


def _desktop_file(target: Target, command: list[str], icon: Path) -> bytes:
    keys = {
        "Type": "Application",
        "Name": target.title,
        "Comment": DESCRIPTION,
        "Icon": str(icon),
        "TryExec": command[0],
        "Exec": _exec_line(command),
        "Terminal": "false",
        "Categories": "Game;BoardGame;",
        "StartupWMClass": target.name,
    }
    lines = [f"{key}={value.translate(_ESCAPES)}\n" for key, value in keys.items()]
    return "".join(["[Desktop Entry]\n", *lines]).encode(errors="replace")


def _exec_line(command: list[str]) -> str:
    # A program's path may not hold "=", and GNOME and KDE look it up before unescaping "%%".
    if re.search("[%=]", command[0]):
        command = ["/bin/sh", "-c", 'exec "$@"', "sh", *command]
    return " ".join(_quoted(word).replace("%", "%%") for word in command)


def _quoted(word: str) -> str:
    if re.fullmatch(r"[\w./-]+", word, re.ASCII):
        return word
    return '"' + re.sub(r'["`$\\]', r"\\\g<0>", word) + '"'
