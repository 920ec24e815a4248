"""The keys that move through pages, and through lists of games."""

from collections.abc import Collection

from retrotoys.pc import PC
from retrotoys.toys.cribbage.play.keys import Back


def rows_by_key(index: int, count: int, page_length: int) -> dict[str, int]:
    """Returns the row of a list that each key moves to from this one."""
    steps = {"Up": -1, "Down": 1, "PgUp": -page_length, "PgDn": page_length}
    steps |= {"Home": -count, "End": count}
    return {key: max(min(index + step, count - 1), 0) for key, step in steps.items()}


async def read_key(pc: PC, moves: Collection[str], commands: Collection[str] = ()) -> str:
    """Waits for a move, which may repeat when held, or for a command. Esc raises Back."""
    while True:
        key = await pc.key()
        name = key.choice(moves if key.held else (*moves, *commands, "Esc"))
        if name == "Esc":
            raise Back
        if name:
            return name
