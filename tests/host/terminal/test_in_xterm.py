"""What only a real terminal can tell: how wide its signs are, and when it has the focus."""

import time

import pyte
import pytest

from tests.sitting import needs
from tools.drivers.desktop import RETROTOYS, Desktop, eventually

pytestmark = [needs("xterm", "Xvfb", "xdotool", "openbox"), pytest.mark.slow]

_CELL = 6, 13  # of the font named fixed


class Xterm:
    """Cribbage Squares in xterm, read back from xterm's log of what it was sent."""

    def __init__(self, desktop, folder, *options):
        self._desktop, self._folder = desktop, folder
        game = "cribbage", "--terminal", "--quick", "--no-show", "--data-dir", folder / "data"
        look = "-fn", "fixed", "-b", 0, "-geometry", "80x25+0+0", "-T", "game"
        env = desktop.env | {"LC_ALL": "C.UTF-8"}
        desktop.start("xterm", "-l", *look, *options, "-e", *RETROTOYS, *game, env=env, cwd=folder)
        self._window = desktop.window("game")

    @property
    def rows(self):
        screen = pyte.Screen(80, 25)
        for log in self._folder.glob("Xterm.log*"):
            pyte.ByteStream(screen).feed(log.read_bytes())
        return screen.display

    def until(self, text):
        eventually(lambda: text in "".join(self.rows), text)

    def click(self, text):
        self.until(text)
        line, row = next((line, row) for line, row in enumerate(self.rows) if text in row)
        x, y = (row.index(text) + len(text) // 2) * _CELL[0] + 3, line * _CELL[1] + 6
        left, top, *_ = self._desktop.area(self._window)
        self._desktop.run("xdotool", "mousemove", left + x, top + y, "click", 1)


@pytest.mark.parametrize(
    ("options", "frame"),
    [(["-u8"], "┌─────┐"), (["-u8", "-cjk_width"], "+-----+"), (["+u8", "+lc"], "+-----+")],
)
def test_signs_that_would_not_take_one_cell_get_their_stand_ins(tmp_path, options, frame):
    with Desktop() as desktop:
        xterm = Xterm(desktop, tmp_path, *options)
        xterm.until("FIRST CARD")
        xterm.until(frame)


def test_the_click_that_gives_the_focus_places_no_card(tmp_path):
    with Desktop(window_manager=True) as desktop:
        xterm = Xterm(desktop, tmp_path, "-u8")
        xterm.until("FIRST CARD")
        desktop.keys("space")
        xterm.until("WHICH SQUARE")
        desktop.start("xterm", "-geometry", "20x5+700+500", "-T", "other", "-e", "cat")
        desktop.window("other")
        xterm.click("│  F ")
        time.sleep(0.6)
        xterm.click("│  P ")
        eventually(lambda: "│  P " not in "".join(xterm.rows), "a card on P")
        assert "│  F " in "".join(xterm.rows)
