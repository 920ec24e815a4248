"""Times every screen and action, in each front end: python -m tools.walk_bench [PART...]

It needs what `bench` needs, and for the page what `web_bench` needs. A part takes two minutes.

The explorer of `tools.walking` plays every program by its choices, in both faces, in colour and in
mono. It does so in an empty folder and in a household's, which has twelve players with ten years of
daily games each. The seed is new at each run. Each walk has a fresh process, and a real front end:
a window under Xvfb, or a pseudo-terminal. The pauses between choices are skipped.

A choice is timed until the first change has gone to the X server or the terminal or, in a script,
until the next line could be read. Work that the toy does in slices before any change counts too.
That is measured inside the process, and DOSBox from outside. So the window's figure has added to it
all the time that a toy which changes one cell takes from outside. An action's time is the median of
its takes. Where that is far above its CPU time, it has waited for the disk, or the machine is busy.

The page is walked in real time in headless Chromium, from the launcher and from each game, and a
choice is timed from its message to the worker until the page is given the first change.

`idle` groups the screens that wait by what wakes the host there: the video mode, a blink, a tick
and a highlight. It runs the real loop on the first of each group, 30 s after the last sound. That
leaves out Cribbage's shuffle, which buzzes until a key is pressed.
"""

import argparse
import compileall
import math
import os
import random
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from statistics import median, quantiles
from typing import NamedTuple, TypeVar

import retrotoys
from retrotoys.pc.settings import FOR_SCRIPTS, Settings
from tools.drivers.desktop import RETROTOYS, Desktop
from tools.drivers.pulse import Pulse
from tools.meters.benchmarks import HEADING, Row, in_dosbox, in_window
from tools.meters.long_histories import with_a_household
from tools.meters.process_meters import cpu_percent, key_to_pixel
from tools.meters.timed_walk import TimedWalk, Timing, bare_blinking_percent
from tools.stress.fumbling import TOYS
from tools.walking.screen import Start
from tools.walking.walk import starts

T = TypeVar("T")

_PRESSES, _STEPS, _SLOWEST, _IDLE_SECONDS = 96, 100, 5, 10
_ONE_CELL = """
async def main(pc):
    for step in range(1000):
        pc.write(1, 1, "X", 0x70 if step % 2 else 0x07)
        await pc.key()
"""


class Bench(NamedTuple):
    desktop: Desktop
    folders: dict[str, Path]
    seed: int


def _in_fresh_process(work: Callable[[], T]) -> T:
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(work).result()


