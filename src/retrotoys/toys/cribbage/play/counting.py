"""Showing how a full grid scores, hand by hand."""

from retrotoys.pc import PC
from retrotoys.toys.cribbage.play.keys import key_within
from retrotoys.toys.cribbage.rules.grid import LINES, Line
from retrotoys.toys.cribbage.rules.scoring import HandScore, score_hands
from retrotoys.toys.cribbage.rules.sitting import Attempt
from retrotoys.toys.cribbage.screens.board import Board
from retrotoys.toys.cribbage.screens.style import CYAN, YELLOW, signed

_ELEMENTS = ("15", "RUNS", "PAIRS", "FLUSH", "NIBS")
_PLACES = ((21, 12), (22, 12), (23, 12), (24, 12), (21, 24))
_HAND_TIME, _CLOSING_TIME = 1.7, 1.6


async def count_hands(pc: PC, board: Board, attempt: Attempt) -> None:
    """Turns up the seventeenth card, and shows all that leads up to the final score."""
    starter = attempt.stack.cards[-1]
    board.turn_up(starter)
    pc.flush_keys()
    for line, hand in zip(LINES, score_hands(attempt.grid, starter), strict=True):
        board.pick_out(line, hand.total)
        _describe(board, line, hand)
        await key_within(pc, _HAND_TIME)
        board.put_back(line)
    await _announce(pc, board, f"PENALTY POINTS ={signed(-attempt.penalty)}")


async def announce_score(pc: PC, board: Board, attempt: Attempt) -> None:
    await _announce(pc, board, f"FINAL SCORE FOR {attempt.seat.name} ={signed(attempt.score)}")


def _describe(board: Board, line: Line, hand: HandScore) -> None:
    board.wipe()
    board.say(21, 1, f"{'ROW' if line.is_row else 'COLUMN'} {line.number}:", YELLOW)
    scoring = [f"{name:5}- {n}" for name, n in zip(_ELEMENTS, hand, strict=True) if n]
    for place, element in zip(_PLACES, scoring or ["NOTHING"], strict=False):
        board.say(*place, element, CYAN)
    board.say(24, 1, f"TOTAL= {hand.total}")


async def _announce(pc: PC, board: Board, text: str) -> None:
    board.wipe()
    board.say(22, 1, text, YELLOW)
    await pc.sleep(_CLOSING_TIME / 2)
    pc.flush_keys()  # a key after this tells the next call that somebody is still tapping
    await pc.sleep(_CLOSING_TIME / 2)
