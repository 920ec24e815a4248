"""Dominoes under Wine, played by real keys and clicks, and read from its pixels."""

import json
import re
import time
from typing import Any

from tools.support.desktop import eventually
from tools.support.foreign import Failure
from tools.support.screen_reader import text_of
from tools.support.wine import Wine

_SECONDS = 60


class WineWindow:
    """Use it in a `with`, which closes the window as its user would."""

    def __init__(self, wine: Wine, *command: object, **env: str) -> None:
        self.desktop = wine.desktop
        self._picture = wine.drive.parents[1] / "failure.png"
        self._log = wine.checkout / "window.log"
        self._log.write_bytes(b"")
        wine.start(*command, "--log", self._log, **env)
        self._window = self.desktop.window("Dominoes")

    def __enter__(self) -> "WineWindow":
        return self

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        if isinstance(error, TimeoutError | Failure):
            self.desktop.screenshot().save(self._picture)
            raise Failure(f"{error}; the screen is in {self._picture}:\n{self.text()}")
        if error is None:
            self.desktop.keys("alt+F4")
            search = ("xdotool", "search", "--name", "Dominoes")
            eventually(lambda: not self.desktop.run(*search), "the window to close")

    def text(self) -> str:
        return text_of(self.desktop.screenshot(self._window))

    def events(self, kind: str) -> list[dict[str, Any]]:
        events = map(json.loads, self._log.read_text("utf-8").split("\n")[:-1])
        return [event for event in events if event["event"] == kind]

    def shows(self, words: str) -> None:
        eventually(lambda: words in self.text(), repr(words), _SECONDS)

    def presses(self, key: str, until: str, pause: float = 0.5) -> None:
        def has_come() -> bool:
            if until in self.text():
                return True
            self.desktop.keys(key)
            time.sleep(pause)
            return False

        eventually(has_come, repr(until), _SECONDS)

    def clicks(self, words: str) -> None:
        """On the last place where the screen has them."""

        def places() -> list[tuple[int, int]]:
            rows = enumerate(self.text().splitlines(), 1)
            return [(number, row.index(words) + 2) for number, row in rows if words in row]

        self.desktop.point_at(self._window, *eventually(places, repr(words), _SECONDS)[-1])
        self.desktop.run("xdotool", "click", 1)

    def bones_at_the_prompt(self) -> list[str]:
        """As they stand on the screen: the table's, and then the hand's. Not a remark's."""

        def bones() -> list[str]:
            text = self.text()
            return re.findall(r"\b[0-6]-[0-6](?= )", text) if "YOUR BONE" in text else []

        def settled() -> list[str]:
            before = bones()
            time.sleep(0.5)  # period drawing may still be going on
            return before if before == bones() else []

        return eventually(settled, "the prompt", _SECONDS)

    def bone_played(self) -> list[int]:
        """The user's first since the window opened."""

        def plays() -> list[dict[str, Any]]:
            return [play for play in self.events("play") if play["player"] == "you"]

        return sorted(eventually(plays, "a bone to be played")[0]["bone"], reverse=True)
