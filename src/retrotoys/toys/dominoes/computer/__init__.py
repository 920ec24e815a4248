"""The computer player. It is handed a View, so it cannot see a hidden bone.

The expert's modules build tables when they load, so they are imported only when it first thinks.
"""

from collections.abc import Callable, Sequence

from retrotoys.pc import Dice
from retrotoys.toys.dominoes.computer import simple
from retrotoys.toys.dominoes.computer.findings import Hint, Review, Step, Thinking
from retrotoys.toys.dominoes.rules.deal import Player
from retrotoys.toys.dominoes.rules.numbered import LEVEL, numbered_hand
from retrotoys.toys.dominoes.rules.position import DRAW, Move, Position, View

__all__ = ["Hint", "Review", "Step", "choose", "hint", "hint_dice", "par", "review"]


def choose(view: View, level: str, dice: Dice) -> Thinking[Move]:
    """Chooses for a player who has at least one play. It yields between slices of thought."""
    if level == "easy":
        return simple.easy(view, dice)
    if level == "normal":
        return simple.normal(view)
    from retrotoys.toys.dominoes.computer import expert

    return (yield from expert.move(view, dice))


def hint(view: View, dice: Dice) -> Thinking[Hint]:
    from retrotoys.toys.dominoes.computer import expert, reasons

    verdict = yield from expert.think(view, dice)
    return Hint(verdict.best.move, reasons.reason(view, verdict), verdict.play)


def hint_dice(serial: int, index: int) -> Dice:
    """Gives the dice for a move's hint and its review, which so agree even after a restart."""
    return Dice("hint", serial, index)


def par(deal: int) -> Thinking[int]:
    """Gives the expert's result in your seat, which is also that of taking every hint."""
    position = numbered_hand(deal).position
    assert position is not None
    while not position.is_over:
        level = "expert" if position.turn is Player.YOU else LEVEL
        dice = hint_dice(deal, len(position.moves))
        move = (yield from choose(position.view(), level, dice)) if position.plays() else DRAW
        position = position.after(move)
    return position.scores[Player.YOU] - position.scores[Player.COMPUTER]


def review(
    start: Position, moves: Sequence[tuple[Player, Move]], dice_for: Callable[[int], Dice]
) -> Thinking[Review]:
    """Judges each move that you made from `start` while a bone fitted, on your view at the time.

    `dice_for` makes the `hint_dice` of the move with that index, so that the expert's choice is
    the one that a hint gave.
    """
    from retrotoys.toys.dominoes.computer import costs

    steps, position = [], start
    for _, move in moves:
        if position.turn is Player.YOU and position.plays():
            dice = dice_for(len(position.moves))
            steps.append((yield from costs.judged(position.view(), move, dice)))
            yield
        position = position.after(move)
    return Review(tuple(steps))
