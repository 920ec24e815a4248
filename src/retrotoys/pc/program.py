"""Steps a toy's coroutine."""

from collections.abc import Callable
from contextlib import suppress
from typing import NoReturn

from retrotoys.pc.computer import PC, Toy
from retrotoys.pc.disk import Dated, Disk
from retrotoys.pc.keyboard import Key
from retrotoys.pc.machine import Machine
from retrotoys.pc.players_disk import PlayersDisk
from retrotoys.pc.waits import Pause


class PowerOff(BaseException):
    """Raised at a toy's wait to stop it. Its clean-up may save, but must not await."""


class Program:
    """A toy on a machine. Its first `wake` starts it; what it raises comes out of the call."""

    def __init__(self, toy: Toy, machine: Machine, disk: Disk, seed: int) -> None:
        if isinstance(whole := disk.shared if isinstance(disk, PlayersDisk) else disk, Dated):
            whole.clock = machine.clock
        self.machine = machine
        self.running = True
        self.deadline: int | None = machine.now  # With no deadline, only a key wakes it.
        self.pc = pc = PC(machine, disk, seed)
        pc.screen()
        self._coroutine = toy(pc)

    def wake(self) -> None:
        """Moves the clock to exactly the deadline, and runs the toy to its next wait."""
        assert self.deadline is not None
        self.machine.now = max(self.machine.now, self.deadline)
        self._resume(None)

    def is_due(self, time: int) -> bool:
        return self.deadline is not None and self.deadline <= time

    def run_until(self, time: int, check: Callable[[], None] = lambda: None) -> None:
        """Meets every deadline up to and including `time`. `check` may raise, to stop early."""
        while self.is_due(time):
            check()
            self.wake()
        if self.running:
            self.machine.now = time

    def press(self, key: Key) -> None:
        if self.running:
            self._resume(key)

    def stop(self) -> None:
        if self.running:
            self.running, self.deadline = False, None
            with suppress(PowerOff, StopIteration):
                self._coroutine.throw(PowerOff())
                self._reject("the toy waited while it was being stopped, in a finally or except")

    def _resume(self, key: Key | None) -> None:
        self.running, self.deadline = False, None
        try:
            pause = self._coroutine.send(key)
            if not isinstance(pause, Pause):
                self._reject("a toy can await only the PC, as in pc.sleep; asyncio is not running")
        except StopIteration:
            return
        self.running, self.deadline = True, pause.deadline

    def _reject(self, mistake: str) -> NoReturn:
        """Raises the mistake at the toy's await, so that the traceback shows that line."""
        self._coroutine.throw(RuntimeError(mistake))
        raise RuntimeError(mistake)
