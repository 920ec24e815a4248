"""What is said of the moves, and of a hand's end."""

from itertools import takewhile

from retrotoys.toys.common.text import counted
from retrotoys.toys.dominoes.rules.bones import pips
from retrotoys.toys.dominoes.rules.deal import Player
from retrotoys.toys.dominoes.rules.options import Scoring
from retrotoys.toys.dominoes.rules.position import DRAW, Move, Position
from retrotoys.toys.dominoes.screens.scene import Words, plainly

_SUBJECTS = {Player.YOU: "YOU", Player.COMPUTER: "I"}
# A hand is won by going out, or by the other player being stuck. Each has its own words.
_OUTCOMES = {
    Player.YOU: (
        Words("You are out, and win the hand.", "YOU'RE OUT. YOU ARE THE DOMINO."),
        Words("The computer is stuck, so you win.", "I CAN'T PLAY, SO YOU ARE THE DOMINO."),
    ),
    Player.COMPUTER: (
        Words("The computer is out, so you lose.", "I'M OUT, SO I AM THE DOMINO."),
        Words("You are stuck, and lose the hand.", "YOU CAN'T PLAY, SO I AM THE DOMINO."),
    ),
}


def told(before: Position, move: Move, after: Position) -> Words:
    """Narrates a move. The computer's play also tells of the draws before it, which flash by."""
    player = before.turn
    if move == DRAW:
        if player is Player.YOU:
            return plainly(f"You draw the {before.boneyard[0]}.")
        held = len(after.hands[player])
        then = f"I DRAW, AND HOLD {held}." if after.boneyard else "I DRAW THE LAST BONE."
        return Words("The computer draws.", then)
    points = before.view().points(move)
    bone = f"the {move.bone}" + (f" for {points}!" if points else ".")
    then = f"{_SUBJECTS[player]} {'SET' if move.end else 'LEAD'} {bone.upper()}"
    draws = list(takewhile(lambda made: made == (Player.COMPUTER, DRAW), reversed(before.moves)))
    if draws:
        today = f"The computer draws {len(draws)}, plays {bone.removeprefix('the ')}"
        return Words(today, f"I DREW {len(draws)}. {then}")
    return Words(f"{'You play' if player is Player.YOU else 'The computer plays'} {bone}", then)


def outcome(position: Position) -> Words:
    """Says why a hand ended and, on a second line, how it was counted."""
    if (ending := position.ending) is None:
        return plainly("That reaches the match point.")
    why = _OUTCOMES[ending.domino][bool(position.hands[ending.domino])]
    yours, mine = map(pips, position.hands)
    if position.options.scoring is Scoring.SIGMA:
        raw = pips(position.hands[ending.domino.other])
        today, then = counted(raw, "pip"), f"SIGMA: THE LOSER'S PIPS COME TO {raw}"
    else:
        raw = abs(yours - mine)
        today, then = f"a gap of {raw}", f"DELTA: YOUR {yours} AND MY {mine} ARE {raw} APART"
    then += f". {'ROUNDED DOWN, ' * (raw != ending.points)}{_SUBJECTS[ending.domino]} SCORE"
    scorer = "You get" if ending.domino is Player.YOU else "The computer gets"
    today = f"{why.today}\n{scorer} {ending.points} for {today}."
    return Words(today, f"{why.then}\n{then} {ending.points}.")
