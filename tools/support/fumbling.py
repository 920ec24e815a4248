"""Somebody who presses keys at random, and the programs that they are let loose on."""

import random
import string

from retrotoys.pc import BLUR, Key
from retrotoys.pc.keyboard import NAMED_KEYS
from retrotoys.toys.launcher.catalogue import GAMES
from retrotoys.toys.launcher.program import main as launcher
from tools.support.sitting import Sitting

TOYS = {name: game.load() for name, game in GAMES.items()} | {"launcher": launcher}

USEFUL_KEYS = [*"01234565acdefghijklmnopyb ", *["Enter"] * 5, "Backspace"]
_ODD_KEYS = [*string.printable[:95], *"éÑßŁ½²٣☺♥中😀\xa0"]


def fumble(sitting: Sitting, chance: random.Random) -> None:
    """Any key, mostly one that means something, and then perhaps a pause."""
    name = chance.choice(chance.choices([USEFUL_KEYS, NAMED_KEYS, _ODD_KEYS], [8, 1, 1])[0])
    if name == "F7" and chance.random() < 0.9:  # or no game would ever be finished
        name = "Esc"
    digit = chance.randrange(10) if len(name) == 1 and chance.random() < 0.01 else None
    key = Key(name, digit, held=chance.random() < 0.03)
    sitting.controls.do(BLUR if chance.random() < 0.002 else key)
    sitting.wait(chance.choices([0, 0.05, 0.4, 2, 12], [30, 30, 30, 9, 1])[0])
