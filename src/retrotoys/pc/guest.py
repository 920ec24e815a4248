"""One program running another, as the launcher and the kiosk do."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from retrotoys.pc.computer import PC, Toy
from retrotoys.pc.disk import Disk
from retrotoys.pc.keyboard import BLUR, NUDGE, Key
from retrotoys.pc.machine import SECOND, Machine, earliest, micros
from retrotoys.pc.program import Program


class _Blurred(Exception):
    pass


class _Nudged(Exception):
    pass


class Guest:
    """A program inside another. It runs only while its owner calls `attend` or `run`."""

    def __init__(self, owner: PC, program: Program) -> None:
        self._owner = owner
        self.program = program

    async def attend(self, timeout: float | None = None, *, blur: bool = True) -> Key | None:
        """Runs the guest until a key is pressed, the time is up or the guest exits.

        Unless `blur` is true, the guest is not told when the window loses the focus.
        """
        program, machine = self.program, self.program.machine
        end = None if timeout is None else machine.now + micros(timeout)
        while True:
            while program.is_due(machine.now):
                program.wake()
            if not program.running or (end is not None and machine.now >= end):
                return None
            wake = earliest(program.deadline, end)
            wait = None if wake is None else (wake - machine.now) / SECOND
            # A guest that answers the lost focus may exit, or change its deadline.
            with suppress(_Blurred), self._owner.on_keys({BLUR: self._blur if blur else None}):
                if key := await key_or_nudge(self._owner, wait):
                    return key

    async def run(self) -> None:
        """Runs the guest to its end, and passes every key on to it."""
        while key := await self.attend():
            self.program.press(key)

    def _blur(self) -> None:
        self.program.press(BLUR)
        raise _Blurred


@contextmanager
def guest(owner: PC, toy: Toy, disk: Disk, seed_offset: int = 0) -> Iterator[Guest]:
    """Starts a toy on a clean screen. Afterwards it is stopped, and the owner's screen is back.

    The guest's seed is the owner's plus the offset, so that a second run can differ from the first.
    """
    machine = owner._machine
    with owner.modal():
        program = Program(toy, machine, disk, owner._seed + seed_offset)
        try:
            program.wake()
            yield Guest(owner, program)
        finally:
            program.stop()
            machine.speaker.stop(machine.now)


async def key_or_nudge(pc: PC, timeout: float | None) -> Key | None:
    """Waits as `pc.key` does, but returns NUDGE for any input that is not a key."""
    with suppress(_Nudged), pc.on_keys({NUDGE: _nudge}):
        return await pc.key(timeout)
    return NUDGE


def _nudge() -> None:
    raise _Nudged


def machine_of(pc: PC) -> Machine:
    """Gives the launcher and the kiosk the machine, to show a banner or report an error."""
    return pc._machine
