"""The virtual PC. These names, as docs/writing-a-toy.md describes them, are public."""

from retrotoys.pc.codepage import chars
from retrotoys.pc.computer import PC
from retrotoys.pc.dice import Dice
from retrotoys.pc.disk import DiskError
from retrotoys.pc.keyboard import BLUR, Key
from retrotoys.pc.machine import SECOND
from retrotoys.pc.music import PlayError
from retrotoys.pc.speaker import TICKS_A_SECOND
from retrotoys.pc.spots import Area, Choice, Drag, Spot
from retrotoys.pc.video import attribute

__all__ = [
    "BLUR",
    "PC",
    "SECOND",
    "TICKS_A_SECOND",
    "Area",
    "Choice",
    "Dice",
    "DiskError",
    "Drag",
    "Key",
    "PlayError",
    "Spot",
    "attribute",
    "chars",
]
