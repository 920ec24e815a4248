"""The time allowed for one card."""

from collections.abc import Iterator
from contextlib import contextmanager

from retrotoys.pc import PC
from retrotoys.pc.machine import SECOND

_ANNOUNCEMENT = 700_000
_WARNING = 3


class Clock:
    """Counts down to 0, stands there while the penalty is announced, and starts again.

    Each step is due a fixed time after the last was due, so no key can stretch a second.
    """

    def __init__(self, pc: PC, seconds: int) -> None:
        self._pc = pc
        self._allowed = self.left = seconds
        self.due = pc.timer + SECOND

    @property
    def urgent(self) -> bool:
        return self.left <= _WARNING

    def step(self) -> None:
        self.left = self.left - 1 if self.left else self._allowed
        self.due += SECOND if self.left else _ANNOUNCEMENT

    @contextmanager
    def standing(self) -> Iterator[None]:
        since = self._pc.timer
        yield
        self.due += self._pc.timer - since
