"""How a sitting starts. With the files and the timed keys, this fixes all that follows."""

from datetime import datetime
from typing import NamedTuple

from retrotoys.pc.machine import Machine
from retrotoys.pc.settings import Settings


class InitialState(NamedTuple):
    game: str  # or "launcher", or "run" for a toy from a file
    kiosk: bool
    settings: Settings
    options: dict[str, bool | int | str]  # the games' own
    seed: int
    seed_given: bool
    remembering: bool
    time: datetime
    notices: list[str]
    text_only: bool = False  # as in a terminal

    def machine(self) -> Machine:
        machine = Machine(self.settings)
        machine.seed_given, machine.remembering = self.seed_given, self.remembering
        machine.started, machine.text_only = self.time, self.text_only
        machine.notices += self.notices
        return machine
