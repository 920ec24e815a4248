"""Tells a person at a terminal how far a long job has come."""

import sys
import time
from collections.abc import Callable
from contextlib import suppress

_QUIET_SECONDS = 1.0  # A job that ends sooner shows nothing.
_SECONDS_APART = 0.25


class Progress:
    """One line on standard error, written over as the job goes on and wiped at its end."""

    def __init__(self, doing: str, in_background: Callable[[], bool]) -> None:
        self._doing, self._in_background, self._line = doing, in_background, ""
        self._due = time.monotonic() + _QUIET_SECONDS

    def report(self, part: float) -> None:
        if (now := time.monotonic()) >= self._due:
            self._due = now + _SECONDS_APART
            self._show(f"{self._doing}: {part:.1%} (Ctrl+C stops)")

    def close(self) -> None:
        self._show("")

    def _show(self, line: str) -> None:
        if line != self._line and sys.stderr.isatty() and not self._in_background():
            with suppress(OSError):
                print(f"\r{' ' * len(self._line)}\r{line}", end="", file=sys.stderr, flush=True)
            self._line = line
