"""Plays a recording's acts on a program, each at exactly its time."""

from collections.abc import Callable, Iterable
from operator import length_hint

from retrotoys.host.live.controls import Act, Controls
from retrotoys.host.signals import Signals
from retrotoys.pc.machine import SECOND


class Playback:
    """Plays timed acts for `length` microseconds, and calls `report` with the fraction played."""

    def __init__(
        self,
        acts: Iterable[tuple[int, Act]],
        length: int,
        controls: Controls,
        report: Callable[[float], None] = lambda part: None,
    ) -> None:
        self._acts, self._length = iter(acts), length
        self._next = next(self._acts, None)
        self._controls, self._program = controls, controls.program
        self._report, self._acts_done = report, 0
        # Each act counts as a second of work, so that progress shows even if no time passes.
        self._work = max(length + length_hint(acts) * SECOND, 1)

    @property
    def due(self) -> int:
        """The time of the next act, or of the end."""
        return self._next[0] if self._next else self._length

    @property
    def is_over(self) -> bool:
        played_out = not self._next and self._program.machine.now >= self._length
        return played_out or not self._program.running

    def act(self, check: Callable[[], None] = lambda: None) -> None:
        """Does the acts that are due. The machine must not have been run past `due`."""
        while self._next and self.due <= self._program.machine.now and self._program.running:
            check()
            self._controls.do(self._next[1])
            self._next = next(self._acts, None)
            self._acts_done += 1
        self._report_progress()

    def run_at_once(self, signals: Signals) -> None:
        def check() -> None:
            signals.check()
            self._report_progress()

        self._program.wake()
        while not self.is_over:
            self._program.run_until(self.due, check)
            self.act(check)

    def _report_progress(self) -> None:
        self._report((self._program.machine.now + self._acts_done * SECOND) / self._work)
