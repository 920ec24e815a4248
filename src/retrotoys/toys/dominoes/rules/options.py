"""What is agreed before a match."""

from enum import StrEnum
from typing import NamedTuple


class Game(StrEnum):
    PLAIN = "plain"
    FIVES = "fives"
    THREES = "threes"

    @property
    def unit(self) -> int:
        """Every score is a multiple of this."""
        return _UNITS[self]


class Scoring(StrEnum):
    DELTA = "delta"
    SIGMA = "sigma"


class Mode(StrEnum):
    NORMAL = "normal"
    PRACTICE = "practice"
    MEMORY = "memory"


_UNITS = {Game.PLAIN: 1, Game.FIVES: 5, Game.THREES: 3}

HAND_SIZES = (7, 9, 11)
MOST_SPINNERS = 7
TARGETS = {
    Game.PLAIN: range(60, 301),
    Game.FIVES: range(100, 301, 5),
    Game.THREES: range(60, 181, 3),
}
USUAL_TARGET = {Game.PLAIN: 100, Game.FIVES: 250, Game.THREES: 90}
STAKES = range(0, 101, 10)
LEVELS = ("easy", "normal", "expert")  # The weakest is first.

# Both players together score this much in an average hand at the normal level, with 7 bones each
# and with 11. The columns are for no spinner, one, two or three, and more.
_POINTS_A_HAND: dict[Game, tuple[tuple[float, ...], ...]] = {
    Game.PLAIN: ((16.2, 8.8, 7.8, 7.8), (17.4, 8.5, 6.0, 4.7)),
    Game.FIVES: ((66, 68, 68, 68), (89, 126, 160, 170)),
    Game.THREES: ((92, 101, 101, 101), (124, 169, 208, 225)),
}
_WINNERS_SHARE = 0.55


class Options(NamedTuple):
    game: Game = Game.PLAIN
    bones: int = 11
    scoring: Scoring = Scoring.SIGMA
    spinners: int = MOST_SPINNERS
    strict: bool = False
    target: int = USUAL_TARGET[Game.PLAIN]
    mode: Mode = Mode.NORMAL
    stake: int = 0  # It is in cents.

    def muggins(self, ends: int) -> int:
        """Returns what a play scores when it leaves the free ends adding up to `ends`."""
        return 0 if self.game is Game.PLAIN or ends % self.game.unit else ends

    def hand_points(self, domino_pips: int, loser_pips: int) -> int:
        """Returns what the winner of a hand scores at its end."""
        pips = loser_pips if self.scoring is Scoring.SIGMA else abs(loser_pips - domino_pips)
        return pips - pips % self.game.unit

    def likely_hands(self) -> int:
        """Estimates how many hands the match will take."""
        column = self.spinners.bit_length()
        few, many = (row[column] for row in _POINTS_A_HAND[self.game])
        points = few + (many - few) * (self.bones - 7) / 4
        hands = round(self.target / (_WINNERS_SHARE * points) + 0.5)
        return hands if hands < 10 else 5 * round(hands / 5)


QUICK = Options(Game.FIVES, bones=7, spinners=1, strict=True, target=100)
QUICK_GAMES = {
    Game.PLAIN: QUICK._replace(game=Game.PLAIN, spinners=0, target=60),
    Game.FIVES: QUICK,
    Game.THREES: QUICK._replace(game=Game.THREES, target=120),
}
