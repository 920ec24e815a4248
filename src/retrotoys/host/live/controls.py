"""Everything that a person or a script can do to a running program."""

from collections.abc import Callable
from datetime import datetime, timedelta
from typing import NamedTuple

from retrotoys.host.live.pad import Button, Pad
from retrotoys.host.live.second_click import LastClick
from retrotoys.pc.keyboard import FOR_TRAPS, NUDGE, Key
from retrotoys.pc.program import Program


class Click(NamedTuple):
    row: int
    column: int


class Switch(NamedTuple):
    """A setting that the host changes, as F11 does."""

    name: str
    on: bool


class SetClock(NamedTuple):
    """Sets the time of day, after the real clock has jumped."""

    time: datetime


Act = Key | Click | Button | Switch | SetClock


class Controls:
    """All input passes through here, so that a recording misses none."""

    def __init__(self, program: Program) -> None:
        self.program = program
        self.pad = Pad()
        self.pad_in_use = False
        self.last_click = LastClick()
        self.record: Callable[[Act], None] = lambda act: None

    def do(self, act: Act) -> None:
        if not self.program.running:
            return
        machine = self.program.machine
        machine.has_had_input = True
        self.record(act)
        match act:
            case Switch(name, on):
                machine.change_settings(**{name: on})
            case SetClock(time):
                machine.started = time - timedelta(microseconds=machine.now)
            case Click(row, column):
                self._put_pad_down()
                self._point(self.last_click.press(machine.seen(), row, column, machine.now))
            case Button():
                self.pad_in_use = True
                self._point(self.pad.press(act, machine.seen()))
            case Key():
                if act not in FOR_TRAPS:
                    machine.pointing = act.pointed
                    self.last_click.forget()
                    self._put_pad_down()
                self.program.press(act)

    def _put_pad_down(self) -> None:
        """Hides the gamepad's highlight and resets it, so that A cannot press a forgotten spot."""
        self.pad_in_use = False
        self.pad.reset()

    def _point(self, name: str | None) -> None:
        self.program.machine.pointing = True
        self.program.press(NUDGE if name is None else Key(name, pointed=True))
