"""Somebody who types, clicks and works a pad at random, and the programs that they try."""

import random
import string
from collections.abc import Sequence

from retrotoys.app.catalogue import GAMES
from retrotoys.host.live.controls import Click
from retrotoys.host.live.pad import Button
from retrotoys.pc import BLUR, Key
from retrotoys.pc.keyboard import NAMED_KEYS
from retrotoys.pc.spots import Spot
from retrotoys.toys.launcher.program import run_prompt
from retrotoys.toys.library import Library
from tools.drivers.programs import THE_TWO, launcher
from tools.drivers.sitting import Sitting
from tools.drivers.whereabouts import whereabouts

TOYS = {name: game.load() for name, game in GAMES.items()} | {
    "launcher": launcher,
    "dos": lambda pc: run_prompt(pc, Library(THE_TWO)),
}

_USEFUL_KEYS = [*"01234565acdefghijklmnopyb ", *["Enter"] * 5, "Backspace"]
_ODD_KEYS = [*string.printable[:95], *"éÑßŁ½²٣☺♥中😀\xa0"]
_COMMANDS = (
    *(*GAMES, "dominoes ms", "cribbage.exe /M*", "dominoes x", "menu", "help", "cls", "ver", "vol"),
    *("dir", "dir/w", "dir /p *.d?c", "dir | more", "type dominoes.doc", "more < cribbage.ins"),
    *("type menu.exe", "type dominoes.tmp | more", "del dominoes.tmp", "erase *.*", "date", "time"),
    *("mode co40", "mode mono", "mode co80", "b:", "echo " + "long " * 30),
)
_SPARED = 0.9  # of the acts that would quit, or no game would ever be finished


def fumble(sitting: Sitting, chance: random.Random, weights: Sequence[int] = (8, 1, 1)) -> None:
    """A key, a click or a pad's button, by those weights, and then perhaps a pause."""
    [act] = chance.choices((_key, _click, _button), weights)
    if act is _key and is_at_prompt(sitting) and chance.random() < 0.3:
        # Chance alone would never spell a command. Some follow whatever is on the line.
        enter(sitting, chance.choice(_COMMANDS), afresh=chance.random() < 0.8)
    else:
        sitting.controls.do(act(sitting, chance))
    sitting.wait(chance.choices([0, 0.05, 0.4, 2, 12], [30, 30, 30, 9, 1])[0])


def is_at_prompt(sitting: Sitting) -> bool:
    """Whether a line is being typed at A>, or at one of its commands."""
    where = whereabouts(sitting.program)
    return where.program == "dos" and where.reads_a_key and sitting.machine.video.cursor_visible


def enter(sitting: Sitting, command: str, *, afresh: bool = True) -> None:
    sitting.press(*["Esc"] * afresh, *command, "Enter")


def quits(spot: Spot) -> bool:
    return spot.key == "F7" or spot.label.startswith("Quit")


def _key(sitting: Sitting, chance: random.Random) -> Key:
    """Any key, but mostly one that means something."""
    name = chance.choice(chance.choices([_USEFUL_KEYS, NAMED_KEYS, _ODD_KEYS], [8, 1, 1])[0])
    if name == "F7" and chance.random() < _SPARED:
        name = "Esc"
    digit = chance.randrange(10) if len(name) == 1 and chance.random() < 0.01 else None
    return BLUR if chance.random() < 0.002 else Key(name, digit, held=chance.random() < 0.03)


def _click(sitting: Sitting, chance: random.Random) -> Click:
    """Any cell, but mostly one of a spot."""
    spots = [spot for spot in sitting.spots if not quits(spot) or chance.random() > _SPARED]
    row, column, width, height = 1, 1, 80, 25
    if spots and chance.random() < 0.8:
        row, column, width, height = chance.choice(spots).area
    return Click(row + chance.randrange(height), column + chance.randrange(width))


def _button(sitting: Sitting, chance: random.Random) -> Button:
    button = chance.choice([*Button, *[Button.A] * 5])
    return Button.B if button is Button.BACK and chance.random() < _SPARED else button
