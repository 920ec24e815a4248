"""What the launcher and the title tell of the games that wait."""

from retrotoys.toys.common.text import counted
from retrotoys.toys.cribbage.rules.shelf import Shelf
from retrotoys.toys.cribbage.rules.sitting import Kind


def what_waits(shelf: Shelf) -> str:
    """Names the game that Continue would go on with, if there is one."""
    if not shelf.waiting:
        return ""
    sitting = shelf.waiting[0]
    if not sitting.current:
        return f"A sitting of {counted(sitting.games, 'game')} waits."
    if sitting.kind is Kind.USUAL:
        return f"A game waits for {sitting.attempt.seat.name}."
    game = "A daily deal" if sitting.daily_date else "Your game"
    down = len(sitting.attempt.squares)
    return f"{game} waits: {counted(down, 'card')} down." if down else f"{game} waits."
