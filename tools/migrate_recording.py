"""Converts a recording of version 1: python -m tools.migrate_recording OLD NEW

Version 1 holds cells and a gamepad's steps, which mean something only in the release that made it.
So that release is taken from git's history and plays it, and each input is written as the key or
the bone that it came to. The result is then replayed here, to check that it gives the same games.
"""

import io
import json
import os
import re
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from retrotoys.host.script.acts import wait_line
from retrotoys.pc.keyboard import NAMED_KEYS
from tools.drivers import old_release
from tools.drivers.old_release import Step

TOP = Path(__file__).parents[1]
RELEASES = {"1.1.0": "f2d8a1d", "1.2.0": "afe0caf"}

_DROP_THE_HAND = [
    *("key a", "ready", "type del dominoes.tmp", "key Enter", "ready"),
    *("key y Enter", "ready", "type menu", "key Enter"),
]

# Where a key has changed its meaning, this gives what a player now presses for the same effect.
# A row has a pattern for the old screen, the old keys in capitals, and today's script lines.
PRESSED_TODAY: list[tuple[str, set[str], list[str]]] = [
    ("Q QUITS THIS GAME", {"Q"}, ["key q", "ready", "key y"]),
    ("WHICH SQUARE|THE CLOCK HAS RUN DOWN", {"F4"}, ["key F4", "key F4"]),
    ("WE HAVE A MATCH UNFINISHED", {"Y", "ENTER"}, []),
    (r"Drop the saved Dominoes hand\?", {"Y"}, _DROP_THE_HAND),
    (r"Drop the saved Dominoes hand\?", {"N", "ESC", "ENTER"}, []),
]

# Release 1.1.0 did not write these.
_LATER_FIELDS = {"text_only": False, "toys": []}
_LATER_SETTINGS = {"drawing": "instant", "speaker": "pure"}
_FOLDER = re.compile(r" in (/|[A-Za-z]:\\|\\\\).*?(?= cannot be | are offered|$)")
_MENU_MOVES = ("Up", "Down", "Left", "Right", "Tab", "Home", "End", "Esc")


class Failure(Exception):
    """The message says why the recording cannot be converted."""


def from_history(commit: str, *paths: str) -> zipfile.ZipFile:
    command = ["git", "-c", "core.autocrlf=false", "archive", "--format=zip", commit, *paths]
    try:
        archive = subprocess.run(command, cwd=TOP, capture_output=True, check=True)
    except (OSError, subprocess.CalledProcessError):
        raise Failure(f"this needs git, and a full clone, which has commit {commit}") from None
    return zipfile.ZipFile(io.BytesIO(archive.stdout))


def migrate(old: Path, new: Path) -> bool:
    """Writes the new recording, and returns whether it gives the same games."""
    if new.exists():
        raise Failure(f"{new} exists already; name a new file")
    header = _header(old)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        from_history(RELEASES[header["release"]], "src", "assets", "fonts").extractall(folder)
        old_log, new_log, steps = folder / "old.log", folder / "new.log", folder / "steps.json"
        if complaint := _python(folder, old_release.__file__, old, old_log, steps):
            raise Failure(complaint)
        lines = [
            "# retrotoys recording, version 2",
            *(f"# {name} = {json.dumps(value)}" for name, value in header.items()),
            *_script([Step(**step) for step in json.loads(steps.read_text())], header["kiosk"]),
        ]
        new.write_text("\n".join(lines) + "\n", "utf-8", newline="\n")
        complaint = _python(TOP, "-m", "retrotoys", "replay", new, "--no-window", "--log", new_log)
        return not complaint and has_same_games(new_log.read_text(), old_log.read_text())


def has_same_games(new_log: str, old_log: str) -> bool:
    """A later release may add fields."""
    new, old = ([json.loads(line) for line in log.splitlines()] for log in (new_log, old_log))
    return len(new) == len(old) and all(a | b == a for a, b in zip(new, old, strict=True))


def _python(top: Path, *words: str | Path) -> str:
    """Runs Python on the source in that folder, and returns its complaint if it fails."""
    environment = os.environ | {"PYTHONPATH": str(top / "src")}
    done = subprocess.run([sys.executable, "-P", *words], env=environment, capture_output=True)
    return done.stderr.decode(errors="replace").strip() if done.returncode else ""


