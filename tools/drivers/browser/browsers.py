"""Finds the system's own browsers, and says how Playwright is to start its Chromium."""

import shutil
from typing import Any

from tools.drivers.foreign import Failure

PATIENCE = 180  # A machine that is busy with other work can take this many seconds.
DESKTOP: dict[str, Any] = {"viewport": {"width": 1280, "height": 800}}
_FINGERS = {"has_touch": True, "is_mobile": True, "device_scale_factor": 2}
PHONE: dict[str, Any] = {"viewport": {"width": 390, "height": 844}, **_FINGERS}
PHONE_ON_ITS_SIDE: dict[str, Any] = {"viewport": {"width": 844, "height": 390}, **_FINGERS}

_PROGRAMS = {"chromium": ("chromium", "chromium-browser"), "firefox": ("firefox-esr", "firefox")}
# The browser can find no other machine. `plain.test` is this one, as a page that is not secure.
_ONLY_HERE = "--host-resolver-rules=MAP plain.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"


def program(name: str) -> str:
    if (found := next(filter(None, map(shutil.which, _PROGRAMS[name])), None)) is None:
        raise Failure(f"this needs a browser; run: sudo apt install {_PROGRAMS[name][0]}")
    return found


def how_to_launch() -> dict[str, Any]:
    return {
        "executable_path": program("chromium"),
        "args": [_ONLY_HERE, "--disable-gpu", "--no-proxy-server"],
        # People's browsers freeze a page for the Back button, and Playwright's would not.
        "ignore_default_args": ["--disable-back-forward-cache"],
    }
