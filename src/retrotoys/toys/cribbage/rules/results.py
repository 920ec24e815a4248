"""A finished game, as it is remembered for the calendar and for a later review.

Ten years make thousands, so each is kept as one line of text until it is looked at. The fields are
the date, the deal's number (or else its 17 cards), the squares in the order of play, the penalty,
the score, par, the marks (H helped, R a repeat, or -) and the name.
"""

from datetime import date
from typing import NamedTuple

from retrotoys.toys.common.deals import Outcome
from retrotoys.toys.cribbage.rules.cards import CARDS_IN_A_GAME, Card, Cards
from retrotoys.toys.cribbage.rules.deals import Stack
from retrotoys.toys.cribbage.rules.grid import LETTERS
from retrotoys.toys.cribbage.rules.sitting import Attempt, Kind, Seat, Sitting, guest_name


class Result(NamedTuple):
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

    @classmethod
    def from_line(cls, line: str) -> "Result":
        """It may raise ValueError."""
        day, deal, squares, penalty, score, par, marks, name = line.split(" ", 7)
        return cls(
            date.fromisoformat(day),
            name,
            int(deal) if deal.isdecimal() else cards_named(deal),
            squares,
            int(penalty),
            int(score),
            int(par),
            "H" in marks,
            "R" in marks,
        )

    @property
    def line(self) -> str:
        day, name, deal, squares, penalty, score, par, helped, is_repeat = self
        cards = deal if isinstance(deal, int) else "".join(map(str, deal))
        marks = "H" * helped + "R" * is_repeat or "-"
        return f"{day} {cards} {squares} {penalty} {score} {par} {marks} {name}"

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


def cards_named(names: str) -> Cards:
    cards = tuple(Card.named(names[at : at + 2]) for at in range(0, len(names), 2))
    if len(set(cards)) != CARDS_IN_A_GAME:
        raise ValueError("a card is there twice")
    return cards
