"""Everything that a person or a script can do to a running program."""

import re
import unicodedata
from collections.abc import Callable
from datetime import datetime, timedelta
from typing import NamedTuple

from retrotoys.host.live.pad import KEYS, Button, Pad
from retrotoys.pc.keyboard import FOR_TRAPS, NUDGE, Key
from retrotoys.pc.program import Program
from retrotoys.pc.settings import Value
from retrotoys.pc.spots import Spot

MENU_KEY = Key("Tab", pointed=True)  # A right click and a pad's Start stand for it.
_LONGEST_PASTE = 255
_POINTED_NUDGE = Key(NUDGE, pointed=True)


class Click(NamedTuple):
    row: int
    column: int


class Choose(NamedTuple):
    """Takes the choice of that name, wherever it stands."""

    name: str


class Ready(NamedTuple):
    """Marks that the next act answered a question, so that a replay can wait for the question."""


class Paste(NamedTuple):
    text: str

    def first_line(self) -> "Paste":
        """Keeps what keys could type. The line's end is left out, so that a paste runs nothing."""
        line = re.split("[\r\n]", self.text[:_LONGEST_PASTE])[0]
        line = re.sub(r"\s", " ", unicodedata.normalize("NFC", line)).replace("\ufffd", "")
        return Paste("".join(filter(str.isprintable, line)))


class Switch(NamedTuple):
    """A setting that the host changes, as F11 does."""

    name: str
    value: Value


class SetClock(NamedTuple):
    """Sets the time of day, after the real clock has jumped."""

    time: datetime


Recorded = Key | Paste | Choose | Ready | Switch | SetClock  # None depends on a screen's layout.
Act = Recorded | Click | Button


class NeverShown(Exception):
    """The screen did not show the text, or offer the choice, that was wanted."""


class Controls:
    """All input passes through here, so that a recording misses none."""

    def __init__(self, program: Program) -> None:
        self.program = program
        self.pad = Pad()
        self.pad_in_use = False
        self.record: Callable[[Recorded], None] = lambda act: None

    def do(self, act: Act) -> None:
        if not self.program.running:
            return
        machine = self.program.machine
        machine.has_had_input = True
        match act:
            case Switch(name, value):
                self.record(act)
                machine.change_settings(**{name: value})
            case SetClock(time):
                self.record(act)
                machine.started = time - timedelta(microseconds=machine.now)
            case Click(row, column):
                self._put_pad_down()
                self._take(machine.seen().spot_at(row, column))
            case Choose(name):
                if (spot := self.offered(name)) is None:
                    raise NeverShown(f"the screen does not offer {name[:40]!r}")
                self._put_pad_down()
                self._take(spot)
            case Button() if act in KEYS:
                self.pad_in_use = True
                self.pad.reset()
                opens_menu = act is Button.START and self.offered(MENU_KEY)
                self._press(MENU_KEY if opens_menu else Key(KEYS[act], pointed=True))
            case Button():
                self.pad_in_use = True
                self._take(self.pad.press(act, machine.seen()))
            case Paste(text):
                self._put_pad_down()
                self.record(Ready())
                self.record(act)
                machine.pointing = False
                for character in text:
                    self.program.press(Key(character))
            case Key():
                if act not in FOR_TRAPS:
                    self._put_pad_down()
                self._press(act)

    def offered(self, name: str) -> Spot | None:
        """The spot of that name or, failing that, of that name in another case."""
        spots = self.program.machine.seen().offered().values()
        alike = [spot for spot in spots if spot.name.casefold() == name.casefold()]
        return min(alike, key=lambda spot: spot.name != name, default=None)

    def is_early(self, act: Act) -> bool:
        """Whether the question or the choice that the act needs has yet to come."""
        if isinstance(act, Ready):
            return not self.program.machine.open_questions
        return isinstance(act, Choose) and self.offered(act.name) is None

    def _put_pad_down(self) -> None:
        """Hides the gamepad's highlight and resets it, so that A cannot press a forgotten spot."""
        self.pad_in_use = False
        self.pad.reset()

    def _take(self, spot: Spot | None) -> None:
        if spot is None:
            self._press(_POINTED_NUDGE)
        else:
            self._press(Key(spot.key, pointed=True), Choose(spot.name))

    def _press(self, key: Key, choice: Choose | None = None) -> None:
        machine = self.program.machine
        if machine.open_questions and key not in FOR_TRAPS:
            self.record(Ready())
        self.record(choice or key)
        if key.pointed or key not in FOR_TRAPS:
            machine.pointing = key.pointed
        self.program.press(key)
