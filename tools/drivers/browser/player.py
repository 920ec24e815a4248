"""Plays in a page as a person does: it reads the screen, and uses keys, a mouse or a finger."""

import io
import json
import time
import zipfile
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, Literal

from playwright.sync_api import Error, Page
from playwright.sync_api import TimeoutError as TimedOut

from tools.drivers.browser.browsers import PATIENCE

Way = Literal["keys", "clicks", "touch", "buttons"]

SQUARES = "ABCDEFGHIJKLMNOP"

_GLANCE_MS = 80
_DOUBLE_CLICK = 0.55  # The PC ignores a click that comes this soon in the same place.
_WHOLE_SCREEN = [0, 0, 1, 1]
_KEY_NAMES = {"Esc": "Escape", " ": "Space", "Up": "ArrowUp", "Down": "ArrowDown"}
_LOOK = """async (delay) => {
  if (delay) await new Promise((resolve) => setTimeout(resolve, delay));
  const buttons = [...document.querySelectorAll("#buttons button")];
  return {
    state: window.isLeft ? "starting" : document.body.dataset.state,
    trouble: document.getElementById("trouble-text").textContent,
    text: document.getElementById("screen-text").textContent,
    first: buttons.find((button) => button.dataset.role === "main")?.dataset.key,
    areas: Object.fromEntries(buttons.map(({ dataset }) => [dataset.key, dataset.area])),
  };
}"""


class Player:
    """`touch` taps the picture itself, and `buttons` taps the buttons beside it."""

    def __init__(self, page: Page, way: Way = "keys") -> None:
        self.page, self.way = page, way
        page.set_default_timeout(PATIENCE * 1000)
        self.state, self.text, self.likeliest = "", "", ""
        self.trouble = ""  # The page's red line says this.
        self._next_click = 0.0
        self.offered: dict[str, list[float]] = {}  # Each key has the area of its spot.

    def open(self, address: str) -> "Player":
        self.page.goto(address)
        return self.started()

    def reload(self) -> "Player":
        self.page.reload()
        return self.started()

    def leave(self, script: str = "") -> "Player":
        """Takes a last look, and in the same instant runs a script that leads to a new page."""
        last_look = f"""async () => {{
          const seen = await ({_LOOK})(0);
          window.isLeft = true;
          {script};
          return seen;
        }}"""
        return self._see(self.page.evaluate(last_look))

    def started(self) -> "Player":
        give_up = time.monotonic() + PATIENCE
        while time.monotonic() < give_up:
            with suppress(Error):  # One page may be giving way to the next.
                if self.look(_GLANCE_MS).state != "starting":
                    return self
        raise AssertionError("the page does not start")

    def look(self, delay_ms: int = 0) -> "Player":
        return self._see(self.page.evaluate(_LOOK, delay_ms))

    def _see(self, seen: dict[str, Any]) -> "Player":
        self.trouble = seen["trouble"]
        self.state, self.text, self.likeliest = seen["state"], seen["text"], seen.get("first") or ""
        areas = {key: json.loads(f"[{area}]") for key, area in seen["areas"].items()}
        self.offered = {" " if key == "Space" else key: area for key, area in areas.items()}
        return self

    def wait(self, holds: Callable[[], object], seconds: float = PATIENCE) -> bool:
        give_up = time.monotonic() + seconds
        self.look()
        while not holds():
            if time.monotonic() > give_up:
                return False
            self.look(_GLANCE_MS)
        return True

    def until(self, text: str) -> "Player":
        assert self.wait(lambda: text in self.text), f"no {text!r} in\n{self.text}"
        return self

    def choose(self, key: str) -> "Player":
        """Presses the key, or its spot if that is still there. A bone is typed as two digits."""
        if self.way == "keys":
            for name in key.split("-") if len(key) == 3 and key[1] == "-" else [key]:
                self.page.keyboard.press(_KEY_NAMES.get(name, name))
            return self
        time.sleep(max(self._next_click - time.monotonic(), 0))
        while key in self.look().offered:
            with suppress(TimedOut):
                self._point_at(key)
                self._next_click = time.monotonic() + _DOUBLE_CLICK
                break
        return self

    def _point_at(self, key: str) -> None:
        """The screen may change under the pointer, so this takes care to press nothing else."""
        if self.way == "buttons":
            self.page.tap(f"#buttons [data-key={json.dumps(key.strip() or 'Space')}]", timeout=3000)
            return
        left, top, width, height = area = self.offered[key]
        x, y = (0.5, -0.02) if area == _WHOLE_SCREEN else (left + width / 2, top + height / 2)
        box = self.page.locator("#inside-border").bounding_box()
        assert box
        press = self.page.mouse.click if self.way == "clicks" else self.page.touchscreen.tap
        press(box["x"] + box["width"] * x, box["y"] + box["height"] * y)

    @property
    def free_squares(self) -> set[str]:
        """The squares that Cribbage Squares offers, or none while it asks for something else."""
        letters = {key for key in self.offered if len(key) == 1 and key.isalpha()}
        return letters if letters <= set(SQUARES) else set()

    def reach_the_squares(self) -> "Player":
        """Goes on through any notice or halt."""
        give_up = time.monotonic() + PATIENCE
        while not self.wait(lambda: self.free_squares, 0.5):
            assert time.monotonic() < give_up, f"no square is offered in\n{self.text}"
            self.choose(self.likeliest or " ")
        return self

    def place(self, squares: str) -> "Player":
        for square in squares:
            assert square in self.reach_the_squares().free_squares, f"{square} is taken"
            self.choose(square)
            assert self.wait(partial(self.shows_taken, square)), self.text
        return self

    def shows_taken(self, square: str) -> bool:
        return bool(self.free_squares) and square not in self.free_squares

    def download(self, button: str) -> bytes:
        with self.page.expect_download() as download:
            self.page.click(button)
        return download.value.path().read_bytes()

    def load_saves(self, files: dict[str, bytes] | bytes) -> str:
        """Loads a zip through the dialog, and returns what that has said at the end."""
        self.page.click("#saves-open")
        self.offer_saves(files)
        self.page.click("#saves-yes")
        said = self.page.locator("#saves-said", has_not_text="Loading...").inner_text()
        self.page.keyboard.press("Escape")
        return said

    def offer_saves(self, files: dict[str, bytes] | bytes) -> str:
        """Picks a zip in the open dialog, and returns what the dialog then says."""
        data = files if isinstance(files, bytes) else zipped(files)
        self.page.evaluate("document.getElementById('saves-said').textContent = ''")
        picked = {"name": "saves.zip", "mimeType": "application/zip", "buffer": data}
        self.page.set_input_files("#saves-file", picked)
        return self.page.locator("#saves-said:not(:empty)").inner_text()


def zipped(files: dict[str, bytes]) -> bytes:
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def unzipped(data: bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}
