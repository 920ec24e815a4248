"""The computer player. It is handed a View, so it cannot see a hidden bone.

The expert's modules build tables when they load, so they are imported only when it first thinks.
"""

from typing import NamedTuple

from retrotoys.pc import Dice
from retrotoys.toys.dominoes.computer import simple
from retrotoys.toys.dominoes.computer.verdict import Thinking
from retrotoys.toys.dominoes.rules.position import Move, View


class Hint(NamedTuple):
    move: Move
    reason: str


def choose(view: View, level: str, dice: Dice) -> Thinking[Move]:
    """The move of a player who has at least one play. It yields between slices of thought."""
    if level == "easy":
        return simple.easy(view, dice)
    if level == "normal":
        return simple.normal(view)
    if level != "expert":
        raise ValueError(f"no level is called {level!r}: there are easy, normal and expert")
    from retrotoys.toys.dominoes.computer import expert

    return (yield from expert.move(view, dice))


def hint(view: View, dice: Dice) -> Thinking[Hint]:
    """The expert's move, and why."""
    from retrotoys.toys.dominoes.computer import expert, reasons

    verdict = yield from expert.think(view, dice)
    return Hint(verdict.best.move, reasons.reason(view, verdict))
