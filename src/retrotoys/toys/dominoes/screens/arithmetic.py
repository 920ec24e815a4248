"""What both views show of the muggins sum: a counter at each end, and how they add up."""

from typing import NamedTuple

from retrotoys.pc import PC
from retrotoys.toys.dominoes.rules.options import Game
from retrotoys.toys.dominoes.rules.position import Position
from retrotoys.toys.dominoes.rules.table import End


class Sum(NamedTuple):
    counted: dict[End, tuple[int, ...]]
    text: str  # An example is 6+0+5=11.
    scores: bool


def shown_sum(pc: PC, position: Position) -> Sum | None:
    """Gives None where there is none to show: in plain draw, on an empty table, or to a purist."""
    options, table = position.options, position.table
    if options.game is Game.PLAIN or not table.chains or pc.settings.purist:
        return None
    counted, total = table.counted_ends(), table.ends_sum()
    terms = "+".join(str(half) for halves in counted.values() for half in halves)
    return Sum(counted, f"{terms}={total}", options.muggins(total) > 0)
