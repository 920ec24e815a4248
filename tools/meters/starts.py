"""Times the window's start beside the floor, which is a bare pygame-ce window that imports numpy.

A time is the median of 41 starts, taken in turn, each with saves and settings present.
Dominoes draws at once, or the watched pixel would wait for a painting that any key cuts short.
"""

import shutil
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from retrotoys.host.window import sdl
from tools.drivers.desktop import RETROTOYS, Desktop, eventually
from tools.meters import process_meters
from tools.meters.benchmarks import Row
from tools.stress.sample_folders import SAMPLES

_STARTS = 41
_FLOOR = """
import time, numpy, pygame
pygame.display.init()
window = pygame.Window("floor", (1173, 880), resizable=True, allow_high_dpi=True)
window.get_surface().fill("white")
window.flip()
time.sleep(60)
"""
_FLOOR_SETTINGS = {"SDL_FRAMEBUFFER_ACCELERATION": "0", "OPENBLAS_NUM_THREADS": "1"}


def _fill_with_saves(folder: Path) -> None:
    """Gives it a hand and a game in progress, both histories, and edited settings."""
    shutil.copytree(SAMPLES / "2", folder, dirs_exist_ok=True)
    shutil.copytree(SAMPLES / "3", folder, dirs_exist_ok=True)
    shutil.copy(SAMPLES / "1" / "settings.toml", folder)


def starting(_: Desktop) -> Iterator[Row]:
    """Each key is pressed as soon as there is a picture, and timed until the picture answers."""
    starts = {
        "Dominoes `*`": (("dominoes", "--no-show", "--drawing", "instant"), "Tab"),
        "Cribbage": (("cribbage",), "Tab"),  # A letter would only hurry the title's drawing.
        "the launcher": ((), "Right"),
    }
    middle, window = (960, 540, 1, 1), (374, 100, 1173, 880)
    with Desktop((1920, 1080)) as bare, tempfile.TemporaryDirectory() as name:
        env = bare.env | sdl.SETTINGS | _FLOOR_SETTINGS
        saves, data = Path(name, "saves"), Path(name, "data")
        _fill_with_saves(saves)
        data.mkdir()
        for words, _key in starts.values():  # Only the first start converts the samples.
            bare.start(*RETROTOYS, *words, "--data-dir", saves, env=env)
            process_meters.wait_for_pixels(bare, window, any)
            time.sleep(1)
            bare.end_last()

        @contextmanager
        def started(*command: str) -> Iterator[float]:
            eventually(lambda: not any(process_meters.pixels(bare, window)), "an empty screen")
            shutil.rmtree(data)
            shutil.copytree(saves, data)
            began = time.perf_counter()
            bare.start(*command, env=env)
            yield began
            bare.end_last()

        answers, floor, times = {}, [], {name: list[float]() for name in starts}
        for name, (words, key) in starts.items():
            with started(*RETROTOYS, *words, "--data-dir", data):
                answers[name] = process_meters.first_pixel_to_answer(bare, window, key)
        for _start in range(_STARTS):
            with started(sys.executable, "-c", _FLOOR) as began:
                process_meters.wait_for_pixels(bare, middle, any)
                floor.append(1000 * (time.perf_counter() - began))
            for name, (words, key) in starts.items():
                pixel, unanswered = answers[name]
                with started(*RETROTOYS, *words, "--data-dir", data) as began:
                    process_meters.wait_for_pixels(bare, pixel, unanswered.__eq__)
                    process_meters.tap(bare, key)
                    process_meters.wait_for_pixels(bare, pixel, unanswered.__ne__)
                    times[name].append(1000 * (time.perf_counter() - began))
    for name, figures in times.items():
        measure = f"start of {name} to the first answered key, ms"
        yield Row(measure, median(figures), median(floor), "floor", 1.35)