def _header(path: Path) -> dict[str, Any]:
    data = path.read_bytes()
    text = data.decode(json.detect_encoding(data), "replace").replace("\xa0", " ")
    if not re.match(r"\s*#\s*retrotoys recording, version 1\b", text):
        raise Failure(f"{path} is not a recording of version 1")
    try:
        fields = re.findall(r"^\s*#\s*(\w+) = (.*)", text, re.MULTILINE)
        header = {name: json.loads(value) for name, value in fields}
        header["settings"] = _LATER_SETTINGS | header["settings"]
        header["notices"] = [_FOLDER.sub(" in the data folder", text) for text in header["notices"]]
        if header["release"] not in RELEASES:
            raise Failure(f"{path} is not from release {' or '.join(RELEASES)}")
    except (ValueError, KeyError, TypeError):
        raise Failure(f"the header of {path} is damaged") from None
    return header | {name: header.get(name, usual) for name, usual in _LATER_FIELDS.items()}


def _script(steps: list[Step], is_kiosk: bool) -> Iterator[str]:
    now = 0
    for step in steps:
        lines = _lines_for(step, is_kiosk)
        if is_kiosk and not lines:  # Any input shows that the visitor is still there.
            lines = ["nudge"]
        if not lines and step is not steps[-1]:  # The last step marks the end.
            continue
        if step.time > now:
            yield wait_line(step.time - now)
            now = step.time
        if step.is_answer and step.key not in ("Nudge", "Blur"):
            yield "ready"
        yield from lines


def _lines_for(step: Step, is_kiosk: bool) -> list[str]:
    key = step.key
    if not key:
        return step.lines
    for pattern, keys, lines in PRESSED_TODAY:
        if key.upper() in keys and re.search(pattern, step.screen):
            return lines
    opens_a_lost_page = step.reader == "launcher/program" and key.upper() in ("K", "R")
    if opens_a_lost_page or step.reader == "launcher/keys_page":
        return []
    if step.reader == "launcher/program" and key in (*_MENU_MOVES, "Enter", " "):
        lit = [name for name, is_lit in step.spots if is_lit]
        return [] if key in _MENU_MOVES else [f"key {name}" for name in lit[:1]]
    return _clicked(step, is_kiosk) if step.pointed else step.lines


def _clicked(step: Step, is_kiosk: bool) -> list[str]:
    """The keys that do what a click, or a gamepad's button, did."""
    key = "Space" if step.key == " " else step.key
    if key in ("Nudge", "Keyboard") or re.fullmatch(r"(Card|Hand) \d+", key):
        return ["point nowhere"]  # These only changed what was shown.
    if re.fullmatch(r"(Day|Game) \d+", key):
        return _through_list(step)
    if len(step.key) > 1 and key not in NAMED_KEYS:
        # A bone that was not played is left out. A word at the A> prompt is its own name.
        return [] if re.fullmatch(r"\d-\d", key) else [f"choose {key}"]
    # Only these act differently when they are typed.
    return [f"point {key}" if is_kiosk or key in ("Space", "F7") else f"key {key}"]


def _through_list(step: Step) -> list[str]:
    """The keys that lead from the highlighted day or game to the one that was clicked."""
    kind = step.key.split()[0]
    rows = [(name, is_lit) for name, is_lit in step.spots if is_lit or name.startswith(kind)]
    names, lit = [name for name, _ in rows], [is_lit for _, is_lit in rows]
    if step.key not in names or True not in lit:
        return []
    distance = names.index(step.key) - lit.index(True)
    back, on = ("Left", "Right") if kind == "Day" else ("Up", "Down")
    keys = [back] * -distance + [on] * distance
    if step.reader != "cribbage/play/shelf":  # There a click only moved the highlight.
        keys.append("Enter")
    return [f"key {key}" for key in keys]


def main(words: list[str]) -> str | None:
    if len(words) != 2:
        return "usage: python -m tools.migrate_recording OLD NEW"
    old, new = map(Path, words)
    try:
        is_same = migrate(old, new)
    except (Failure, OSError) as error:
        return str(error)
    if not is_same:
        return f"{new} is written, but does not give the same games; CHANGELOG.md may say why"
    return None


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
