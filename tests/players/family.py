"""Starts the product as its hosts do, on a disk that a family shares."""

from retrotoys.app import assembly
from retrotoys.app.household import pc_on
from retrotoys.host.script.runner import Script
from retrotoys.toys.common import players
from tests.sitting import Sitting
from tools.stress.sample_folders import SAMPLES, disk_with, files_in

LIST = files_in(SAMPLES / "household")  # It has Ann (1), Bob (2), who was last, and Zoë (4).


class Started(Sitting):
    def __init__(self, disk, game="launcher", *, time=None, **given):
        given = {"settings": {"show": False, "text": True}, "seed": 1, "scripted": True, **given}
        start = assembly.initial_state(disk, game, **given)
        self.controls = assembly.assemble(start._replace(time=time or start.time), disk)
        self.disk, self.program, self.events = disk, self.controls.program, []
        self.machine = self.program.machine
        self.machine.log = self.events.append
        self.script = Script(self.controls)

    @property
    def player(self):
        return self.program.pc.player

    def enter(self, line):
        return self.do(f"type {line}", "key Enter", "wait 3")


def saves_of(release):
    files = files_in(SAMPLES / f"release-{release}")
    return {name: data for name, data in files.items() if name != "settings.toml"}


def numbered(number, files):
    return {f"PLAYER{number}-{name}": data for name, data in files.items()}


def family():
    """Ann and Bob each have a match waiting, and Zoë has not played."""
    return disk_with(LIST | saves_of("1.1.0") | numbered(2, saves_of("1.2.0")))


def names_on(disk):
    return players.household(pc_on(disk)).names
