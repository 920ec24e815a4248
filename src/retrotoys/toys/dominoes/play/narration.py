"""What the computer says of the moves."""

from itertools import takewhile

from retrotoys.toys.dominoes.rules.deal import Player
from retrotoys.toys.dominoes.rules.position import DRAW, Move, Position

SUBJECTS = {Player.YOU: "YOU", Player.COMPUTER: "I"}


def told(before: Position, move: Move, after: Position) -> str:
    """Narrates a move. The computer's play also tells of the draws before it, which flash by."""
    player = before.turn
    if move == DRAW:
        if player is Player.YOU:
            return f"YOU DRAW THE {before.boneyard[0]}."
        held = len(after.hands[player])
        return f"I DRAW, AND HOLD {held}." if after.boneyard else "I DRAW THE LAST BONE."
    points = before.view().points(move)
    news = f"{SUBJECTS[player]} {'SET' if move.end else 'LEAD'} THE {move.bone}"
    news += f" FOR {points}!" if points else "."
    draws = list(takewhile(lambda made: made == (Player.COMPUTER, DRAW), reversed(before.moves)))
    return f"I DREW {len(draws)}. {news}" if draws else news
