"""Measures the page beside js-dos, Pyodide and 1.2.0: python -m tools.web_bench [PART...]

It needs Chromium, npm, nasm, git and an otherwise idle machine. Each part takes a minute or two.
Build the page first, with python -m tools.web.

A first visit is made in a new profile, over a line of 10 Mbit/s on which each request waits 20 ms.
The pages take turns, each time is a median, and the first round only warms the caches.
"""

import argparse
import shutil
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from statistics import median

from playwright.sync_api import BrowserContext, Page, sync_playwright

from tools.building.site.site import SITE
from tools.drivers.browser import storage
from tools.drivers.browser.browsers import DESKTOP, how_to_launch
from tools.drivers.browser.player import Player
from tools.drivers.browser.server import serving
from tools.meters import page_meters, peers
from tools.meters.benchmarks import HEADING, Row

_PRESSES, _STARTS, _IDLE_SECONDS, _REVIEW_SECONDS = 32, 11, 6, 8
_VISITS, _BITS_A_SECOND, _DELAY = 3, 10e6, 0.02
_SETTLING_SECONDS = 2
_FIRST_CELL, _LEGEND, _GRID = [0, 0, 0.01, 0.01], [0, 0.88, 0.2, 0.04], [0.1, 0.1, 0.45, 0.6]
# The DOS program shows a yellow block when it is ready.
_JS_DOS_IS_READY = """() => {
  const canvas = document.querySelector("canvas");
  const dot = canvas?.getContext("2d")?.getImageData(2, canvas.height * 0.06, 1, 1).data;
  return dot && dot[0] > 200 && dot[1] > 200 && dot[2] < 100;
}"""


class Bench:
    """One Chromium with a profile on the disk, and a server for all three pages."""

    def __init__(self, context: BrowserContext, pages: Path, address: str) -> None:
        self.context, self.address, self.site = context, address, f"{address}ours/"
        self.pages = pages

    def add(self, name: str, make: Callable[[Path], None]) -> None:
        if not (self.pages / name).exists():
            make(self.pages / name)

    @contextmanager
    def first_visit(self, name: str) -> Iterator[tuple[Page, list[int]]]:
        assert self.context.browser
        line = page_meters.slow_line(self.pages, _BITS_A_SECOND, _DELAY)
        with line as (address, sizes), closing(self.context.browser.new_context(**DESKTOP)) as new:
            (page := new.new_page()).add_init_script(page_meters.TIME_THE_START)
            page.goto(f"{address}{name}", wait_until="commit")
            yield page, sizes

    def cpu_percent(self, only: str = "") -> float:
        assert self.context.browser
        time.sleep(_SETTLING_SECONDS)
        return page_meters.cpu_percent(self.context.browser, _IDLE_SECONDS, only)

    @contextmanager
    def page(self, script: str = "") -> Iterator[Page]:
        with closing(self.context.new_page()) as page:
            page.add_init_script(script)
            yield page

    @contextmanager
    def ours(self, query: str, script: str, files: dict[str, bytes]) -> Iterator[Player]:
        with self.page(script) as page:
            storage.replace_stored(storage.visit_quietly(page, self.site), files)
            yield Player(page).open(f"{self.site}?{query}")


def showing(bench: Bench) -> Iterator[Row]:
    bench.add("js-dos", peers.js_dos)
    times: dict[str, list[float]] = {"ours/": [], "js-dos/": []}
    for name in [*times] * (1 + 3 * _VISITS):
        with bench.first_visit(name) as (page, _):
            times[name].append(page.evaluate("() => shown"))
    ours, theirs = (median(each[1:]) for each in times.values())
    yield Row("first visit, to the front page, ms", ours, theirs, "js-dos", 1 / 2)


def arriving(bench: Bench) -> Iterator[Row]:
    bench.add("old", peers.old_release)
    times: dict[str, list[float]] = {"ours/": [], "old/": []}
    sent: dict[str, list[float]] = {name: [] for name in times}
    for name in [*times] * (1 + _VISITS):
        with bench.first_visit(name) as (page, sizes):
            times[name].append(page.evaluate("() => answered"))
            sent[name].append(sum(sizes) / 1e6)
    ours, old = (median(each[1:]) for each in times.values())
    yield Row("first visit, to the first answer, ms", ours, old, "1.2.0", 0.75)
    yield Row("sent by then, MB", median(sent["ours/"][1:]), 7.5, "the limit", 1)


def returning(bench: Bench) -> Iterator[Row]:
    bench.add("bare", peers.bare_pyodide)
    times: dict[str, list[float]] = {"ours/": [], "bare/": []}
    for name in [*times] * (1 + _STARTS):
        with bench.page(page_meters.TIME_THE_START) as page:
            page.goto(bench.address + name)
            times[name].append(page.evaluate("() => answered"))
            if name == "ours/":
                page.evaluate("() => navigator.serviceWorker.ready")
    ours, bare = (median(each[1:]) for each in times.values())
    yield Row("second visit, to the first answer, ms", ours, bare, "bare Pyodide", 1.25)


