"""A finished game, as it is remembered for the calendar and for a later review."""

from datetime import date
from typing import NamedTuple

from retrotoys.toys.common.deals import Outcome
from retrotoys.toys.cribbage.rules.cards import Cards
from retrotoys.toys.cribbage.rules.deals import Stack
from retrotoys.toys.cribbage.rules.grid import LETTERS
from retrotoys.toys.cribbage.rules.sitting import Attempt, Kind, Seat, Sitting, guest_name


class Result(NamedTuple):
    """Ten years of these are kept, so the grid is rebuilt only on demand."""

    day: date
    name: str
    deal: int | Cards  # A deal with no number is kept as its cards.
    squares: str  # Each square is given by its letter, in the order of play.
    penalty: int
    score: int
    par: int
    helped: bool
    is_repeat: bool

    @classmethod
    def of(cls, attempt: Attempt, par: int, day: date) -> "Result":
        stack = attempt.stack
        return cls(
            day,
            attempt.seat.name,
            stack.deal or stack.cards,
            "".join(LETTERS[square] for square in attempt.squares),
            attempt.penalty,
            attempt.score,
            par,
            attempt.helped,
            stack.is_repeat,
        )

    @property
    def lead(self) -> int:
        """How far the score is above par."""
        return self.score - self.par

    def outcome(self, player: str) -> Outcome:
        guest = guest_name(self.name, player)
        return Outcome(self.score, self.par, self.helped, self.is_repeat, guest)

    def attempt(self) -> Attempt:
        stack = Stack.numbered(self.deal) if isinstance(self.deal, int) else Stack(self.deal)
        stack = stack._replace(is_repeat=self.is_repeat)
        attempt = Attempt(Seat(self.name), stack, penalty=self.penalty, helped=self.helped)
        return attempt.with_squares(map(LETTERS.index, self.squares))

    def sitting(self) -> Sitting:
        """Returns a sitting that has just finished this game, to show its summary again."""
        attempt = self.attempt()
        sitting = Sitting.of(Kind.DAILY, [attempt.seat])
        return sitting._replace(current=(attempt,)).completed(self.par)
