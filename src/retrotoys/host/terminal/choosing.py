"""Whether there is a terminal to play in. Every start asks, so this imports no libraries."""

import os
import sys
from pathlib import Path

_NAME_A_DISPLAY = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")


def why_no_terminal() -> str | None:
    if not (os.isatty(0) and os.isatty(1)):
        return "standard input and output are not both a terminal"
    if os.environ.get("TERM") in ("dumb", "unknown"):
        return f"this terminal cannot place its cursor (TERM is {os.environ['TERM']})"
    return None


def surely_no_display() -> bool:
    """Whether no window can possibly open. If this is false, only SDL can tell."""
    if sys.platform != "linux" or any(map(os.environ.get, _NAME_A_DISPLAY)):
        return False
    # SDL also finds Wayland's usual socket, and can draw straight on a graphics card.
    socket = Path(os.environ.get("XDG_RUNTIME_DIR", os.devnull), "wayland-0")
    cards = Path("/dev/dri").glob("card*")
    return not any(os.access(path, os.W_OK) for path in (socket, *cards))


def in_background() -> bool:
    if sys.platform == "win32":
        return False
    try:
        return os.tcgetpgrp(0) != os.getpgrp()
    except OSError:  # It is not our controlling terminal, or it has gone.
        return False


def no_colour() -> bool:
    return bool(os.environ.get("NO_COLOR"))
