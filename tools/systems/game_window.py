"""Dominoes in a window, played by real keys and clicks, and read from its pixels."""

import json
import re
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from tools.drivers.desktop import Desktop, eventually
from tools.drivers.foreign import Failure, expect
from tools.drivers.pulse import RATE, Ear
from tools.drivers.screen_reader import text_of
from tools.meters.sound_analysis import pitch

FIRST_QUESTION = "ENTER=PLAIN DRAW"
_WRONG_KEY_HERTZ = 110
_SECONDS = 60


class GameWindow:
    """Use it in a `with`, which closes the window as its user would."""

    def __init__(self, desktop: Desktop, folder: Path, start: Callable[..., object]) -> None:
        """`start` starts the game, with the further words that it is given."""
        self.desktop = desktop
        self._picture, self._log = folder / "failure.png", folder / "window.log"
        self._log.write_bytes(b"")
        start("--log", self._log)
        eventually(self._is_open, "the window", _SECONDS)  # under qemu it starts slowly
        self._window = desktop.window("Dominoes")

    def __enter__(self) -> "GameWindow":
        return self

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        if isinstance(error, TimeoutError | Failure):
            self.desktop.screenshot().save(self._picture)
            raise Failure(f"{error}; the screen is in {self._picture}:\n{self.text()}")
        if error is None:
            self.desktop.keys("alt+F4")
            eventually(lambda: not self._is_open(), "the window to close")

    def _is_open(self) -> bool:
        return bool(self.desktop.run("xdotool", "search", "--name", "Dominoes"))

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

    def leads_a_bone(self) -> None:
        """From the first question of `--seed 1`, whose hand has the 6-5."""
        self.presses("Return", until="YOUR LEAD")
        self.desktop.keys("6", "5")
        expect(self.bone_played() == [6, 5], "a bone is played by keys")

    def hears_a_wrong_key(self, ear: Ear) -> None:
        self.shows(FIRST_QUESTION)
        time.sleep(2)  # for the greeting to end
        first = len(ear)
        self.desktop.keys("x")
        beep = np.trim_zeros(ear.hear_out(first))
        hertz = pitch(beep[RATE // 100 : -RATE // 100], RATE)
        expect(abs(hertz - _WRONG_KEY_HERTZ) < 2, "a wrong key beeps at its pitch")

    def tries_f11_and_f12(self, data_folder: Path) -> None:
        """At the first question."""

        def is_full() -> bool:
            return self.desktop.area(self._window)[2:] == self.desktop.size

        def saved_text() -> str:
            try:
                with Image.open(data_folder / "screen001.png") as picture:
                    return text_of(picture)
            except OSError:  # it is not all written yet
                return ""

        self.desktop.keys("F11")
        eventually(is_full, "F11 to fill the screen")
        self.shows(FIRST_QUESTION)
        self.desktop.keys("F12")
        expect(FIRST_QUESTION in eventually(saved_text, "a screenshot"), "F12 saves the picture")
        self.desktop.keys("F11")
        eventually(lambda: not is_full(), "F11 to bring the window back")
        print("  F11 fills the screen, and brings the window back", flush=True)
