"""Attributes that are chosen for colour and for mono alike."""

from typing import NamedTuple

from retrotoys.pc import PC


class Ink(NamedTuple):
    colour: int
    mono: int

    def on(self, pc: PC) -> int:
        return self.mono if pc.mono else self.colour
