"""Ties the machine's clock to the real one."""

import sys
import time
from datetime import datetime, timedelta

from retrotoys.pc.machine import SECOND, Machine

# A wake-up later than this means a stall or a suspend, and the PC's clock skips it.
_STALL = SECOND // 4


class Pace:
    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self._origin = time.perf_counter_ns() // 1000 - machine.now
        self._compared_at = machine.now - SECOND

    def now(self) -> int:
        return time.perf_counter_ns() // 1000 - self._origin

    def after_sleep(self, expected: int) -> int:
        """The time to run the machine up to, after a sleep that was to end at `expected`."""
        now = self.now()
        if now - expected > _STALL:
            self._origin += now - expected
            now = expected
        return now

    def clock_jump(self) -> datetime | None:
        """The right time of day for the machine, if its own is over a second out."""
        if self.now() - self._compared_at < SECOND:
            return None
        self._compared_at = self.now()
        _read_time_zone()
        started = datetime.now() - timedelta(microseconds=self.now())
        if abs(started - self._machine.started) <= timedelta(seconds=1):
            return None
        return started + timedelta(microseconds=self._machine.now)


def _read_time_zone() -> None:
    """Reads the time zone afresh, since a laptop may travel with a game open."""
    if sys.platform == "win32":
        import ctypes

        ctypes.cdll.ucrtbase._tzset()
    elif hasattr(time, "tzset"):  # Some builds of Python lack it.
        time.tzset()
