"""Drives a real toy with the real script language, in this process or in another."""

import os
import shutil
import subprocess
import sys

import pytest

from retrotoys.host.script import Script
from retrotoys.pc.disk import MemoryDisk
from retrotoys.pc.machine import Machine
from retrotoys.pc.program import Program
from retrotoys.pc.settings import Settings


class Sitting:
    def __init__(self, toy, *, disk=None, seed=1, **settings):
        self.disk = MemoryDisk() if disk is None else disk
        self.machine = Machine(Settings(**{"show": False, **settings}))
        self.events = []
        self.machine.log = self.events.append
        self.program = Program(toy, self.machine, self.disk, seed)
        self._script = Script(self.program)

    def do(self, *lines):
        for line in lines:
            self._script.do(line)
        return self

    @property
    def rows(self):
        return self.machine.seen().text()

    @property
    def text(self):
        return "\n".join(self.rows)

    def row(self, number):
        return self.rows[number - 1]

    def attribute(self, row, column):
        video = self.machine.video
        return video.cells[2 * ((row - 1) * video.columns + column - 1) + 1]

    def find(self, text):
        """The row and column at which the text first stands."""
        for number, row in enumerate(self.rows, 1):
            if text in row:
                return number, row.index(text) + 1
        raise AssertionError(f"{text!r} is not on the screen:\n{self.text}")

    def tones(self, since=0):
        """(hertz, milliseconds) of each tone that starts at or after that microsecond."""
        return [
            (round(tone.hertz), round((tone.end - tone.start) / 1000))
            for tone in self.machine.speaker.tones
            if tone.start >= since
        ]

    def close(self):
        self.program.stop()


def command(*words, script=None, env=None, **run):
    """Runs `python -m retrotoys`, with the script, if any, on standard input."""
    words = [*map(str, words), *(() if script is None else ("--script", "-"))]
    environment = {k: v for k, v in os.environ.items() if k != "RETROTOYS_DATA_DIR"} | (env or {})
    return subprocess.run(
        [sys.executable, "-m", "retrotoys", *words],
        input=script or "",
        capture_output=True,
        encoding="utf-8",
        env=environment,
        timeout=120,
        **run,
    )


def needs(*programs):
    """Skips a test where a program is missing. CI installs them all, so there it fails instead."""
    missing = [name for name in programs if not shutil.which(name)]
    skip = bool(missing) and not os.environ.get("CI")
    return pytest.mark.skipif(skip, reason=f"needs {', '.join(missing)}")
