"""The state in which a PC starts. With the files and the timed inputs, it fixes the whole run."""

from collections.abc import Mapping
from datetime import datetime
from typing import NamedTuple

from retrotoys.pc.machine import Machine
from retrotoys.pc.players_disk import FIRST, UNNAMED
from retrotoys.pc.settings import Settings


class DroppedToy(NamedTuple):
    """All that is known of a file in the data folder's toys/ until it is chosen."""

    file: str
    summary: str
    size: int


class InitialState(NamedTuple):
    game: str  # It may also be "launcher", "dos", or "run" for a toy from a file.
    kiosk: bool
    settings: Settings
    options: dict[str, bool | int | str]  # The games declare these in their about.py.
    seed: int
    seed_given: bool
    remembering: bool
    time: datetime
    notices: list[str]
    text_only: bool = False  # A terminal cannot show graphics.
    toys: tuple[DroppedToy, ...] = ()
    dates: Mapping[str, datetime] = {}  # A recording holds the dates of its files, for DIR.
    player: tuple[int, str] = FIRST, UNNAMED  # This is the player's number and name.
    asks_who: bool = False  # The launcher begins by asking who is playing.

    def machine(self) -> Machine:
        machine = Machine(self.settings)
        machine.seed_given, machine.remembering = self.seed_given, self.remembering
        machine.started, machine.text_only = self.time, self.text_only
        machine.is_kiosk = self.kiosk
        machine.notices += self.notices
        return machine
