"""Starts a bundle as a user without Python would, and watches the screen."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from PIL import Image, ImageGrab

from tools.building.asset_scripts import SCRIPTS
from tools.drivers.foreign import Failure, require

_CARD = Path(__file__).with_name("colour_card.py")
_PIXELS = 50_000  # far fewer than any window has
_SECONDS = 60

Environment = dict[str, str]
Camera = Callable[[], Image.Image]


def try_out(program: Path, folder: Path) -> None:
    """Raises Failure unless the games run, and a window draws. It may write in the folder."""
    with _screen() as (env, camera):
        # A library that the bundle lacks must not be found among the builder's.
        env = {
            k: v for k, v in env.items() if not k.startswith(("PYTHON", "LD_", "DYLD_", "WINEPA"))
        }
        env["PATH"] = str(Path(env["SYSTEMROOT"], "System32")) if os.name == "nt" else ""
        _run_scripts(program, folder, env)
        command = [program, "run", _CARD, "S", "--data-dir", folder]
        with subprocess.Popen(command, env=env, stdin=subprocess.DEVNULL) as process:
            try:
                watch(camera, lambda: process.poll() is None)
            finally:
                process.kill()


def watch(camera: Camera, is_running: Callable[[], bool], seconds: float = _SECONDS) -> None:
    """Each colour must both come and go, which no wallpaper does."""
    counts, give_up = [_green_and_magenta(camera())], time.monotonic() + seconds
    while np.ptp(counts, axis=0).min() < _PIXELS:
        if not is_running():
            raise Failure("the bundle ended before it had drawn")
        if time.monotonic() > give_up:
            raise Failure(f"the bundle drew nothing in {seconds} s")
        time.sleep(0.1)
        counts.append(_green_and_magenta(camera()))


def _green_and_magenta(screenshot: Image.Image) -> tuple[int, int]:
    """Loosely, since a Mac's screenshot is in its monitor's own colours."""
    red, green, blue = np.asarray(screenshot.convert("RGB"), np.int16).transpose(2, 0, 1)
    greens, magentas = green - np.maximum(red, blue), np.minimum(red, blue) - green
    return int((greens > 60).sum()), int((magentas > 60).sum())


def _run_scripts(program: Path, folder: Path, env: Environment) -> None:
    if os.name == "nt":
        program = program.with_name("retrotoys-console.exe")
    for words, script in (SCRIPTS | {("run", str(_CARD)): ""}).items():
        command = [program, *words, "--script", "-"]
        ended = subprocess.run(
            command, input=script.encode(), env=env, cwd=folder, timeout=_SECONDS
        )
        if ended.returncode:
            raise Failure(f"the bundle fails at `retrotoys {' '.join(words)}`")


@contextmanager
def _screen() -> Iterator[tuple[Environment, Camera]]:
    if sys.platform != "linux":
        yield dict(os.environ), ImageGrab.grab
        return
    from tools.drivers.desktop import Desktop

    require(Xvfb="xvfb")
    with Desktop() as desktop:
        yield desktop.env, desktop.screenshot
