"""Showing how a full grid scores, hand by hand."""

from retrotoys.pc import PC, SECOND
from retrotoys.toys.common.keys import fresh_key
from retrotoys.toys.cribbage.rules.grid import LINES, Line
from retrotoys.toys.cribbage.rules.scoring import points_so_far, score_hands
from retrotoys.toys.cribbage.rules.sitting import Attempt
from retrotoys.toys.cribbage.screens.board import Board
from retrotoys.toys.cribbage.screens.painting import paint
from retrotoys.toys.cribbage.screens.score_lines import describe_hand
from retrotoys.toys.cribbage.screens.style import YELLOW, signed

_HAND_TIME, _CLOSING_TIME = 1.7, 1.6


async def count_hands(pc: PC, board: Board, attempt: Attempt) -> None:
    """Turns up the seventeenth card, and shows each hand with it."""
    pc.flush_keys()
    await paint(pc, board.turn_up(attempt.card))
    for line in LINES:
        since = pc.timer
        await show_hand(pc, board, attempt, line)
        await fresh_key(pc, timeout=_left_of(_HAND_TIME, pc, since))
    board.pick_out(attempt.grid, attempt.card, None)


async def show_hand(pc: PC, board: Board, attempt: Attempt, line: Line) -> None:
    """Scores one hand. The totals of the earlier ones already include the seventeenth card."""
    grid, starter, counted = attempt.grid, attempt.card, LINES.index(line) + 1
    points = [hand.total for hand in score_hands(grid, starter)[:counted]]
    board.pick_out(grid, starter, line)
    board.show_points(points + points_so_far(grid)[counted:], attempt.penalty, line)
    await paint(pc, describe_hand(board, line, grid.cards_in(line), starter))


def show_penalty(board: Board, attempt: Attempt) -> None:
    _announce(board, attempt, f"PENALTY POINTS ={signed(-attempt.penalty)}")


def show_score(board: Board, attempt: Attempt) -> None:
    _announce(board, attempt, f"FINAL SCORE FOR {attempt.seat.name} ={signed(attempt.score)}")


async def linger(pc: PC, since: int) -> None:
    """Waits until the message that appeared at `since` on the timer has had its time."""
    await pc.sleep(_left_of(_CLOSING_TIME / 2, pc, since))
    # Only keys from the second half are kept. They show that somebody is still tapping to hurry on.
    pc.flush_keys()
    await pc.sleep(_CLOSING_TIME / 2)


def _announce(board: Board, attempt: Attempt, text: str) -> None:
    board.wipe(21, 24)
    board.say(22, 1, text, YELLOW)
    hands = score_hands(attempt.grid, attempt.card)
    board.show_points([hand.total for hand in hands], attempt.penalty)
    board.watching_legend()


def _left_of(seconds: float, pc: PC, since: int) -> float:
    return seconds - (pc.timer - since) / SECOND
