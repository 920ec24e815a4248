"""SIGTERM, SIGHUP and Ctrl+C, held until the toy is at a wait."""

import signal
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

# A desktop that logs out sends two signals at once; a user whose toy never waits sends them apart.
_PATIENCE_SECONDS = 1


class Interrupted(KeyboardInterrupt):
    pass


class Signals:
    def __init__(self) -> None:
        self.received = False
        self._first_at = 0.0
        self._interrupting = False
        self._before: dict[int, Any] = {}

    def __enter__(self) -> "Signals":
        for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):
            number = getattr(signal, name, None)
            # Under nohup a hang-up is meant to be ignored.
            if number and not (name == "SIGHUP" and signal.getsignal(number) == signal.SIG_IGN):
                self._before[number] = signal.signal(number, self._note)
        return self

    def __exit__(self, *exception: object) -> None:
        for number, handler in self._before.items():
            # We are on the way out, and one more Ctrl+C would only leave a traceback.
            signal.signal(number, signal.SIG_IGN if self.received else handler)

    def check(self) -> None:
        if self.received:
            raise Interrupted

    @contextmanager
    def interrupting(self) -> Iterator[None]:
        """Lets a signal break into a call that blocks."""
        self._interrupting = True
        try:
            self.check()
            yield
        finally:
            self._interrupting = False

    def _note(self, number: int, frame: object) -> None:
        if not self.received:
            self.received, self._first_at = True, time.monotonic()
        if self._interrupting or time.monotonic() - self._first_at > _PATIENCE_SECONDS:
            self._first_at = time.monotonic()  # the clean-up gets as long again
            raise Interrupted
