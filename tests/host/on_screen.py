"""The real program in a real window, read back from its pixels and its log."""

import json
import subprocess
from functools import cache
from pathlib import Path

import numpy as np

from retrotoys.pc.codepage import CHARACTERS
from retrotoys.resources import resource
from tools.desktop import RETROTOYS, eventually

PROBE = ("run", Path(__file__).with_name("probe.py"))


class OnScreen:
    """It never gives the window the focus: the program or the window manager must."""

    def __init__(self, desktop, folder, *words):
        self.desktop, self.data, self._log = desktop, folder / "data", folder / "log"
        self._errors = folder / "errors"
        options = ("--data-dir", self.data, "--log", self._log)
        with self._errors.open("w") as errors:
            self.process = desktop.start(*RETROTOYS, *words, *options, stderr=errors)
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
        rgb = np.asarray(self.desktop.screenshot(self.window), np.uint32)
        return rgb[..., 0] << 16 | rgb[..., 1] << 8 | rgb[..., 2]

    def cells(self, columns=80, mono=False):
        """The colour at the middle of each dot, by row, column, line and dot."""
        pixels, (lines, dots) = self.pixels(), (14, 9) if mono else (8, 8)
        height, width = pixels.shape
        tube_height = min(height, width * 3 / 4)
        ys = height / 2 + _middles(25 * lines, tube_height)
        xs = width / 2 + _middles(columns * dots, tube_height * 4 / 3)
        sampled = pixels[np.ix_(ys.astype(int), xs.astype(int))]
        return sampled.reshape(25, lines, columns, dots).transpose(0, 2, 1, 3)

    def text(self, columns=80):
        """The characters on a colour screen, matched against the font."""
        rgb = self.cells(columns).copy().reshape(25, columns, 64, 1).view(np.uint8).astype(int)
        contrast = np.abs(rgb - rgb[:, :, :1]).sum(axis=3)
        # The floor overlooks a little of the next cell in a blended pixel.
        like_first = 2 * contrast <= contrast.max(axis=2, keepdims=True, initial=300)
        return "\n".join(
            "".join(_shapes().get(cell.tobytes(), "?") for cell in row) for row in like_first
        )

    def shows(self, words, columns=80):
        eventually(lambda: words in self.text(columns), f"{words!r} on the screen")

    def ends_cleanly(self):
        try:
            status = self.process.wait(30)
        except subprocess.TimeoutExpired:
            status = "still running"
        assert (status, self._errors.read_text()) == (0, "")


def _middles(count, tube):
    """Pixels from the tube's centre. The border takes 1/22 of it at each end."""
    return ((np.arange(count) + 0.5) / count - 0.5) * (round(tube) - 2 * round(tube / 22))


@cache
def font(name):
    lines = resource(f"fonts/{name}.hex").read_text().split()
    rom = bytes.fromhex("".join(line.split(":")[1] for line in lines))
    return np.unpackbits(np.frombuffer(rom, np.uint8)).reshape(256, -1, 8).astype(bool)


@cache
def _shapes():
    glyphs = font("cga_08").reshape(256, 64)
    return {
        (glyphs[code] == glyphs[code, 0]).tobytes(): CHARACTERS[code] for code in range(32, 127)
    }
