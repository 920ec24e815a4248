"""Native Wayland, under sway."""

import subprocess
import time
from pathlib import Path

import numpy as np

from tools.drivers import screen_reader
from tools.drivers.desktop import RETROTOYS, eventually
from tools.drivers.foreign import Failure, require
from tools.drivers.sway import Sway

# At this size each dot is a whole number of pixels, but not of pairs of them.
_OUTPUT = (2816, 1540)
_STRIPES = """
async def main(pc):
    pc.screen("320x200")
    for y in range(0, 200, 2):
        pc.line(0, y, 319, y, 3)
    await pc.key()
"""
_PIXELS_A_LINE = 7


def check(folder: Path) -> None:
    require(sway="sway", wtype="wtype", grim="grim", Xwayland="xwayland")
    _the_kiosk_fills_the_output_and_takes_keys()
    _full_screen_comes_and_goes()
    _it_is_sharp_at_scale_2()
    _without_egl_it_says_so()


def _start(sway: Sway, *words: object, **env: str) -> subprocess.Popen[str]:
    command = (*RETROTOYS, *words, "--data-dir", sway.folder / "data")
    return sway.start(*command, env=sway.env | env, stderr=subprocess.PIPE, text=True)


def _wait_for_window(sway: Sway, *, fullscreen: bool) -> None:
    def is_there() -> bool:
        window = sway.window()
        return window is not None and bool(window["fullscreen_mode"]) == fullscreen

    eventually(is_there, "full screen" if fullscreen else "a window")
    if (window := sway.window()) and window["shell"] != "xdg_shell":
        raise Failure("the window is Xwayland's")


def _the_kiosk_fills_the_output_and_takes_keys() -> None:
    with Sway((1920, 1080)) as sway:
        _start(sway, "dominoes", "--kiosk", "--no-show")
        _wait_for_window(sway, fullscreen=True)
        sway.keys("space")
        eventually(lambda: "PLAIN DRAW" in screen_reader.text_of(sway.screenshot()), "a question")
        sway.run("swaymsg", "fullscreen", "disable")
        _wait_for_window(sway, fullscreen=True)
    print("  the kiosk fills the output, stays so, and takes keys", flush=True)


def _full_screen_comes_and_goes() -> None:
    with Sway((1920, 1080)) as sway:
        _start(sway, "--fullscreen")
        _wait_for_window(sway, fullscreen=True)
        sway.keys("F11")
        _wait_for_window(sway, fullscreen=False)
        time.sleep(1)
        sway.run("swaymsg", "fullscreen", "enable")
        time.sleep(1)
        sway.keys("F11")
        _wait_for_window(sway, fullscreen=False)
    print("  F11 leaves full screen, whoever has entered it", flush=True)


def _it_is_sharp_at_scale_2() -> None:
    def has_even_stripes() -> bool:
        column = screen_reader.pixels_of(sway.screenshot())[:, _OUTPUT[0] // 2]
        edges = np.flatnonzero(column[1:] != column[:-1])
        return len(edges) == 200 and set(np.diff(edges)) == {_PIXELS_A_LINE}

    with Sway(_OUTPUT, scale=2, xwayland=True) as sway:
        (toy := sway.folder / "stripes.py").write_text(_STRIPES)
        _start(sway, "run", toy, "--fullscreen")
        _wait_for_window(sway, fullscreen=True)
        eventually(has_even_stripes, f"every line to be {_PIXELS_A_LINE} pixels high")
    print("  at scale 2 it passes over Xwayland, and is sharp to the pixel", flush=True)


def _without_egl_it_says_so() -> None:
    with Sway((1280, 1024)) as sway:
        game = _start(sway, __EGL_VENDOR_LIBRARY_FILENAMES=str(sway.folder / "none.json"))
        told = game.communicate(timeout=30)[1]
    if game.returncode != 1 or "EGL" not in told:
        raise Failure(f"with no EGL it ended with status {game.returncode} and said {told!r}")
    print("  with no EGL it says so")