def _take_a_terminal() -> None:
    """Puts this process on a pseudo-terminal, whose output is thrown away."""
    import termios

    far_end, near_end = os.openpty()
    termios.tcsetwinsize(near_end, (25, 80))
    subprocess.Popen(["cat"], stdin=far_end, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    for stream in (0, 1):
        os.dup2(near_end, stream)
    sys.stdin = os.fdopen(0)
    os.environ["TERM"] = "xterm-256color"


def _timings(start: Start, front_end: str, folder: Path) -> list[Timing]:
    if front_end == "terminal":
        _take_a_terminal()
    with closing(TimedWalk(start, front_end, folder)) as walk:
        for _ in walk.screens(_STEPS):
            pass
    if errors := [fault.how for fault in walk.faults if fault.rule == "no exception"]:
        raise RuntimeError(errors[0])
    return walk.timings


def _starts(bench: Bench, front_end: str) -> list[Start]:
    drawing = FOR_SCRIPTS["drawing"] if front_end == "script" else Settings().drawing
    wanted = [start for start in starts(TOYS) if start.display != "text"]
    return [
        start._replace(seed=bench.seed + 100 * number, drawing=drawing)
        for number, start in enumerate(wanted)
    ]


def _percentile(times: list[float]) -> float:
    return quantiles(times, n=20)[-1]


def _details(timings: list[Timing]) -> Iterator[str]:
    """The same percentile in CPU time, and the slowest actions."""
    has_cpu = not math.isnan(timings[0].cpu_ms)
    if has_cpu:
        cpu_ms = _percentile([timing.cpu_ms for timing in timings])
        yield f"| ... its CPU time | {cpu_ms:.2f} | | | |"
    takes = defaultdict(list)
    for timing in timings:
        takes[timing.action].append(timing)
    medians = [
        (median(one.ms for one in all_), median(one.cpu_ms for one in all_), action, len(all_))
        for action, all_ in takes.items()
    ]
    for ms, cpu_ms, action, count in sorted(medians, reverse=True)[:_SLOWEST]:
        beside = f"{cpu_ms:.1f} (its CPU)" if has_cpu else ""
        yield f"| ... {action}, taken {count} | {ms:.1f} | {beside} | | |"


def _walked(bench: Bench, front_end: str) -> Iterator[tuple[str, list[Timing]]]:
    for name, folder in bench.folders.items():
        if front_end == "page":
            from tools.meters.page_walk import page_timings

            timings = page_timings(folder, bench.seed)
        else:
            walks = (partial(_timings, one, front_end, folder) for one in _starts(bench, front_end))
            timings = [timing for walk in walks for timing in _in_fresh_process(walk)]
        yield f"{len(timings)} choices, {front_end}, {name}, 95th percentile, ms", timings


def _from_outside(desktop: Desktop) -> float:
    """The median time from a key to a pixel, for a toy that changes one cell."""
    with tempfile.TemporaryDirectory() as folder:
        (toy := Path(folder, "cell.py")).write_text(_ONE_CELL)
        with in_window(desktop, "cell", *RETROTOYS, "run", toy, "--data-dir", folder) as running:
            return median(key_to_pixel(desktop, "a", running.at(0, 0)) for _ in range(_PRESSES))


def window(bench: Bench) -> Iterator[Row | str]:
    with in_dosbox(bench.desktop) as (_, cell):
        theirs = _percentile([key_to_pixel(bench.desktop, "a", cell) for _ in range(_PRESSES)])
    outside = _from_outside(bench.desktop)
    yield f"| one cell from outside, which is added to each percentile, ms | {outside:.2f} | | | |"
    for measure, timings in _walked(bench, "window"):
        ours = outside + _percentile([timing.ms for timing in timings])
        yield Row(measure, ours, theirs, "DOSBox", 1 / 6)
        yield from _details(timings)


def _without_a_peer(bench: Bench, front_end: str) -> Iterator[str]:
    for measure, timings in _walked(bench, front_end):
        yield f"| {measure} | {_percentile([timing.ms for timing in timings]):.2f} | | | |"
        yield from _details(timings)


def _idling(start: Start, folder: Path, known: set[str]) -> dict[str, tuple[str, float]]:
    found = {}
    with closing(TimedWalk(start, "window", folder)) as walk:
        for screen in walk.screens(_STEPS):
            group = walk.stirring(screen)
            is_new = screen.waits and group not in {*known, *found}
            if is_new and (percent := walk.idle_percent()) is not None:
                found[group] = f"{screen.program}, {screen.name}, {group}", percent
    return found


def idle(bench: Bench) -> Iterator[Row | str]:
    with in_dosbox(bench.desktop) as (dosbox, _):
        theirs = cpu_percent(dosbox.pid, _IDLE_SECONDS)
    floor = _in_fresh_process(bare_blinking_percent)
    yield f"| CPU of SDL alone, waking for each blink of a cursor, % | {floor:.3g} | | | |"
    known: set[str] = set()
    for start in _starts(bench, "window"):
        found = _in_fresh_process(partial(_idling, start, bench.folders["a household"], known))
        known.update(found)
        for name, percent in found.values():
            yield Row(f"CPU at {name}, %", percent, theirs, "DOSBox", 1 / 20)


PARTS: dict[str, Callable[[Bench], Iterator[Row | str]]] = {
    "window": window,
    "terminal": partial(_without_a_peer, front_end="terminal"),
    "script": partial(_without_a_peer, front_end="script"),
    "page": partial(_without_a_peer, front_end="page"),
    "idle": idle,
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--seed", type=int, default=random.randrange(1_000_000))
    given = parser.parse_args()
    if unknown := set(given.parts) - set(PARTS):
        parser.error(f"no part is called {min(unknown)!r}")
    compileall.compile_dir(Path(retrotoys.__file__).parent, quiet=1)
    print(f"The seed is {given.seed}.\n\n{HEADING}", flush=True)
    missed = False
    with (
        tempfile.TemporaryDirectory() as top,
        Pulse() as pulse,
        Desktop((1920, 1080), window_manager=True) as desktop,
    ):
        folders = {"an empty folder": Path(top, "empty"), "a household": Path(top, "household")}
        folders["an empty folder"].mkdir()
        with_a_household(folders["a household"])
        desktop.env |= pulse.env | {"OPENBLAS_NUM_THREADS": "1"}
        os.environ.update(desktop.env)
        for name in given.parts or PARTS:
            for row in PARTS[name](Bench(desktop, folders, given.seed)):
                print(row, flush=True)
                missed |= isinstance(row, Row) and not row.met
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
