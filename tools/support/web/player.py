"""Plays in a page as a person does: it reads the screen, and uses keys, a mouse or a finger."""

import io
import json
import time
import zipfile
from collections.abc import Callable
from typing import Literal

from playwright.sync_api import Page

Way = Literal["keys", "clicks", "touch", "buttons"]

PATIENCE = 45  # A machine that is busy with other work can be very slow.
_KEY_NAMES = {"Esc": "Escape", " ": "Space", "Up": "ArrowUp", "Down": "ArrowDown"}
_LOOK = """() => {
  const buttons = [...document.querySelectorAll("#buttons button")];
  return {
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
        self.text, self.likeliest = "", ""
        self.offered: dict[str, list[float]] = {}  # Each key has the area of its spot.

    def open(self, address: str) -> "Player":
        self.page.goto(address)
        return self.started()

    def reload(self) -> "Player":
        self.page.reload()
        return self.started()

    def started(self) -> "Player":
        self.page.wait_for_selector("body:not([data-state=starting])")
        return self.look()

    def look(self) -> "Player":
        seen = self.page.evaluate(_LOOK)
        self.text, self.likeliest = seen["text"], seen.get("first") or ""
        self.offered = {key: json.loads(f"[{area}]") for key, area in seen["areas"].items()}
        return self

    def wait(self, holds: Callable[[], object], seconds: float = PATIENCE) -> bool:
        give_up = time.monotonic() + seconds
        while not (self.look() and holds()):
            if time.monotonic() > give_up:
                return False
            self.page.wait_for_timeout(50)
        return True

    def until(self, text: str) -> "Player":
        assert self.wait(lambda: text in self.text), f"no {text!r} in\n{self.text}"
        return self

    def choose(self, key: str) -> "Player":
        """Presses the key, or its spot. A bone is typed as its two digits."""
        if self.way == "keys":
            for name in key.split("-") if len(key) == 3 and key[1] == "-" else [key]:
                self.page.keyboard.press(_KEY_NAMES.get(name, name))
            return self
        assert self.wait(lambda: key in self.offered), f"no spot for {key!r} in\n{self.text}"
        if self.way == "buttons":
            area, where = f"#buttons [data-key={json.dumps(key)}]", [0, 0, 1.0, 1.0]
        else:
            area, where = "#inside-border", self.offered[key]
        box = self.page.evaluate(
            "(area) => document.querySelector(area)?.getBoundingClientRect().toJSON()", area
        )
        if box:  # Otherwise the button has just gone, as it can from under a real finger.
            x = box["x"] + box["width"] * (where[0] + where[2] / 2)
            y = box["y"] + box["height"] * (where[1] + where[3] / 2)
            (self.page.mouse.click if self.way == "clicks" else self.page.touchscreen.tap)(x, y)
        return self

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
