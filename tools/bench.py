"""Measures retrotoys beside DOSBox and a bare window: python -m tools.bench [PART...]

It needs Linux, Xvfb, openbox, xdotool, PulseAudio, dosbox, nasm and an otherwise idle machine.

It measures from outside the process, and takes each ratio within one run. DOSBox has `machine=cga`
and 315 cycles, and runs a program that changes one cell for a key. Both have sound on, through
PulseAudio, whose own CPU is not counted.

A time is the median of 96 presses or 15 beeps. A frame is timed from the key, or the wheel's notch,
to its last row, and a click from the button's release. DOSBox keeps its small window even beside
our full screen. CPU is measured 30 s after the last sound, and the pad is SDL's virtual one.
DOSBox's own CPU lies between 2% and 5% by the machine, which decides whether the rows for Cribbage
and the pad are met. `tools.meters.starts` has the method for a start.
"""

import argparse
import compileall
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median, quantiles

import retrotoys
from retrotoys.host.window.picture.shape import shape_of
from retrotoys.pc.settings import Settings
from tools.drivers.desktop import RETROTOYS, WITH_A_PAD, Desktop, eventually
from tools.drivers.pulse import Pulse
from tools.meters import process_meters, speaker_meters
from tools.meters.benchmarks import HEADING, Row, Running, in_dosbox, in_window, scripted
from tools.meters.long_histories import (
    TEN_YEARS,
    with_a_household,
    with_daily_games,
    with_matches,
)
from tools.meters.process_meters import key_to_pixel
from tools.meters.starts import starting

_PRESSES, _BEEPS = 96, 15
_SILENCE_SECONDS, _IDLE_SECONDS = 30, 10
_FRAMES = {"CGA": 1000 / 59.92, "MDA": 1000 / 49.8}
_EVERY_CELL = """
async def main(pc):
    for step in range(1, 1000):
        for row in range(1, 26):
            line = "".join(chr(33 + (step + row + n) % 90) for n in range(80))
            pc.write(row, 1, line, 0x1E if step % 2 else 0x4B)
        await pc.key()
"""


@contextmanager
def _ours(
    desktop: Desktop, *words: object, program: tuple[str, ...] = RETROTOYS, **popen: object
) -> Iterator[Running]:
    with tempfile.TemporaryDirectory() as data:
        command = (*program, *words, "--seed", 1, "--data-dir", data)
        with in_window(desktop, "Dominoes|Cribbage|cells", *command, **popen) as running:
            yield running


