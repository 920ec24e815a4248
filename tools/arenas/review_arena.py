"""The arena's row for the Dominoes review: `python -m tools.arena review`."""

from collections.abc import Callable
from functools import partial

from retrotoys.pc import Dice
from retrotoys.toys.dominoes.computer import choose, hint, review
from retrotoys.toys.dominoes.rules.deal import Player, new_deal
from retrotoys.toys.dominoes.rules.options import HAND_SIZES, USUAL_TARGET, Game, Options
from retrotoys.toys.dominoes.rules.position import DRAW, Move, Position, View, opening
from tools.arenas.stopwatch import Stopwatch

Student = Callable[[View, Dice], Move]  # handed the dice of that move's hint


def _follower(view: View, dice: Dice) -> Move:
    return Stopwatch().run(hint(view, dice)).move


def _second_expert(view: View, dice: Dice) -> Move:
    """It differs from the hints by the search's noise alone."""
    return Stopwatch().run(choose(view, "expert", Dice(dice.below(2**53))))


def _beginner(view: View, dice: Dice) -> Move:
    return Stopwatch().run(choose(view, "easy", dice))


def _grabber(view: View, dice: Dice) -> Move:
    """It has the most moves and the most choices, so its review takes longest."""
    return DRAW if view.may_draw() else _beginner(view, dice)


STUDENTS: dict[str, Student] = {
    "following every hint": _follower,
    "the expert with other dice": _second_expert,
    "the easy level": _beginner,
    "the easy level, taking the whole boneyard": _grabber,
}


def _any_start(dice: Dice) -> Position:
    game, bones = dice.choice(tuple(Game)), dice.choice(HAND_SIZES)
    options = Options(
        game, bones, spinners=dice.below(8), strict=not dice.below(2), target=USUAL_TARGET[game]
    )
    return opening(options, new_deal(bones, dice), dice.choice(tuple(Player)), (0, 0))


def _played(position: Position, student: Student, dice_for: Callable[[int], Dice]) -> Position:
    while not position.is_over:
        view, dice = position.view(), dice_for(len(position.moves))
        move: Move = DRAW
        if view.plays() and view.me is Player.YOU:
            move = student(view, dice)
        elif view.plays():
            move = Stopwatch().run(choose(view, "normal", dice))
        position = position.after(move)
    return position


def report(hands: int, seed: int) -> list[str]:
    lines, stopwatch = [f"review: {hands} hands each, against the normal level"], Stopwatch()
    for name, student in STUDENTS.items():
        moves = mistakes = 0
        for hand in range(hands):
            start = _any_start(Dice(seed, "review", hand))
            dice_for = partial(Dice, seed, "move", hand)
            end = _played(start, student, dice_for)
            found = stopwatch.run(review(start, end.moves, dice_for))
            moves += len(found.steps)
            mistakes += len(found.costliest())
        lines.append(f"    {name}: {mistakes} mistakes in {moves} moves")
    return [*lines, f"    {stopwatch}; at most {stopwatch.most_slices} slices"]
