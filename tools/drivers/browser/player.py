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

from tools.drivers.browser.browsers import PATIENCE

Way = Literal["keys", "picture", "touch", "clicks"]

SQUARES = "ABCDEFGHIJKLMNOP"

_GLANCE_MS = 80
# The PC takes another press in the same place for a slip, until so many seconds have passed.
_DOUBLE_CLICK, _SLOW_DOUBLE_TAP = 0.55, 2.3
_WHOLE_SCREEN = [0, 0, 1, 1]
_KEY_NAMES = {"Esc": "Escape", " ": "Space", "Up": "ArrowUp", "Down": "ArrowDown"}
_LOOK = """async (delay) => {
  if (delay) await new Promise((resolve) => setTimeout(resolve, delay));
  const choices = [...document.querySelectorAll("[data-key]")].map((element) => ({
    ...element.dataset,
    isOnPanel: element.matches(".target"),
    drags: element.parentElement.matches(".drags"),
  }));
  return {
    state: window.isLeft ? "starting" : document.body.dataset.state,
    trouble: document.getElementById("trouble-text").textContent,
    text: document.getElementById("screen-text").textContent,
    choices,
  };
}"""
_BOX = """(selector) => {
  const element = document.querySelector(selector);
  element?.scrollIntoView({ block: "nearest" });
  const box = element?.getBoundingClientRect();
  return box && [box.left, box.top, box.width, box.height];
}"""


class Player:
    """`picture` clicks on the whole screen. `touch` and `clicks` press a phone's own elements."""

    def __init__(self, page: Page, way: Way = "keys") -> None:
        self.page, self.way = page, way
        page.set_default_timeout(PATIENCE * 1000)
        self.state, self.text, self.likeliest = "", "", ""
        self.trouble = ""  # The page's red line says this.
        self._last_press = "", 0.0, [0.0] * 4  # These are its key, its time and its box.
        self.choices: dict[str, dict[str, Any]] = {}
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
        self.state, self.text = seen["state"], seen["text"]
        self.choices = {one["key"].replace("Space", " "): one for one in seen["choices"]}
        self.offered = {key: json.loads(f"[{one['area']}]") for key, one in self.choices.items()}
        self.likeliest = next(iter(self.with_role("main")), "")
        return self

    def with_role(self, role: str) -> list[str]:
        return [key for key, choice in self.choices.items() if choice["role"] == role]

    @property
    def any_play(self) -> str:
        """A key that takes either game on: the main one, an end, a square, or a bone that fits."""
        on_panels = [key for key, choice in self.choices.items() if choice["isOnPanel"]]
        places = [key for key in on_panels if "-" not in key]
        bones = [key for key in on_panels if self.choices[key]["drags"]]
        return self.likeliest or next(iter(places + bones), "D" * ("D" in self.choices))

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
        if (place := self._place_of(key)) is not None:
            last_key, last_time, (left, top, width, height) = self._last_press
            is_near = left <= place[0] <= left + width and top <= place[1] <= top + height
            if self.way == "picture" or (is_near and key != last_key):
                choice = self.choices[key]
                is_slow = choice["isOnPanel"] or choice["role"] == "harmful"
                pause = _SLOW_DOUBLE_TAP if is_slow and self.way != "picture" else _DOUBLE_CLICK
                time.sleep(max(last_time + pause - time.monotonic(), 0))
                place = self._place_of(key)
        if place is not None:
            box = self.box_of(key)
            self._press(*place)
            self._last_press = key, time.monotonic(), box or [0.0] * 4
        return self

    def press_on(self, selector: str) -> "Player":
        left, top, width, height = self.page.evaluate(_BOX, selector)
        self._press(left + width / 2, top + height / 2)
        return self

    def _press(self, x: float, y: float) -> None:
        (self.page.touchscreen.tap if self.way == "touch" else self.page.mouse.click)(x, y)

    def box_of(self, key: str) -> list[float] | None:
        name = json.dumps("Space" if key == " " else key)
        box: list[float] | None = self.page.evaluate(_BOX, f"[data-key={name}]")
        return box

    def _place_of(self, key: str) -> tuple[float, float] | None:
        """Where to press for the key, if it is still offered."""
        if key not in self.look().offered:
            return None
        x, y, box = 0.5, 0.5, self.box_of(key)
        if self.way == "picture":
            left, top, width, height = area = self.offered[key]
            x, y = (0.5, -0.02) if area == _WHOLE_SCREEN else (left + width / 2, top + height / 2)
            box = self.page.evaluate(_BOX, "#inside-border")
        return (box[0] + box[2] * x, box[1] + box[3] * y) if box else None

    @property
    def free_squares(self) -> set[str]:
        """The squares that Cribbage Squares offers, or none while it asks for something else."""
        return {key for key in self.choices if key in SQUARES and self.choices[key]["isOnPanel"]}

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
