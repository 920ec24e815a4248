"""Plays a recording's acts on a program, each at exactly its time."""

from collections import deque
from typing import TYPE_CHECKING

from retrotoys.host.controls import Controls
from retrotoys.host.signals import Signals

if TYPE_CHECKING:  # the loop needs this module, and a window need not wait for that one
    from retrotoys.host.script.recording import Recording


class Replay:
    def __init__(self, recording: "Recording", controls: Controls) -> None:
        self._acts, self._length = deque(recording.acts), recording.length
        self._controls, self._program = controls, controls.program

    @property
    def due(self) -> int:
        """The time of the next act, or of the end."""
        return self._acts[0][0] if self._acts else self._length

    @property
    def is_over(self) -> bool:
        played_out = not self._acts and self._program.machine.now >= self._length
        return played_out or not self._program.running

    def act(self) -> None:
        """Does what is due. The machine must not have been run past `due`."""
        while self._acts and self.due <= self._program.machine.now:
            self._controls.do(self._acts.popleft()[1])

    def run_at_once(self, signals: Signals) -> None:
        self._program.wake()
        while not self.is_over:
            self._program.run_until(self.due, signals.check)
            self.act()
