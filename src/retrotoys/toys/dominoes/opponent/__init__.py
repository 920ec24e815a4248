"""The computer player. It is handed a View, so it cannot see a hidden bone."""

from collections.abc import Generator
from typing import NamedTuple

from retrotoys.pc import Dice
from retrotoys.toys.dominoes.rules.position import Move, View


class Hint(NamedTuple):
    move: Move
    reason: str


def choose(view: View, level: str, dice: Dice) -> Generator[None, None, Move]:
    """The move of a player who has at least one play. It yields between slices of thought."""
    yield from ()
    options = view.options
    return max(
        view.plays(),
        key=lambda play: (
            options.muggins(view.table.with_play(play, options.spinners).ends_sum()),
            play.bone.pips,
        ),
    )


def hint(view: View, dice: Dice) -> Generator[None, None, Hint]:
    """The expert's move, and why."""
    move = yield from choose(view, "expert", dice)
    return Hint(move, "IT TAKES THE MOST POINTS NOW.")
