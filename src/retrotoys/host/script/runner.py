"""Runs a toy from a script, on a virtual clock, with no window and no audio device."""

import io
import json
import os
import sys
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import BinaryIO

from retrotoys.host import captures
from retrotoys.host.errors import UserError, reason
from retrotoys.host.live.controls import Controls, NeverShown
from retrotoys.host.live.replay import PATIENCE
from retrotoys.host.script import acts
from retrotoys.host.script.lines import ScriptError, read_lines
from retrotoys.host.signals import Interrupted, Signals
from retrotoys.pc import codepage
from retrotoys.pc.machine import SECOND, Machine

_UNTIL_MINUTES = 10


class ScriptFailure(UserError):
    @property
    def line(self) -> str:
        """The message starts with the script's name and line, as editors expect."""
        return str(self)


class Script:
    """Carries out a script's lines on a program, which it starts."""

    def __init__(self, controls: Controls, signals: Signals | None = None) -> None:
        self.controls, self.program = controls, controls.program
        self._machine = self.program.machine
        self._signals = signals or Signals()
        self._machine.speaker.recording = True
        self._clipboard: str | None = None
        self._machine.copy = self._copy
        self._commands: dict[str, Callable[[str], str | None]] = {
            "wait": self._wait,
            "until": self._until,
            "ready": self._ready,
            "screen": lambda _: screen_text(self._machine),
            "state": self._state,
            "spots": self._spots,
            "words": lambda _: json.dumps(self._machine.seen().lines()) + "\n",
            "clipboard": lambda _: json.dumps(self._clipboard) + "\n",
            "png": lambda name: self._save(captures.save_png, name),
            "wav": lambda name: self._save(captures.save_wav, name),
        }
        self.program.wake()

    def do(self, line: str) -> str:
        """Carries out one line, and returns what it prints."""
        match acts.split_line(line, list(acts.READERS | self._commands)):
            case (command, rest) if command in self._commands:
                return self._commands[command](rest) or ""
            case (command, rest):
                for act in acts.READERS[command](rest):
                    self._signals.check()
                    self.controls.do(act)
        return ""

    def _copy(self, text: str) -> bool:
        self._clipboard = text
        return True

    def _wait(self, text: str) -> None:
        self.program.run_until(self._machine.now + acts.read_wait(text), self._signals.check)

    def _until(self, text: str) -> None:
        end = self._machine.now + _UNTIL_MINUTES * 60 * SECOND
        while not (self.program.running and self._shows(text)):
            if not self.program.running:
                raise NeverShown(f"the toy exited before it showed {text!r}")
            if not self.program.is_due(end):
                raise NeverShown(f"{text!r} did not appear within {_UNTIL_MINUTES} minutes")
            self._signals.check()
            self.program.wake()

    def _ready(self, _: str) -> None:
        end = self._machine.now + PATIENCE
        while not self._machine.open_questions and self.program.is_due(end):
            self._signals.check()
            self.program.wake()

    def _shows(self, text: str) -> bool:
        video = self._machine.seen()
        # Reading the text of a graphics screen is slow, so first rule out what was never printed.
        if video.dots is not None:
            printed = codepage.decode(video.cells[::2])
            if not all(word in printed for word in text.split(" ")):
                return False
        return any(text in row for row in video.text())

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

    def _spots(self, _: str) -> str:
        video, listed = self._machine.seen(), list[dict[str, object]]()
        highlight = self.controls.pad.highlight(video) if self.controls.pad_in_use else None
        for spot in sorted(video.spots, key=lambda spot: spot.area) + video.background_spots():
            fields = zip(("row", "column", "width", "height"), spot.area, strict=True)
            listed.append(
                {**dict(fields), "name": spot.name, "label": spot.label, "role": spot.role}
            )
            if spot == highlight:
                listed[-1]["highlighted"] = True
        return json.dumps(listed) + "\n"

    def _save(self, save: Callable[[Machine, Path], None], name: str) -> None:
        name = name.strip()
        if len(name) > 2 and name[0] == name[-1] == '"':
            name = name[1:-1]
        try:
            save(self._machine, Path(name))
        except (OSError, ValueError) as error:
            raise ScriptError(f"cannot write {name[:200]!r}: {reason(error)}") from None


def screen_text(machine: Machine) -> str:
    return "".join(f"{row}\n" for row in machine.seen().text())


def emit(out: BinaryIO, text: str) -> None:
    try:
        out.write(text.encode())
        out.flush()
    except (OSError, Interrupted) as error:
        # Otherwise Python tries the same bytes again as it exits, and complains or hangs.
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
    controls: Controls, signals: Signals, name: str, source: io.BufferedReader, out: BinaryIO
) -> None:
    """Runs to the end of the script or the toy. A signal or a closed `out` raises Interrupted."""
    if isinstance(sys.stderr, io.TextIOWrapper):  # A failed `until` prints the screen there.
        sys.stderr.reconfigure(encoding="utf-8", errors="backslashreplace")
    lines = read_lines(source)
    script = Script(controls, signals)
    for number in count(1):
        if not controls.program.running:
            return
        try:
            with signals.interrupting():
                line = next(lines, None)
            if line is None:
                return
            if printed := script.do(line):
                with signals.interrupting():
                    emit(out, printed)
        except ScriptError as error:
            raise ScriptFailure(f"{name}:{number}: {error}", 2) from None
        except NeverShown as error:
            screen = script.do("screen").removesuffix("\n")
            raise ScriptFailure(f"{name}:{number}: {error}\n{screen}", 1) from None
