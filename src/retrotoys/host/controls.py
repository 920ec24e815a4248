"""All that can be done to a running program from outside, by a person or by a script."""

from collections.abc import Callable
from datetime import datetime, timedelta
from typing import NamedTuple

from retrotoys.pc.keyboard import Key
from retrotoys.pc.program import Program


class Switch(NamedTuple):
    """A setting that the host changes, as F11 does."""

    name: str
    on: bool


class SetClock(NamedTuple):
    """The time of day, after it has jumped."""

    time: datetime


Act = Key | Switch | SetClock


class Controls:
    """Every act passes through here, so that a recording misses none."""

    def __init__(self, program: Program) -> None:
        self.program = program
        self.record: Callable[[Act], None] = lambda act: None

    def do(self, act: Act) -> None:
        if not self.program.running:
            return
        self.record(act)
        machine = self.program.machine
        match act:
            case Switch(name, on):
                machine.change_settings(**{name: on})
            case SetClock(time):
                machine.started = time - timedelta(microseconds=machine.now)
            case Key():
                self.program.press(act)
