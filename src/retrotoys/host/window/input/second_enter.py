"""Notices a second Enter after the command, which skips the show but lands in the terminal."""

import os
import sys


def enter_was_pressed() -> bool:
    """Takes a waiting line from standard input, so that the shell does not get it afterwards."""
    try:
        if sys.platform == "win32":
            import msvcrt

            return bool(msvcrt.kbhit()) and msvcrt.getwch() == "\r"
        import select

        # Reading the terminal from the background would suspend us.
        if os.isatty(0) and os.tcgetpgrp(0) != os.getpgrp():
            return False
        return bool(select.select([0], [], [], 0)[0]) and os.read(0, 1) in (b"\n", b"\r")
    except OSError:
        return False
