"""Closes tabs in mid-game, and checks what is stored: python -m tools.web_tabs [TABS [SEED]]

Each tab plays fast in Chromium, and is closed at a random moment. It notes every screen as it shows
it, and each move on those screens must then be in the browser's storage, in files that load.
Build the page first, with python -m tools.web.
"""

import json
import random
import re
import sys
import tempfile
from contextlib import closing

from playwright.sync_api import BrowserContext, Page, sync_playwright

from retrotoys.app import saves_zip
from tools.building.site.site import SITE
from tools.drivers.browser import storage
from tools.drivers.browser.browsers import how_to_launch
from tools.drivers.browser.player import Player, zipped
from tools.drivers.browser.server import serving

# localStorage is written at once, and outlives the tab.
_NOTE_SCREENS = """addEventListener("DOMContentLoaded", () => {
  const text = document.getElementById("screen-text");
  const note = () => localStorage.setItem(localStorage.length, text.textContent);
  new MutationObserver(note).observe(text, { childList: true });
})"""
_TAKE_SCREENS = """() => {
  const screens = Object.values(localStorage);
  localStorage.clear();
  return screens;
}"""
_GRID_COLUMNS, _GRID_ROWS = 43, 20


def _cribbage(player: Player, chance: random.Random) -> None:
    player.until("FIRST CARD").choose(" ").until("WHICH SQUARE")
    for square in chance.sample("ABCDEFGHIJKLMNOP", chance.randint(1, 12)):
        player.page.wait_for_timeout(chance.uniform(0, 100))
        player.choose(square)
    player.page.wait_for_timeout(chance.uniform(0, 10))


def _dominoes(player: Player, chance: random.Random) -> None:
    player.until("F2=DEMO").choose("F2").until("SET THE")
    player.page.wait_for_timeout(chance.uniform(0, 800))


def _check_cribbage(screens: list[str], files: dict[str, bytes]) -> int:
    grids = (
        "".join(row[:_GRID_COLUMNS] for row in screen.splitlines()[:_GRID_ROWS])
        for screen in screens
    )
    shown = max(len(re.findall("[♠♥♦♣]", grid)) for grid in grids)
    assert len(storage.squares_taken(files)) >= shown, "a card that was shown is not stored"
    return shown


def _check_dominoes(screens: list[str], files: dict[str, bytes]) -> int:
    shown = set(re.findall(r"SET THE (\d)-(\d)", "".join(screens)))
    ledger = json.loads(files["DOMINOES.SCR"])
    if ledger["hands_begun"] > 1 or not ledger["hand_open"]:
        return 0  # The whole hand has been counted, so its moves are no longer in the files.
    played = storage.bones_played(files)
    assert all(set(bone) in played for bone in shown), "a bone that was shown is not stored"
    return len(shown)


_GAMES = (("cribbage", _cribbage, _check_cribbage), ("dominoes", _dominoes, _check_dominoes))


def _one_tab(
    browser: BrowserContext, witness: Page, site: str, number: int, chance: random.Random
) -> int:
    """Returns how many moves the tab had shown."""
    game, play, check = _GAMES[number % len(_GAMES)]
    storage.replace_stored(witness, storage.QUICK_DOMINOES)
    with closing(browser.new_page()) as page:
        page.add_init_script(_NOTE_SCREENS)
        address = f"{site}?game={game}&quick&switches=M*&seed={chance.randrange(10**6)}"
        play(Player(page).open(address), chance)
    files = storage.stored(witness)
    saves_zip.unpack(zipped(files))
    return check(witness.evaluate(_TAKE_SCREENS), files)


def run(tabs: int, seed: int) -> int:
    """Returns how many moves were shown in all."""
    chance = random.Random(seed)
    with serving(SITE) as site, tempfile.TemporaryDirectory() as profile, sync_playwright() as tool:
        how = how_to_launch()
        with closing(tool.chromium.launch_persistent_context(profile, **how)) as browser:
            witness = storage.visit_quietly(browser.new_page(), site)
            return sum(_one_tab(browser, witness, site, number, chance) for number in range(tabs))


def main(tabs: int = 100, seed: int = 1987) -> None:
    print(f"{tabs} tabs were closed after showing {run(tabs, seed)} moves: nothing was lost")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:3]))
