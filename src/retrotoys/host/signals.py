"""Ctrl+C and the other signals that end a program, held until the toy is at a wait."""

import signal
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

# A second signal after this long stops even a toy that never waits. A desktop that is logging out
# sends two at once, which must not count.
_FORCE_AFTER_SECONDS = 1
_ALWAYS_TAKEN = ("SIGINT", "SIGTERM", "SIGBREAK")
# These are left alone if they are ignored, as under nohup, or already handled, as by a profiler.
_TAKEN_IF_FATAL = (
    *("SIGHUP", "SIGQUIT", "SIGABRT", "SIGUSR1", "SIGUSR2", "SIGALRM", "SIGVTALRM", "SIGPROF"),
    *("SIGXCPU", "SIGPWR", "SIGPOLL"),
)


class Interrupted(KeyboardInterrupt):
    pass


class Signals:
    def __init__(self) -> None:
        self.received = False
        self._first_at = 0.0
        self._interrupting = False
        self._before: dict[int, Any] = {}

    def __enter__(self) -> "Signals":
        for name in (*_ALWAYS_TAKEN, *_TAKEN_IF_FATAL):
            number = getattr(signal, name, None)
            if number and (name in _ALWAYS_TAKEN or signal.getsignal(number) == signal.SIG_DFL):
                self._before[number] = signal.signal(number, self._note)
        return self

    def __exit__(self, *exception: object) -> None:
        for number, handler in self._before.items():
            # While the program is ending, one more Ctrl+C would only leave a traceback.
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
        if self._interrupting or time.monotonic() - self._first_at > _FORCE_AFTER_SECONDS:
            self._first_at = time.monotonic()  # The clean-up gets the same time again.
            raise Interrupted
