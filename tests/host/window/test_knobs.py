"""The knobs and the power switch, under a real mouse in a real window."""

import tomllib

import numpy as np
import pytest

from retrotoys.host.window.picture.shape import KNOBS, shape_of
from retrotoys.pc.settings import Settings
from tests.host.on_screen import FULL_HD, OnScreen
from tests.sitting import needs
from tools.drivers.desktop import eventually

pytestmark = needs("Xvfb", "xdotool")

WATCHER = """
async def main(pc):
    pc.write(13, 1, "\\u2588" * 80, 7)
    pc.spot("z")
    while True:
        pc.log("knobs", brightness=pc.settings.brightness, contrast=pc.settings.contrast)
        if key := await pc.key(0.05):
            pc.log("key", name=key)
        if key == "q":
            return
"""
UP, DOWN = 4, 5  # X gives the wheel these buttons.


class Monitor(OnScreen):
    def __init__(self, desktop, folder, *words):
        (folder / "toy.py").write_text(WATCHER)
        super().__init__(desktop, folder, "run", folder / "toy.py", "--tube", *words)
        self._settings = self.data / "settings.toml"

    def place_of(self, name):
        return shape_of(self.area[2:], Settings(tube=True)).controls()[name]

    def use(self, name, *actions):
        x, y = np.add(self.area[:2], self.place_of(name).center)
        self.desktop.run("xdotool", "mousemove", x - 1, y, "mousemove", x, y, *actions)

    def wheel(self, name, button, notches):
        self.use(name, "click", "--repeat", notches, "--delay", 5, button)

    def drag(self, name, right, down):
        self.use(name, "mousedown", 1, "mousemove_relative", "--", right, down, "mouseup", 1)

    def comes_to(self, **knobs):
        eventually(lambda: knobs.items() <= [{}, *self.events("knobs")][-1].items(), str(knobs))

    def lean(self, name):
        """Which way the darkest part of the knob's top lies: -1 is left and 1 is right."""
        top = self.place_of(name).scale_by(0.62)
        green = self.pixels()[top.top : top.bottom, top.left : top.right] >> 8 & 255
        return np.sign(green.min(axis=0).argmin() - top.width / 2)

    def saved(self):
        return tomllib.loads(self._settings.read_text()) if self._settings.exists() else {}


@pytest.mark.parametrize("adapter", ["C", pytest.param("M", marks=pytest.mark.slow)])
def test_a_drag_and_the_wheel_turn_each_knob_at_three_sizes(bare, tmp_path, adapter):
    monitor = Monitor(bare, tmp_path, adapter, "--record", tmp_path / "sitting.rec")
    for size in ((640, 480), (1440, 900), FULL_HD):
        bare.run("xdotool", "windowmove", monitor.window, 0, 0, "windowsize", monitor.window, *size)
        monitor.reaches((0, 0, *size))
        x, y = monitor.place_of("power").center
        eventually(
            lambda x=x, y=y: np.ptp(list(int(monitor.pixels()[y, x]).to_bytes(3))) > 70, "red"
        )
        for name in KNOBS:
            monitor.drag(name, -size[1] // 4, 0)
            monitor.comes_to(**{name: 0})
            eventually(lambda name=name: monitor.lean(name) < 0, "the knob to point left")
            monitor.wheel(name, UP, 9)
            monitor.comes_to(**{name: 9})
            eventually(lambda name=name: monitor.lean(name) > 0, "the knob to point right")
            monitor.wheel(name, DOWN, 5)
            monitor.comes_to(**{name: 4})
            monitor.drag(name, 0, -size[1] * 3 // 50)
            monitor.comes_to(**{name: 7})
    eventually(lambda: monitor.saved() == {"brightness": 7, "contrast": 7}, "the settings")
    monitor.drag("power", -200, 0)  # A press that slides off the switch is no click.
    monitor.wheel("contrast", UP, 9)
    monitor.comes_to(contrast=10)
    monitor.use("brightness", "click", DOWN)
    monitor.use("power", "click", 1)
    monitor.ends_cleanly()
    assert monitor.saved() == {"brightness": 6, "contrast": 10}
    assert monitor.events("key") == []
    assert "set contrast 10" in (tmp_path / "sitting.rec").read_text()


def test_in_a_kiosk_the_switch_does_nothing_and_the_knobs_go_back(bare, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "settings.toml").write_text("contrast = 3\n")
    monitor = Monitor(bare, tmp_path, "--kiosk")
    monitor.reaches((0, 0, *FULL_HD))
    monitor.wheel("contrast", UP, 5)
    monitor.comes_to(contrast=8)
    monitor.use("power", "click", 1)
    monitor.wheel("brightness", UP, 1)
    monitor.comes_to(contrast=8, brightness=6)
    bare.keys("q")
    monitor.comes_to(contrast=3, brightness=5)
    bare.keys("ctrl+alt+q")
    monitor.ends_cleanly()
    assert monitor.saved() == {"contrast": 3}


def test_a_knob_that_cannot_be_saved_still_turns_and_harms_no_file(bare, tmp_path):
    (tmp_path / "data").mkdir()
    (settings := tmp_path / "data" / "settings.toml").write_text("volume = = 3\n")
    monitor = Monitor(bare, tmp_path)
    monitor.wheel("contrast", UP, 2)
    monitor.comes_to(contrast=7)

    def has_red_banner():
        foot = monitor.pixels()[-150:, 300:600].astype(int)
        return ((foot >> 16) - (foot & 255) > 100).any()

    eventually(has_red_banner, "the message")
    monitor.use("power", "click", 1)
    assert monitor.process.wait(30) == 0
    assert settings.read_text() == "volume = = 3\n"
