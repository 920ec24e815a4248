"""Measures another process from outside: by the X server's pixels, and by /proc."""

import random
import time
from collections.abc import Callable
from pathlib import Path
from threading import Thread

import numpy as np
from numpy.typing import NDArray
from Xlib import XK, X
from Xlib.display import Display
from Xlib.ext import record, xtest

from tools.drivers.desktop import Desktop

Patch = tuple[int, int, int, int]  # left, top, width, height

_LONGEST_WAIT = 20
_PUT_IMAGE, _SHARED_PUT_IMAGE = 72, (3, 3)


def pixels(desktop: Desktop, patch: Patch) -> bytes:
    return desktop.root.get_image(*patch, X.ZPixmap, 0xFFFFFF).data


def wait_for_pixels(desktop: Desktop, patch: Patch, wanted: Callable[[bytes], bool]) -> None:
    start = time.perf_counter()
    while not wanted(pixels(desktop, patch)):
        if time.perf_counter() - start > _LONGEST_WAIT:
            raise TimeoutError(f"nothing changed at {patch}")
        time.sleep(0.0001)


def seconds_to_change(desktop: Desktop, patch: Patch, act: Callable[[], object]) -> float:
    before, start = pixels(desktop, patch), time.perf_counter()
    act()
    wait_for_pixels(desktop, patch, lambda now: now != before)
    return time.perf_counter() - start


def tap(desktop: Desktop, key: str) -> None:
    """Presses a key at once, without the delay of starting xdotool."""
    code = desktop.display.keysym_to_keycode(XK.string_to_keysym(key))
    for change in (X.KeyPress, X.KeyRelease):
        xtest.fake_input(desktop.display, change, code)
    desktop.display.sync()


def click_to_pixel(desktop: Desktop, place: tuple[int, int], patch: Patch) -> float:
    """Milliseconds from the button's release."""
    xtest.fake_input(desktop.display, X.MotionNotify, x=place[0], y=place[1])
    xtest.fake_input(desktop.display, X.ButtonPress, 1)
    desktop.display.sync()
    time.sleep(random.uniform(0.06, 0.09))
    release = lambda: xtest.fake_input(desktop.display, X.ButtonRelease, 1)  # noqa: E731
    return 1000 * seconds_to_change(desktop, patch, release)


def wheel_to_pixel(desktop: Desktop, place: tuple[int, int], up: bool, patch: Patch) -> float:
    """Milliseconds from one notch of the wheel."""
    button = 4 if up else 5
    xtest.fake_input(desktop.display, X.MotionNotify, x=place[0] + up, y=place[1])
    desktop.display.sync()
    time.sleep(random.uniform(0.06, 0.09))
    notch = lambda: xtest.fake_input(desktop.display, X.ButtonPress, button)  # noqa: E731
    seconds = seconds_to_change(desktop, patch, notch)
    xtest.fake_input(desktop.display, X.ButtonRelease, button)
    return 1000 * seconds


def key_to_pixel(desktop: Desktop, key: str, patch: Patch) -> float:
    """Milliseconds. A random pause first keeps the presses out of step with any frame rate."""
    code = desktop.display.keysym_to_keycode(XK.string_to_keysym(key))
    time.sleep(random.uniform(0.06, 0.09))
    press = lambda: xtest.fake_input(desktop.display, X.KeyPress, code)  # noqa: E731
    seconds = seconds_to_change(desktop, patch, press)
    xtest.fake_input(desktop.display, X.KeyRelease, code)
    desktop.display.sync()
    return 1000 * seconds


def where_it_changes(desktop: Desktop, area: Patch, toggle: str) -> Patch:
    """A few pixels that differ most after each press of that key, and that do not blink."""
    looks = []
    for _ in range(12):
        tap(desktop, toggle)
        time.sleep(random.uniform(0.1, 0.2))
        looks.append(np.frombuffer(pixels(desktop, area), np.uint32).reshape(area[3], area[2]))
    # A pixel at the edge of a glow differs too, but may not do so until the glow has faded.
    greens = (np.array(looks) >> 8 & 255).astype(np.int16)
    y, x = divmod(int(np.abs(np.diff(greens, axis=0)).min(axis=0).argmax()), area[2])
    return area[0] + int(x), area[1] + int(y), 2, 2


def first_pixel_to_answer(desktop: Desktop, area: Patch, key: str) -> tuple[Patch, bytes]:
    """The topmost pixel that is steadily lit until the key changes it, and its colour till then."""

    def looks() -> list[NDArray[np.uint32]]:
        seen = []
        for _ in range(8):
            time.sleep(random.uniform(0.1, 0.2))
            seen.append(np.frombuffer(pixels(desktop, area), np.uint32).reshape(area[3], area[2]))
        return seen

    wait_for_pixels(desktop, area, any)
    time.sleep(2)
    before = looks()
    tap(desktop, key)
    is_steady = (before[0] != 0) & (before == before[0]).all(axis=0)
    y, x = np.argwhere(is_steady & (looks() != before[0]).all(axis=0))[0]
    return (area[0] + int(x), area[1] + int(y), 1, 1), before[0][y, x].tobytes()


def cpu_percent(pid: int, seconds: float) -> float:
    """Of one core, for all its threads."""

    def used() -> int:
        threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
        return sum(int(thread.read_text().split()[0]) for thread in threads)

    before = used()
    time.sleep(seconds)
    return (used() - before) / 1e7 / seconds


def images_sent(desktop: Desktop, seconds: float) -> int:
    """How many images the X server is sent, by any client, with or without shared memory."""
    control, listener = desktop.display, Display(desktop.env["DISPLAY"])
    shared = control.query_extension("MIT-SHM").major_opcode
    wanted = dict.fromkeys(("core_replies", "delivered_events", "device_events", "errors"), (0, 0))
    wanted |= {"client_started": False, "client_died": False, "ext_replies": (0, 0, 0, 0)}
    wanted |= {
        "core_requests": (_PUT_IMAGE,) * 2,
        "ext_requests": (shared, shared, *_SHARED_PUT_IMAGE),
    }
    context = control.record_create_context(0, [record.AllClients], [wanted])
    control.sync()
    replies = []
    thread = Thread(target=listener.record_enable_context, args=(context, replies.append))
    thread.start()
    time.sleep(seconds)
    control.record_disable_context(context)
    control.sync()
    thread.join()
    listener.close()
    return sum(reply.category == record.FromClient for reply in replies)


def megabytes(pid: int, *, peak: bool = False) -> float:
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.partition("VmHWM:" if peak else "VmRSS:")[2].split()[0]) / 1024
