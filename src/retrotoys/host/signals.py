"""SIGTERM, SIGHUP and Ctrl+C, held until the toy is at a wait."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any


class Interrupted(BaseException):
    pass


class Signals:
    def __init__(self) -> None:
        self.received = False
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
            signal.signal(number, handler)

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
        self.received = True
        if self._interrupting:
            raise Interrupted
