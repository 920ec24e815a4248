"""Plays in a page as a person does: it reads the screen, and uses keys, a mouse or a finger."""

import io
import json
import time
import zipfile
from collections.abc import Callable
from contextlib import suppress
from typing import Literal

from playwright.sync_api import Page
from playwright.sync_api import TimeoutError as TimedOut

from tools.drivers.browser.browsers import PATIENCE

Way = Literal["keys", "clicks", "touch", "buttons"]

_GLANCE_MS = 80
_DOUBLE_CLICK = 0.55  # The PC ignores a click that comes this soon in the same place.
_WHOLE_SCREEN = [0, 0, 1, 1]
_KEY_NAMES = {"Esc": "Escape", " ": "Space", "Up": "ArrowUp", "Down": "ArrowDown"}
_LOOK = """async (delay) => {
  if (delay) await new Promise((resolve) => setTimeout(resolve, delay));
  const buttons = [...document.querySelectorAll("#buttons button")];
  return {
    state: document.body.dataset.state,
    text: document.getElementById("screen-text").textContent,
    first: buttons.find((button) => button.matches(".first"))?.dataset.key,
    areas: Object.fromEntries(buttons.map(({ dataset }) => [dataset.key, dataset.area])),
  };
}"""


class Player:
    """`touch` taps the picture itself, and `buttons` taps the buttons beside it."""

    def __init__(self, page: Page, way: Way = "keys") -> None:
        self.page, self.way = page, way
        page.set_default_timeout(PATIENCE * 1000)
        self.state, self.text, self.likeliest = "", "", ""
        self._next_click = 0.0
        self.offered: dict[str, list[float]] = {}  # Each key has the area of its spot.

    def open(self, address: str) -> "Player":
        self.page.goto(address)
        return self.started()

    def reload(self) -> "Player":
        self.page.reload()
        return self.started()

    def started(self) -> "Player":
        assert self.wait(lambda: self.state != "starting"), "the page does not start"
        return self

    def look(self, delay_ms: int = 0) -> "Player":
        seen = self.page.evaluate(_LOOK, delay_ms)
        self.state, self.text, self.likeliest = seen["state"], seen["text"], seen.get("first") or ""
        self.offered = {key: json.loads(f"[{area}]") for key, area in seen["areas"].items()}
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
            self.page.tap(f"#buttons [data-key={json.dumps(key)}]", timeout=3000)
            return
        left, top, width, height = area = self.offered[key]
        x, y = (0.5, -0.02) if area == _WHOLE_SCREEN else (left + width / 2, top + height / 2)
        box = self.page.locator("#inside-border").bounding_box()
        assert box
        press = self.page.mouse.click if self.way == "clicks" else self.page.touchscreen.tap
        press(box["x"] + box["width"] * x, box["y"] + box["height"] * y)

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
