"""What a hand's outcome is worth: first the chance of the match, then the points gained."""

import numpy as np

from retrotoys.toys.dominoes.computer.bits import Ints
from retrotoys.toys.dominoes.computer.findings import Outlook
from retrotoys.toys.dominoes.rules.options import Game
from retrotoys.toys.dominoes.rules.position import Move, View

CERTAIN = 1 << 16
_SHIFT = 16  # A worth is (chance << _SHIFT) plus the gain in tenths of a point.

# The larger a game's scores, the less a lead is worth.
_USUAL_SCORE = {Game.PLAIN: 24, Game.FIVES: 12, Game.THREES: 10}


def match_chance(need: Ints, other_need: Ints, game: Game) -> Ints:
    """Rates a match between hands, from -CERTAIN if it is lost to CERTAIN if it is won.

    The lead is set against the spread of an even race over the points still to be scored.
    Division and square roots are rounded alike on every platform, as exponentials are not.
    """
    lead, usual = other_need - need, _USUAL_SCORE[game]
    spread = 2 * usual * (np.maximum(need + other_need, 0) + usual)
    chance = (CERTAIN * lead / np.sqrt(lead * lead + spread)).astype(np.int64)
    return np.where(need <= 0, CERTAIN, np.where(other_need <= 0, -CERTAIN, chance))


def percent(chance: int) -> int:
    """Converts a difference of two chances to per cent."""
    return round(chance * 50 / CERTAIN)


class Judge:
    """Values outcomes for the player whose view it is."""

    def __init__(self, view: View) -> None:
        self._game = view.options.game
        self._lead = view.scores[view.me] - view.scores[view.me.other]

    def worth(self, needs: Ints) -> Ints:
        """`needs` has two rows: the points that this player, and the other, are short of."""
        need, other_need = needs
        chance = match_chance(need, other_need, self._game)
        worth: Ints = (chance << _SHIFT) + 10 * (other_need - need - self._lead)
        return worth

    @staticmethod
    def parts(worth: Ints) -> tuple[Ints, Ints]:
        """Splits a worth into its chance and its gain."""
        chance = worth + (1 << _SHIFT - 1) >> _SHIFT
        return chance, worth - (chance << _SHIFT)

    @staticmethod
    def halfway(one: Ints, other: Ints) -> Ints:
        chance, gain = Judge.parts(one + other)
        return (chance >> 1 << _SHIFT) + (gain >> 1)

    @staticmethod
    def outlook(move: Move, worths: Ints) -> Outlook:
        """Averages a move's outcomes."""
        chance, gain = Judge.parts(worths)
        return Outlook(move, int(chance.sum()) // worths.size, round(int(gain.sum()) / worths.size))
