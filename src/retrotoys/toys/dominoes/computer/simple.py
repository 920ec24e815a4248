"""The two levels that look no further than their own play."""

from retrotoys.pc import Dice
from retrotoys.toys.dominoes.rules.position import View
from retrotoys.toys.dominoes.rules.table import Play


def easy(view: View, dice: Dice) -> Play:
    """A beginner lays any bone that fits, and adds up the ends one turn in three."""
    plays = dice.shuffled(view.plays())
    if dice.below(3):
        return plays[0]
    return max(plays, key=view.points)


def normal(view: View) -> Play:
    """Takes the most points; failing that, keeps a choice of numbers and sheds weight."""
    held = [0] * 7
    for a, b in view.bones:
        held[a] += 1
        held[b] += a != b

    def merit(play: Play) -> tuple[int, int]:
        matched, shown = play.bone
        following = min(held[shown], 4) * 6 + min(held[matched], 3) * 3
        return view.points(play), following + play.bone.is_doublet * 12 + play.bone.pips

    return max(view.plays(), key=merit)
