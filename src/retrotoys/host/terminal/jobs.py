"""A Unix shell's job control: Ctrl+Z, `bg` and `fg`."""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager


class Jobs:
    """Notes the signals that concern a terminal, for the loop to act on."""

    def __init__(self) -> None:
        self.asked_to_stop = self.continued = self.resized = False

    @contextmanager
    def watching(self) -> Iterator[None]:
        flags = {"SIGTSTP": "asked_to_stop", "SIGCONT": "continued", "SIGWINCH": "resized"}
        flag_of = {getattr(signal, name): flags[name] for name in flags if hasattr(signal, name)}
        before = {
            number: signal.signal(number, lambda number, _: setattr(self, flag_of[number], True))
            for number in flag_of
        }
        try:
            yield
        finally:
            for number, handler in before.items():
                signal.signal(number, handler)


def stop_until_continued() -> None:
    """Stops the whole job, as Ctrl+Z would, including any program that started this one."""
    if sys.platform != "win32":
        handler = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        os.killpg(0, signal.SIGTSTP)
        signal.signal(signal.SIGTSTP, handler)
