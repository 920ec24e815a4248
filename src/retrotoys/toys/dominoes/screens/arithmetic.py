"""What both views show of the muggins sum: a counter at each end, and how they add up."""

from typing import NamedTuple

from retrotoys.pc import PC
from retrotoys.toys.dominoes.rules.options import Game
from retrotoys.toys.dominoes.rules.position import Position
from retrotoys.toys.dominoes.rules.table import End, Table
from retrotoys.toys.dominoes.screens.wording import NAMES


class Sum(NamedTuple):
    counted: dict[End, tuple[int, ...]]
    text: str
    scored: str  # It says who scored the sum, if anyone did.


def shown_sum(pc: PC, position: Position) -> Sum | None:
    """Gives None where there is none to show: in plain draw, on an empty table, or to a purist."""
    options, table = position.options, position.table
    if options.game is Game.PLAIN or not table.chains or pc.settings.purist:
        return None
    player = position.turn.other  # Nobody passes, so this player laid the latest bone.
    scored = f"SCORED BY {NAMES[player]}" if options.muggins(table.ends_sum()) else ""
    return Sum(table.counted_ends(), added_up(table), scored)


def added_up(table: Table) -> str:
    """Writes the sum out, as in 6+0+5=11."""
    terms = "+".join(str(half) for halves in table.counted_ends().values() for half in halves)
    return f"{terms}={table.ends_sum()}"
