"""The computer player.

Each function is a generator that yields between slices of thought and returns its result. The
number of slices depends on the arguments alone, so a replay keeps time.
"""

from retrotoys.toys.cribbage.computer.hints import Hint, hint
from retrotoys.toys.cribbage.computer.player import choose, par
from retrotoys.toys.cribbage.computer.rearranging import hindsight

__all__ = ["Hint", "choose", "hindsight", "hint", "par"]
