"""The real programs in this process, with no window, for tools that press a great many keys."""

import random
import string

from retrotoys.pc import BLUR, Key
from retrotoys.pc.computer import Toy
from retrotoys.pc.disk import Disk
from retrotoys.pc.keyboard import NAMED_KEYS
from retrotoys.pc.machine import Event, Machine, micros
from retrotoys.pc.program import Program
from retrotoys.pc.settings import Settings
from retrotoys.toys.launcher.catalogue import GAMES
from retrotoys.toys.launcher.program import main as launcher

TOYS = {name: game.load() for name, game in GAMES.items()} | {"launcher": launcher}

USEFUL_KEYS = [*"01234565acdefghijklmnopyb ", *["Enter"] * 5, "Backspace"]
_ODD_KEYS = [*string.printable[:95], *"éÑßŁ½²٣☺♥中😀\xa0"]


class Unseen:
    def __init__(self, toy: Toy, disk: Disk, seed: int, settings: Settings) -> None:
        self.machine = Machine(settings)
        self.events: list[Event] = []
        self.machine.log = self.events.append
        self.program = Program(toy, self.machine, disk, seed)
        self.program.wake()

    @property
    def text(self) -> str:
        return "\n".join(self.machine.seen().text())

    def press(self, *names: str) -> None:
        for name in names:
            self.program.press(Key(name))

    def wait(self, seconds: float) -> None:
        self.program.run_until(self.machine.now + micros(seconds))

    def fumble(self, chance: random.Random) -> None:
        """Any key, mostly one that means something, and then perhaps a pause."""
        name = chance.choice(chance.choices([USEFUL_KEYS, NAMED_KEYS, _ODD_KEYS], [8, 1, 1])[0])
        if name == "F7" and chance.random() < 0.9:  # or no game would ever be finished
            name = "Esc"
        digit = chance.randrange(10) if len(name) == 1 and chance.random() < 0.01 else None
        key = Key(name, digit, held=chance.random() < 0.03)
        self.program.press(BLUR if chance.random() < 0.002 else key)
        self.wait(chance.choices([0, 0.05, 0.4, 2, 12], [30, 30, 30, 9, 1])[0])
