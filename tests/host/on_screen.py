"""The real program in a real window, read back from its pixels and its log."""

import json
import subprocess
from pathlib import Path

from tools.drivers import screen_reader
from tools.drivers.desktop import RETROTOYS, eventually

FULL_HD = (1920, 1080)
WHOLE_SCREEN = (0, 0, *FULL_HD)
PROBE = ("run", Path(__file__).with_name("probe.py"))


class OnScreen:
    """It never gives the window the focus: the program or the window manager must."""

    def __init__(self, desktop, folder, *words, program=RETROTOYS, **popen):
        self.desktop, self.data, self._log = desktop, folder / "data", folder / "log"
        self._errors = folder / "errors"
        options = ("--data-dir", self.data, "--log", self._log)
        with self._errors.open("w") as errors:
            self.process = desktop.start(*program, *words, *options, stderr=errors, **popen)
        self.window = eventually(self._find_window, "the window")
        eventually(lambda: self.pixels().any() and self.has_focus(), "a picture, and the focus")

    @classmethod
    def showing(cls, desktop, title):
        """A window that something else has opened, of which only the picture can be read."""
        self = cls.__new__(cls)
        self.desktop, self.window = desktop, desktop.window(title)
        return self

    def _find_window(self):
        assert self.process.poll() is None, self._errors.read_text()
        search = ("xdotool", "search", "--onlyvisible", "--pid", self.process.pid)
        return int(self.desktop.run(*search) or 0)

    def has_focus(self):
        focus = self.desktop.display.get_input_focus().focus
        return getattr(focus, "id", None) == self.window

    @property
    def area(self):
        return self.desktop.area(self.window)

    def reaches(self, area):
        eventually(lambda: self.area == area, f"the window to be at {area}")

    def point_at(self, row, column, columns=80):
        self.desktop.point_at(self.window, row, column, columns)

    def click(self, row, column, columns=80):
        self.point_at(row, column, columns)
        self.desktop.run("xdotool", "click", 1)

    def events(self, kind):
        lines = self._log.read_text().split("\n")[:-1] if self._log.exists() else []
        return [event for event in map(json.loads, lines) if event["event"] == kind]

    def keys_until(self, last):
        """What the probe has been sent, once that key has arrived."""
        eventually(lambda: last in (key["name"] for key in self.events("key")), f"the key {last}")
        return self.events("key")

    def names_until(self, last):
        return [key["name"] for key in self.keys_until(last)]

    def pixels(self):
        return screen_reader.pixels_of(self.desktop.screenshot(self.window))

    def cells(self, columns=80, mono=False):
        return screen_reader.cells_of(self.desktop.screenshot(self.window), columns, mono)

    def text(self, columns=80):
        return screen_reader.text_of(self.desktop.screenshot(self.window), columns)

    def shows(self, words, columns=80):
        eventually(lambda: words in self.text(columns), f"{words!r} on the screen")

    def ends_cleanly(self):
        try:
            status = self.process.wait(30)
        except subprocess.TimeoutExpired:
            status = "still running"
        assert (status, self._errors.read_text()) == (0, "")
