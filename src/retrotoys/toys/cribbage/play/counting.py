"""Showing how a full grid scores, hand by hand."""

from retrotoys.pc import PC, SECOND, Choice
from retrotoys.toys.common.keys import fresh_key
from retrotoys.toys.cribbage.rules.grid import LINES
from retrotoys.toys.cribbage.rules.sitting import Attempt
from retrotoys.toys.cribbage.screens.board import Board
from retrotoys.toys.cribbage.screens.painting import paint
from retrotoys.toys.cribbage.screens.scene import Scene, Step

NEXT_HAND = Choice(" ", "Next hand", "main")
_HAND_TIME, _CLOSING_TIME = 1.7, 1.6


async def count_hands(pc: PC, board: Board, attempt: Attempt) -> None:
    """Turns up the seventeenth card, and shows each hand with it."""
    pc.flush_keys()
    await paint(pc, board.painting(Scene(Step.TURN, attempt)))
    for line in LINES:
        since = pc.timer
        await paint(pc, board.painting(Scene(Step.COUNT, attempt, [NEXT_HAND], line=line)))
        await fresh_key(pc, timeout=_left_of(_HAND_TIME, pc, since))


async def linger(pc: PC, since: int) -> None:
    """Waits until the message that appeared at `since` on the timer has had its time."""
    await pc.sleep(_left_of(_CLOSING_TIME / 2, pc, since))
    # Only keys from the second half are kept. They show that somebody is still tapping to hurry on.
    pc.flush_keys()
    await pc.sleep(_CLOSING_TIME / 2)


def _left_of(seconds: float, pc: PC, since: int) -> float:
    return seconds - (pc.timer - since) / SECOND