def _presses(page: Page, keys: list[str], part: list[float], pause: float) -> float:
    times = []
    for number, key in enumerate(keys):
        time.sleep(pause + number % 7 / 400)  # The keys must not keep step with a frame rate.
        times.append(page_meters.key_to_canvas(page, key, part))
    return median(times)


def playing(bench: Bench) -> Iterator[Row]:
    bench.add("js-dos", peers.js_dos)
    with bench.page(page_meters.WATCH_CANVAS) as page:
        page.goto(f"{bench.address}js-dos/")
        page.wait_for_function(_JS_DOS_IS_READY)
        their_time = _presses(page, ["a"] * _PRESSES, _FIRST_CELL, 0.05)
        their_cpu = bench.cpu_percent()
    with bench.ours("switches=*", "", {}) as player:
        player.until("OTHER RULES")
        yield Row("CPU at the launcher, %", bench.cpu_percent(), their_cpu, "js-dos", 1 / 5)
    with bench.ours("game=cribbage&quick&deal=1", page_meters.WATCH_CANVAS, {}) as player:
        player.until("FIRST CARD").choose(" ").until("WHICH SQUARE")
        placing = _presses(player.page, list("abcdefghijklmno"), _GRID, 0.4)
        yield Row("placing a card, stored and drawn, ms", placing, their_time, "js-dos", 1 / 3)
    with bench.ours("game=dominoes&switches=*", page_meters.WATCH_CANVAS, {}) as player:
        player.until("F1=MUTE")
        cpu = bench.cpu_percent()
        yield Row("CPU at a Dominoes prompt, %", cpu, their_cpu, "js-dos", 1 / 5)
        muting = _presses(player.page, ["F1"] * _PRESSES, _LEGEND, 0.05)
        yield Row("F1 in Dominoes, stored and drawn, ms", muting, their_time, "js-dos", 1 / 3)
        page_meters.set_hidden(player.page, True)
        cpu = bench.cpu_percent(only="renderer")
        yield Row("CPU of a hidden tab's own process, %", cpu, their_cpu, "js-dos", 1 / 100)


def _think_at_dominoes(player: Player) -> None:
    """Has the expert give a hint and play a hand, and then opens the review."""
    player.until("Your").choose("F4")
    while not player.wait(lambda: "NEXT HAND" in player.text, 1):
        if player.any_play:
            player.choose(player.any_play)
    player.choose("F6").page.wait_for_timeout(_REVIEW_SECONDS * 1000)


def _think_at_cribbage(player: Player) -> None:
    """Has the computer give a hint, play a game, work out par and judge each card."""
    player.until("FIRST CARD").choose(" ").until("WHICH SQUARE").choose("F4")
    player.until("Ask again").choose("F4").page.wait_for_timeout(1000)
    while not player.wait(lambda: "R" in player.offered, 0.5):
        if player.any_play:
            player.choose(player.any_play)
    player.choose("R").page.wait_for_timeout(_REVIEW_SECONDS * 500)
    player.choose("C").page.wait_for_timeout(_REVIEW_SECONDS * 500)


def thinking(bench: Bench) -> Iterator[Row]:
    files = {**storage.QUICK_DOMINOES, "SETTINGS.TOML": b'level = "expert"\n'}
    for game, think in (("dominoes", _think_at_dominoes), ("cribbage", _think_at_cribbage)):
        query = f"game={game}&quick&seed=1&switches=M*"
        with bench.ours(query, page_meters.PING_WORKER, files) as player:
            think(player)
            longest = max(player.page.evaluate("() => delays"))
        yield Row(f"longest wait of a key in {game}, ms", longest, 50, "the limit", 1)


PARTS = {part.__name__: part for part in (showing, arriving, returning, playing, thinking)}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    names = parser.parse_args().parts or list(PARTS)
    if unknown := set(names) - set(PARTS):
        parser.error(f"no part is called {min(unknown)!r}")
    if not SITE.exists():
        parser.error("there is no page yet; run: python -m tools.web")
    missed = False
    with tempfile.TemporaryDirectory() as name, sync_playwright() as tool:
        pages, how = Path(name, "pages"), how_to_launch() | DESKTOP
        shutil.copytree(SITE, pages / "ours")
        context = tool.chromium.launch_persistent_context(Path(name, "profile"), **how)
        with closing(context), serving(pages) as address:
            print(HEADING)
            for row in (
                row for part in names for row in PARTS[part](Bench(context, pages, address))
            ):
                print(row, flush=True)
                missed |= not row.met
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
