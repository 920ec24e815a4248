"""Measures play in a terminal, beside DOSBox and our window: python -m tools.terminal_bench

It needs what tools.bench does, with tmux and xterm, and an otherwise idle machine.
"""

import sys
import tempfile
import time
from collections.abc import Iterator
from itertools import pairwise
from statistics import median

from tools.drivers.desktop import RETROTOYS, Desktop
from tools.drivers.terminal_player import dominoes_moves, logged, press_until
from tools.drivers.tmux import Tmux
from tools.meters import process_meters
from tools.meters.benchmarks import HEADING, Row, in_dosbox, in_window
from tools.meters.process_meters import key_to_pixel

_PRESSES, _IDLE_SECONDS = 96, 10
_XTERM = ("xterm", "-u8", "-fn", "fixed", "-b", 0, "-geometry", "80x25", "-T", "terminal", "-e")
# Each game, the key that leads to a prompt that waits, and that prompt.
_WAITING = (("dominoes", "Enter", "YOUR (BONE|LEAD)"), ("cribbage", "p", "HOW MANY PLAYERS"))
_SEEDED = ("--seed", 1, "--no-show")


def answering(desktop: Desktop) -> Iterator[Row]:
    """From the X server's key to its pixel, so that xterm's own time counts."""
    with in_dosbox(desktop) as (_, cell):
        theirs = median(key_to_pixel(desktop, "a", cell) for _ in range(_PRESSES))
    with tempfile.TemporaryDirectory() as data:
        command = (*RETROTOYS, "dominoes", "--terminal", *_SEEDED, "--data-dir", data)
        env = desktop.env | {"LC_ALL": "C.UTF-8", "COLORTERM": "truecolor"}
        with in_window(desktop, "terminal", *_XTERM, *command, env=env) as xterm:
            time.sleep(2)
            legend = process_meters.where_it_changes(desktop, xterm.area, "F1")
            ours = median(key_to_pixel(desktop, "F1", legend) for _ in range(_PRESSES))
            desktop.keys("ctrl+c")
            time.sleep(1)  # it saves as it ends
    yield Row("F1 in Dominoes to its pixel in xterm, median, ms", ours, theirs, "DOSBox", 1 / 6)


def idling(desktop: Desktop) -> Iterator[Row]:
    with in_dosbox(desktop) as (dosbox, _):
        their_cpu = process_meters.cpu_percent(dosbox.pid, _IDLE_SECONDS)
    for game, key, prompt in _WAITING:
        name = game.capitalize()
        with Tmux(80, 24) as tmux:
            tmux.start(game, *_SEEDED)
            time.sleep(2)
            press_until(tmux, key, prompt)
            before = len(tmux.sent)
            cpu = process_meters.cpu_percent(tmux.pid, _IDLE_SECONDS)
            rate = (len(tmux.sent) - before) / _IDLE_SECONDS
            memory = process_meters.megabytes(tmux.pid, peak=True)
        with tempfile.TemporaryDirectory() as data:
            command = (*RETROTOYS, game, *_SEEDED, "--data-dir", data)
            with in_window(desktop, name, *command) as window:
                desktop.keys("Return" if key == "Enter" else key)
                time.sleep(2)
                windows = process_meters.megabytes(window.pid, peak=True)
        yield Row(f"CPU at a {name} prompt, %", cpu, their_cpu, "DOSBox", 1 / 10)
        yield Row(f"sent at a {name} prompt, bytes a second", rate, 300, "the aim", 1)
        yield Row(f"peak memory in {name}, MB", memory, windows, "our window", 1)


def moving(_: Desktop) -> Iterator[Row]:
    """All that is sent from one of your turns to the next, shared among the moves in between.

    The clock and the cycling name run whether or not anybody moves, so their share is taken off.
    """
    with Tmux(80, 24) as tmux:
        tmux.start("dominoes", *_SEEDED, "--log", tmux.folder / "log")
        tmux.until("WHICH GAME")
        press_until(tmux, "Enter", "YOUR (BONE|LEAD)")
        time.sleep(1)
        before = len(tmux.sent)
        time.sleep(_IDLE_SECONDS)
        ticking = (len(tmux.sent) - before) / _IDLE_SECONDS
        marks = [
            (len(tmux.sent) - ticking * time.monotonic(), len(logged(tmux, "play", "draw")))
            for _ in dominoes_moves(tmux)
        ]
    sizes = [(sent - before) / (moves - made) for (before, made), (sent, moves) in pairwise(marks)]
    yield Row("a Dominoes move, median, kB", median(sizes) / 1000, 2, "the aim", 1)
    yield Row("a Dominoes move, the most in a hand, kB", max(sizes) / 1000, 2, "the aim", 1)


def main() -> int:
    print(HEADING)
    missed = False
    with Desktop((1920, 1080), window_manager=True) as desktop:
        for row in (row for part in (answering, idling, moving) for row in part(desktop)):
            print(row, flush=True)
            missed |= not row.met
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
