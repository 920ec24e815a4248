"""Runs a toy from a script, on a virtual clock, with no window and no audio device."""

import io
import json
import os
import re
import sys
import unicodedata
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import BinaryIO

from retrotoys.host import recordings
from retrotoys.host.errors import UserError, reason
from retrotoys.host.script_lines import ScriptError, read_lines
from retrotoys.host.signals import Interrupted, Signals
from retrotoys.pc import codepage
from retrotoys.pc.keyboard import NAMED_KEYS, Key
from retrotoys.pc.machine import SECOND, Machine, micros
from retrotoys.pc.program import Program

_KEY_NAMES = {name.lower(): name for name in NAMED_KEYS} | {"space": " "}
_UNTIL_MINUTES = 10
_LONGEST_WAIT = 366 * 24 * 3600
_NUMBER = re.compile(r"\+?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?", re.ASCII)


class NeverShown(Exception):
    """An `until` that failed."""


class ScriptFailure(UserError):
    @property
    def line(self) -> str:
        """It starts with the file and line, as editors expect."""
        return str(self)


class Script:
    """Carries out a script's lines on a program, which it starts."""

    def __init__(self, program: Program, signals: Signals | None = None) -> None:
        self.program = program
        self._machine = program.machine
        self._signals = signals or Signals()
        self._machine.speaker.recording = True
        self._commands: dict[str, Callable[[str], str | None]] = {
            "key": self._key,
            "type": self._type,
            "wait": self._wait,
            "until": self._until,
            "screen": self._screen,
            "state": self._state,
            "png": lambda name: self._save(recordings.save_png, name),
            "wav": lambda name: self._save(recordings.save_wav, name),
        }
        program.wake()

    def do(self, line: str) -> str:
        """Carries out one line, and returns what it prints."""
        line = unicodedata.normalize("NFC", line.lstrip())
        if not line or line.startswith("#"):
            return ""
        word, rest = (*re.split(r"\s", line, maxsplit=1), "")[:2]
        if (command := self._commands.get(word.lower())) is None:
            raise ScriptError(f"{word[:20]!r} is no command; use {', '.join(self._commands)}")
        if word.lower() in ("screen", "state"):
            if rest.strip():
                raise ScriptError(f"{word} takes nothing after it")
        elif not (line[len(word) :] if word.lower() == "type" else rest.strip()):
            raise ScriptError(f"{word} needs something after it")
        return command(rest) or ""

    def _key(self, names: str) -> None:
        self._press([_named_key(name) for name in names.split()])

    def _type(self, text: str) -> None:
        self._press([_character_key(character) for character in text])

    def _press(self, keys: list[Key]) -> None:
        for key in keys:
            self._signals.check()
            self.program.press(key)

    def _wait(self, text: str) -> None:
        seconds = float(number[0]) if (number := _NUMBER.fullmatch(text.strip())) else -1
        if not 0 <= seconds <= _LONGEST_WAIT:
            raise ScriptError(f"wait takes 0 to {_LONGEST_WAIT} seconds, as in 1.5: {text[:20]!r}")
        end = self._machine.now + micros(seconds)
        while self.program.is_due(end):
            self._signals.check()
            self.program.wake()
        self.program.run_until(end)

    def _until(self, text: str) -> None:
        end = self._machine.now + _UNTIL_MINUTES * 60 * SECOND
        while not (self.program.running and self._shows(text)):
            if not self.program.running:
                raise NeverShown(f"the toy exited before it showed {text!r}")
            if not self.program.is_due(end):
                raise NeverShown(f"{text!r} did not appear within {_UNTIL_MINUTES} minutes")
            self._signals.check()
            self.program.wake()

    def _shows(self, text: str) -> bool:
        video = self._machine.seen()
        # In graphics `text` checks every dot, and can only blank what was printed.
        if video.dots is not None:
            printed = codepage.decode(video.cells[::2])
            if not all(word in printed for word in text.split(" ")):
                return False
        return text in "\n".join(video.text())

    def _screen(self, _: str) -> str:
        return "".join(f"{row}\n" for row in self._machine.seen().text())

    def _state(self, _: str) -> str:
        machine, video = self._machine, self._machine.video
        state = {
            "adapter": video.adapter,
            "mode": video.mode,
            "border": video.border,
            "sound": machine.settings.sound,
            "time": machine.now / SECOND,
            "cells": video.cells.hex() if video.dots is None else None,
        }
        return json.dumps(state) + "\n"

    def _save(self, save: Callable[[Machine, Path], None], name: str) -> None:
        name = name.strip()
        if len(name) > 2 and name[0] == name[-1] == '"':
            name = name[1:-1]
        try:
            save(self._machine, Path(name))
        except (OSError, ValueError) as error:
            raise ScriptError(f"cannot write {name[:200]!r}: {reason(error)}") from None


def _named_key(name: str) -> Key:
    if len(name) == 1:
        return _character_key(name)
    if name.lower() not in _KEY_NAMES:
        raise ScriptError(
            f"{name[:20]!r} is no key; use one character, Space, {', '.join(NAMED_KEYS[:12])}"
            " or F1 to F10"
        )
    return Key(_KEY_NAMES[name.lower()])


def _character_key(character: str) -> Key:
    if character == "\t":
        return Key("Tab")
    if unicodedata.category(character) == "Cc" or character == "\ufffd":
        raise ScriptError(f"no key types {character!r}")
    return Key(character)


def _emit(out: BinaryIO, text: str) -> None:
    try:
        out.write(text.encode())
        out.flush()
    except (OSError, Interrupted) as error:
        # Else Python tries the same bytes again as it exits, and complains or hangs.
        os.dup2(os.open(os.devnull, os.O_WRONLY), out.fileno())
        if isinstance(error, BrokenPipeError | Interrupted):
            raise Interrupted from None
        raise ScriptError(f"cannot write the output: {reason(error)}") from None


def open_script(name: str) -> io.BufferedReader:
    try:
        return open(sys.stdin.fileno() if name == "-" else name, "rb", closefd=name != "-")
    except OSError as error:
        raise UserError(f"cannot read the script {name}: {reason(error)}", 2) from None


def run_script(
    program: Program, signals: Signals, name: str, source: io.BufferedIOBase, out: BinaryIO
) -> None:
    """Runs to the end of the script or the toy. A signal or a closed `out` raises Interrupted."""
    if isinstance(sys.stderr, io.TextIOWrapper):  # a failed `until` prints the screen there
        sys.stderr.reconfigure(encoding="utf-8", errors="backslashreplace")
    lines = read_lines(source)
    script = Script(program, signals)
    for number in count(1):
        if not program.running:
            return
        try:
            with signals.interrupting():
                line = next(lines, None)
            if line is None:
                return
            if printed := script.do(line):
                with signals.interrupting():
                    _emit(out, printed)
        except ScriptError as error:
            raise ScriptFailure(f"{name}:{number}: {error}", 2) from None
        except NeverShown as error:
            screen = script.do("screen").removesuffix("\n")
            raise ScriptFailure(f"{name}:{number}: {error}\n{screen}", 1) from None