def _placing_cards(desktop: Desktop, *, by_click: bool) -> Iterator[float]:
    """The first thing to change is the turned-up card, which gives way to the pack."""
    for _ in range(_PRESSES // 16):
        with _ours(desktop, "cribbage", "--quick") as game:
            card = game.at(182 / 320, 19.5 / 200)
            # The first key hurries the shuffle, and the second asks for the first card.
            desktop.run("xdotool", "sleep", 1, "key", "space", "sleep", 2.5, "key", "space")
            time.sleep(1)
            for number, letter in enumerate("abcdefghijklmnop"):
                square = game.at((24 + 32 * (number % 4)) / 320, (28 + 40 * (number // 4)) / 200)
                if not any(process_meters.pixels(desktop, card)):
                    raise RuntimeError("no card is turned up, so there is none to place")
                if by_click:
                    yield process_meters.click_to_pixel(desktop, square[:2], card)
                else:
                    yield key_to_pixel(desktop, letter, card)
                time.sleep(0.35)  # for the next card to be turned and asked about


def answering(desktop: Desktop) -> Iterator[Row]:
    with in_dosbox(desktop) as (_, cell):
        theirs = [key_to_pixel(desktop, "a", cell) for _ in range(_PRESSES)]
    for name, times in (
        ("F1 in Dominoes", _muting(desktop)),
        ("placing a card by key", list(_placing_cards(desktop, by_click=False))),
        ("placing a card by click", list(_placing_cards(desktop, by_click=True))),
    ):
        yield Row(f"{name}, median, ms", median(times), median(theirs), "DOSBox", 1 / 6)
        slow, their_slow = (quantiles(figures, n=20)[-1] for figures in (times, theirs))
        yield Row(f"{name}, 95th percentile, ms", slow, their_slow, "DOSBox", 1 / 6)


def idling(desktop: Desktop) -> Iterator[Row]:
    with in_dosbox(desktop) as (dosbox, _):
        their_cpu = process_meters.cpu_percent(dosbox.pid, _IDLE_SECONDS)
        their_memory = process_meters.megabytes(dosbox.pid, peak=True)
    for name, words, keys in (
        ("Dominoes", ["dominoes"], ["space", "5", "F2", *["Up"] * 9]),
        ("Cribbage", ["cribbage"], ["p", "1", "Return", "9", "Return", "space", "F2"]),
    ):
        with _ours(desktop, *words) as game:
            desktop.run("xdotool", "key", "space", "sleep", _SILENCE_SECONDS)
            cpu = process_meters.cpu_percent(game.pid, _IDLE_SECONDS)
            yield Row(f"CPU at a {name} prompt, %", cpu, their_cpu, "DOSBox", 1 / 10)
            shown = process_meters.images_sent(desktop, 3)
            desktop.run("xdotool", "windowminimize", "--sync", game.window, "sleep", 1)
            hidden = process_meters.images_sent(desktop, 3)
            yield Row(f"{name} minimised, images sent in 3 s", hidden, shown, "shown", 0)
            desktop.run("xdotool", "windowactivate", "--sync", game.window)
            desktop.keys(*keys)
            time.sleep(_IDLE_SECONDS)
            memory = process_meters.megabytes(game.pid, peak=True)
            yield Row(f"peak memory playing {name}, MB", memory, their_memory, "DOSBox", 1)
    with tempfile.TemporaryFile(buffering=0) as orders:
        orders.write(b"plug\nRight\n")
        orders.seek(0)
        with _ours(desktop, "dominoes", "--no-show", program=WITH_A_PAD, stdin=orders) as game:
            time.sleep(_SILENCE_SECONDS)
            cpu = process_meters.cpu_percent(game.pid, _IDLE_SECONDS)
    yield Row("CPU at a prompt with a pad attached, %", cpu, their_cpu, "DOSBox", 1 / 4)


def sounding(desktop: Desktop) -> Iterator[Row]:
    with Pulse() as pulse, pulse.listening() as ear:
        with speaker_meters.playing(desktop, toy=speaker_meters.BEEPER, **pulse.env):
            desktop.window("tune")
            cold, warm = [], []
            for _ in range(_BEEPS):
                desktop.keys("m")
                eventually(lambda: not pulse.streams(), "the device to be let go")
                desktop.keys("m")
                cold.append(speaker_meters.beep(desktop, ear))
                time.sleep(0.3)
                warm.append(speaker_meters.beep(desktop, ear))
        gap = max(speaker_meters.gap_in_the_show(desktop, ear, **pulse.env) for _ in range(3))
    late, soon = (median(beep.delay for beep in beeps) for beeps in (cold, warm))
    yield Row("key to sound, the device let go, ms", late, soon, "with it open", 1 + 100 / soon)
    whole, shortest = median(beep.length for beep in warm), min(beep.length for beep in cold)
    yield Row("lost from that beep, at worst, ms", max(whole - shortest, 0), whole, "all", 0.1)
    yield Row("the longest gap in the show's tune, ms", gap, 5, "the limit", 1)


def _named(measure: str, options: Sequence[str]) -> str:
    return " ".join([measure, *(f"`{word}`" for word in options)])


def _turn(desktop: Desktop, game: Running, step: int) -> float:
    """Turns the brightness a notch, up or down, which changes every pixel of the glass."""
    knob = shape_of(game.area[2:], Settings(tube=True)).controls()["brightness"]
    last_row = game.at(0.96, 24.4 / 25, tube=True)
    return process_meters.wheel_to_pixel(desktop, knob.center, step % 10 < 5, last_row)


def _every_cell(desktop: Desktop, options: Sequence[str], *, by_knob: bool) -> Iterator[float]:
    with tempfile.TemporaryDirectory() as folder:
        (toy := Path(folder, "cells.py")).write_text(_EVERY_CELL)
        with _ours(desktop, "run", toy, "--fullscreen", *options) as game:
            last_row = game.at(0.96, 24.4 / 25, tube="--tube" in options)
            for step in range(_PRESSES // 2):
                yield (
                    _turn(desktop, game, step) if by_knob else key_to_pixel(desktop, "a", last_row)
                )


def _within_a_frame(desktop: Desktop, options: Sequence[str], *, by_knob: bool = False) -> Row:
    name = _named(f"{'a knob turned' if by_knob else 'every cell'} at 1920x1080", options)
    adapter = "MDA" if "M" in options else "CGA"
    taken = median(_every_cell(desktop, options, by_knob=by_knob))
    return Row(f"{name}, ms", taken, _FRAMES[adapter], f"one {adapter} frame", 1)


def drawing(desktop: Desktop) -> Iterator[Row]:
    for options in ([], ["M"], ["--crt"], ["M", "--crt"]):
        yield _within_a_frame(desktop, options)


def _muting(desktop: Desktop, *options: str) -> list[float]:
    with _ours(desktop, "dominoes", "--no-show", *options) as game:
        time.sleep(2)
        legend = process_meters.where_it_changes(desktop, game.area, "F1")
        return [key_to_pixel(desktop, "F1", legend) for _ in range(_PRESSES)]


def _idle_together(desktop: Desktop, words: Sequence[str], *looks: str) -> list[float]:
    """The CPU of several windows at the same prompt, each with its own look."""
    with ExitStack() as stack, ThreadPoolExecutor() as pool:
        pids = []
        for look in looks:
            silent = (*words, "S", "--no-show", "--fullscreen", look)
            pids.append(stack.enter_context(_ours(desktop, *silent)).pid)
        time.sleep(3)
        return list(pool.map(lambda pid: process_meters.cpu_percent(pid, _IDLE_SECONDS), pids))


def _leaving(desktop: Desktop, look: str) -> float:
    """Milliseconds from the key that quits until the process has gone."""
    with _ours(desktop, "dominoes", "S", "--no-show", "--fullscreen", look) as game:
        began = time.perf_counter()
        desktop.keys("ctrl+c")
        os.waitid(os.P_PID, game.pid, os.WEXITED | os.WNOWAIT)
        return 1000 * (time.perf_counter() - began)


def _memory_on_the_tube(desktop: Desktop, options: Sequence[str]) -> float:
    """The peak after the show, a knob turned and saved, and a demonstration with sound."""
    with _ours(desktop, "dominoes", "--fullscreen", *options) as game:
        desktop.run("xdotool", "key", "space", "sleep", 1)
        _turn(desktop, game, 0)
        desktop.keys("space", "5", "F2", *["Up"] * 9)
        time.sleep(_IDLE_SECONDS)
        return process_meters.megabytes(game.pid, peak=True)


def tube(desktop: Desktop) -> Iterator[Row]:
    with in_dosbox(desktop) as (dosbox, cell):
        theirs = median(key_to_pixel(desktop, "a", cell) for _ in range(_PRESSES))
        their_memory = process_meters.megabytes(dosbox.pid, peak=True)
    for switches, limit in (([], 1 / 6), (["M"], 1 / 3)):
        options = [*switches, "--tube"]
        yield _within_a_frame(desktop, options)
        yield _within_a_frame(desktop, options, by_knob=True)
        key = median(_muting(desktop, "--fullscreen", *options))
        yield Row(f"{_named('F1 in Dominoes', options)}, median, ms", key, theirs, "DOSBox", limit)
        memory = _memory_on_the_tube(desktop, options)
        yield Row(f"{_named('peak memory', options)}, MB", memory, their_memory, "DOSBox", 1)
        for game in ("dominoes", "cribbage"):
            ours, crt = _idle_together(desktop, [game, *switches], "--tube", "--crt")
            name = _named(f"CPU at a {game.title()} prompt", options)
            yield Row(f"{name}, %", ours, crt, "`--crt`", 1)
    delay = median(_leaving(desktop, "--tube") - _leaving(desktop, "--crt") for _ in range(3))
    yield Row("the collapse delays the exit by, ms", delay, 1000 / 3, "the limit", 1)


def scripting(_: Desktop) -> Iterator[Row]:
    taken = median(scripted("key 5 F2\nwait 3600\n") for _ in range(3))
    yield Row("an hour of scripted demo, s", taken, 3.6, "1/1000 of it", 1)


def _first_prompt_and_move(folder: Path) -> tuple[float, float]:
    command = [*RETROTOYS, "dominoes", "*", "--seed", "1", "--script", "-", "--data-dir", folder]
    hand, start = (folder / "DOMINOES.TMP").read_bytes(), time.perf_counter()
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, bufsize=0, **pipes) as game:
        times = [start]
        for lines in (b"state\n", b"key F2\nwait 4\nstate\n"):
            game.stdin.write(lines)
            while not game.stdout.read(10_000).endswith(b"\n"):
                pass
            times.append(time.perf_counter())
    (folder / "DOMINOES.TMP").write_bytes(hand)
    return 1000 * (times[1] - times[0]), 1000 * (times[2] - times[1])


def remembering(_: Desktop) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as name:
        long, short = Path(name, "long"), Path(name, "short")
        with_matches(long, 10_000)
        with_matches(short, 1)
        runs = [[*_first_prompt_and_move(long), *_first_prompt_and_move(short)] for _ in range(41)]
    start, moves, short_start, short_moves = map(median, zip(*runs, strict=True))
    yield Row("first prompt after 10,000 matches, ms", start, short_start, "after one", 1.1)
    yield Row("three moves after 10,000 matches, ms", moves, short_moves, "after one", 1.1)
    with tempfile.TemporaryDirectory() as name:
        folders = Path(name, "ten years"), Path(name, "one day")
        for folder, days in zip(folders, (TEN_YEARS, 1), strict=True):
            with_daily_games(folder, days)
        runs = [[_cribbage_title(folder) for folder in folders] for _ in range(41)]
    start, short_start = map(median, zip(*runs, strict=True))
    yield Row("Cribbage's title after ten years of days, ms", start, short_start, "after one", 1.1)


def sharing(_: Desktop) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as name:
        folders = twelve, one = Path(name, "twelve"), Path(name, "one")
        with_a_household(twelve)
        with_daily_games(one, 1)
        for what, words, script in (
            ("Cribbage's title", ["cribbage"], "until YOUR CHOICE"),
            ("the launcher's cards", [], "key Esc\nuntil Cribbage Squares"),
        ):
            runs = [[_start(folder, script, *words) for folder in folders] for _ in range(41)]
            ours, alone = map(median, zip(*runs, strict=True))
            measure = f"{what} with twelve players of ten years, ms"
            yield Row(measure, ours, alone, "one player of one day", 1.1)
        taken = median(_opening_today(twelve) for _ in range(41))
    yield Row("Today with twelve players of ten years, ms", taken, 100, "the limit", 1)


def _opening_today(folder: Path) -> float:
    """From the key to the whole table, the first time in a run, on the last day of ten years."""
    command = [*RETROTOYS, "--script", "-", "--data-dir", folder]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as launcher:
        for lines in (b"key Esc\nclock 2036-01-02T12:00:00\nwait 3\n", b"key F2\nready\n"):
            start = time.perf_counter()
            launcher.stdin.write(lines + b"words\n")
            launcher.stdin.flush()
            words = launcher.stdout.readline()
        taken = 1000 * (time.perf_counter() - start)
    assert b"with 30 wins" in words, words
    return taken


def _cribbage_title(folder: Path) -> float:
    return _start(folder, "until YOUR CHOICE", "cribbage")


def _start(folder: Path, script: str, *words: str) -> float:
    command = [*RETROTOYS, *words, "--script", "-", "--data-dir", folder]
    start = time.perf_counter()
    subprocess.run(command, input=script, text=True, check=True)
    return 1000 * (time.perf_counter() - start)


_PARTS = (answering, idling, sounding, starting, drawing, tube, scripting, remembering, sharing)
PARTS = {part.__name__: part for part in _PARTS}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    names = parser.parse_args().parts or list(PARTS)
    if unknown := set(names) - set(PARTS):
        parser.error(f"no part is called {min(unknown)!r}")
    # As pip does when it installs; a checkout may have been told not to keep its byte code.
    compileall.compile_dir(Path(retrotoys.__file__).parent, quiet=1)
    print(HEADING)
    missed = False
    with Pulse() as pulse, Desktop((1920, 1080), window_manager=True) as desktop:
        desktop.env |= pulse.env
        for row in (row for name in names for row in PARTS[name](desktop)):
            print(row, flush=True)
            missed |= not row.met
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
