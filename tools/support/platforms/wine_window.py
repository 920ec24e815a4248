"""Dominoes in a window under Wine, played by real keys and read from its pixels and its log."""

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
        if isinstance(error, TimeoutError):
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

    def presses(self, key: str, until: str, pause: float = 0.5) -> None:
        def has_come() -> bool:
            if until in self.text():
                return True
            self.desktop.keys(key)
            time.sleep(pause)
            return False

        eventually(has_come, repr(until), _SECONDS)

    def bones_at_the_prompt(self) -> set[str]:
        """Those on the table and in the hand, each with its higher half first."""
        eventually(lambda: "YOUR BONE" in self.text(), "the prompt", _SECONDS)
        time.sleep(1)  # period drawing may still be going on
        return {_name(halves) for halves in re.findall(r"([0-6])-([0-6])", self.text())}

    def types_a_bone(self) -> str:
        """Tries each bone that was dealt until one fits, and gives the one that is played."""
        self.bones_at_the_prompt()
        for first, second in self.events("deal")[-1]["you"]:
            self.desktop.keys("Escape", str(first), str(second))
            if played := self._played_soon():
                return played
        raise TimeoutError("no bone was played")

    def _played_soon(self) -> str | None:
        for key in ("Return", "Shift_L"):  # the first takes an end, if that is asked
            time.sleep(0.5)
            if plays := [play for play in self.events("play") if play["player"] == "you"]:
                return _name(plays[-1]["bone"])
            self.desktop.keys(key)
        return None


def _name(halves: Any) -> str:
    return "-".join(sorted(map(str, halves), reverse=True))
