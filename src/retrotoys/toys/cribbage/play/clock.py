"""The time allowed for one card."""

from collections.abc import Iterator
from contextlib import contextmanager

from retrotoys.pc import PC, SECOND
from retrotoys.toys.cribbage.screens.scene import URGENT_SECONDS

_PENALTY_PAUSE = 700_000  # The clock shows 0 for this many microseconds.


class Clock:
    """Counts down to 0, waits there while the penalty is announced, and starts again.

    Each step is due a fixed time after the last was due, so no key can stretch a second.
    """

    def __init__(self, pc: PC, seconds: int, spent: int = 0) -> None:
        """Starts the clock with `spent` microseconds gone. With 0 seconds it never runs."""
        self._pc, self._allowed = pc, seconds
        self.left = seconds - spent // SECOND
        self._due = pc.timer + SECOND - spent % SECOND
        self._stopped_at: int | None = None

    @property
    def is_running(self) -> bool:
        return self._allowed > 0

    @property
    def is_out(self) -> bool:
        return self.is_running and self.left == 0

    @property
    def is_urgent(self) -> bool:
        return self.left <= URGENT_SECONDS

    @property
    def until_step(self) -> float | None:
        """The seconds until the next step is due, or None if there is no clock."""
        return (self._due - self._pc.timer) / SECOND if self.is_running else None

    @property
    def spent(self) -> int:
        if self.left == 0:
            return 0
        now = self._pc.timer if self._stopped_at is None else self._stopped_at
        return (self._allowed - self.left + 1) * SECOND - max(self._due - now, 1)

    def step(self) -> None:
        self.left = self.left - 1 if self.left else self._allowed
        self._due += SECOND if self.left else _PENALTY_PAUSE

    @contextmanager
    def stopped(self) -> Iterator[None]:
        since = self._stopped_at = self._pc.timer
        try:
            yield
        finally:
            self._due += self._pc.timer - since
            self._stopped_at = None
