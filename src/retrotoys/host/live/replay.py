"""Plays a recording's acts on a program, each at its time.

If a pause has grown since the recording was made, an act waits for its question or its choice, and
all later acts are put off by as much.
"""

from collections.abc import Callable, Iterable

from retrotoys.host.errors import UserError
from retrotoys.host.live.controls import Act, Controls, NeverShown
from retrotoys.host.signals import Signals
from retrotoys.pc.machine import SECOND

PATIENCE = 60 * SECOND  # An act waits this long for its question or its choice.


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
        self._report = report
        self._delay = self._waited = 0

    @property
    def due(self) -> int:
        """The time of the next act, or of the end."""
        return (self._next[0] if self._next else self._length) + self._delay + self._waited

    @property
    def is_over(self) -> bool:
        played_out = not self._next and self._program.machine.now >= self.due
        return played_out or not self._program.running

    def act(self, check: Callable[[], None] = lambda: None) -> None:
        """Does the acts that are due. The machine must not have been run past `due`."""
        while self._next and self.due <= self._program.machine.now and self._program.running:
            check()
            act, patience_ends = self._next[1], self._next[0] + self._delay + PATIENCE
            if self._controls.is_early(act) and self._program.is_due(patience_ends):
                self._waited += (self._program.deadline or 0) - self.due
                break
            self._do(act)
            self._next = next(self._acts, None)
        self._report_progress()

    def run_at_once(self, signals: Signals) -> None:
        def check() -> None:
            signals.check()
            self._report_progress()

        self._program.wake()
        while not self.is_over:
            self._program.run_until(self.due, check)
            self.act(check)

    def _do(self, act: Act) -> None:
        self._delay, self._waited = self._delay + self._waited, 0
        try:
            self._controls.do(act)
        except NeverShown as error:
            seconds = self._program.machine.now / SECOND
            raise UserError(f"the replay stops after {seconds:.1f} seconds: {error}") from None

    def _report_progress(self) -> None:
        self._report(self._program.machine.now / max(self._length + self._delay + self._waited, 1))
