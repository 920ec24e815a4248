"""The virtual PC."""

from retrotoys.pc.dice import Dice

__all__ = ["Dice"]
