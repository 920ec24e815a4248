"""The computer player.

Each function is a generator that yields between slices of thought and returns its result. The
result and the number of slices depend on the arguments alone, so a replay keeps time, and a deal's
par is the same for everyone.
"""

from retrotoys.toys.cribbage.computer.costs import review
from retrotoys.toys.cribbage.computer.hints import Hint, hint
from retrotoys.toys.cribbage.computer.player import choose, par
from retrotoys.toys.cribbage.computer.rearranging import hindsight

__all__ = ["Hint", "choose", "hindsight", "hint", "par", "review"]
