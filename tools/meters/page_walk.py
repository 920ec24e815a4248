"""A walk through the page in real time, by its own buttons, which times each choice."""

import random
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from tools.building.site.site import SITE
from tools.drivers.browser import storage
from tools.drivers.browser.browsers import DESKTOP, how_to_launch
from tools.drivers.browser.player import Player
from tools.drivers.browser.server import serving
from tools.meters.timed_walk import Timing
from tools.stress.sample_folders import files_in

_PROGRAMS = {"launcher": "", "dominoes": "game=dominoes&aids", "cribbage": "game=cribbage&aids"}
_SECONDS_EACH, _FIRST_LOOK_MS, _LOOK_MS = 12, 1000, 60
# This sends a choice as a button does, and times it until the page is given a change.
_TIME_CHOICES = """window.Worker = class extends Worker {
  constructor(...words) {
    super(...words);
    window.timeChoice = (key, role) => new Promise((done) => {
      const began = performance.now();
      const signal = AbortSignal.timeout(1000);
      const hear = ({ data: { update } }) =>
        (update?.band || update?.view) && done(performance.now() - began);
      this.addEventListener("message", hear, { signal });
      signal.onabort = () => done(null);
      this.postMessage({ type: "input", input: { type: "choice", key, role } });
    });
  }
};"""
_LABEL = """(key) => {
  const button = [...document.querySelectorAll("[data-key]")].find((it) => it.dataset.key === key);
  return button?.ariaLabel ?? button?.textContent ?? key;
}"""


def page_timings(folder: Path, seed: int) -> list[Timing]:
    with (
        sync_playwright() as tool,
        closing(tool.chromium.launch(**how_to_launch())) as browser,
        serving(SITE) as address,
    ):
        page = browser.new_page(**DESKTOP)
        page.add_init_script(_TIME_CHOICES)
        storage.replace_stored(storage.visit_quietly(page, address), files_in(folder))
        chance = random.Random(seed)
        return [
            Timing(f"from {program}: {label}", ms)
            for program, query in _PROGRAMS.items()
            for label, ms in _wander(page, f"{address}?{query}&switches=*&seed={seed}", chance)
        ]


def _wander(page: Page, address: str, chance: random.Random) -> Iterator[tuple[str, float]]:
    """Mostly takes the button that it has taken least, and otherwise plays on. It never quits."""
    player, taken = Player(page).open(address).look(_FIRST_LOOK_MS), Counter[str]()
    end = time.monotonic() + _SECONDS_EACH
    while time.monotonic() < end and player.look(_LOOK_MS).state == "on":
        if not (keys := [key for key in player.choices if key != "F7"]):
            continue
        key = min(keys, key=lambda key: taken[key] + chance.random())
        choice = player.choices[
            player.any_play if player.any_play and chance.random() < 0.5 else key
        ]
        taken[key] += 1
        label = "a move" if choice["role"] == "move" else page.evaluate(_LABEL, choice["key"])
        ms = page.evaluate("({ key, role }) => timeChoice(key, role)", choice)
        if ms is not None:
            yield label, ms
