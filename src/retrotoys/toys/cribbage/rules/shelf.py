"""The shelf, where unfinished games wait until they are finished or dropped."""

from typing import NamedTuple

from retrotoys.toys.cribbage.rules.sitting import Kind, Sitting

MOST_SITTINGS = 100


class Shelf(NamedTuple):
    sittings: tuple[Sitting, ...] = ()  # The one that was played last comes first.

    @property
    def waiting(self) -> list[Sitting]:
        """All but the games that were given up, which come back only when picked from the list."""
        return [sitting for sitting in self.sittings if not sitting.is_given_up]

    def latest(self, *kinds: Kind) -> Sitting | None:
        """Returns the latest waiting sitting of the first of these kinds that has one."""
        return next((one for kind in kinds for one in self.waiting if one.kind is kind), None)

    def games_of(self, deal: int | None) -> list[Sitting]:
        """Returns the unfinished games of that numbered deal, the latest first."""
        games = (one for one in self.sittings if deal and one.current)
        return [game for game in games if game.attempt.stack.deal == deal]

    def solitaire(self, deal: int | None) -> Sitting | None:
        """Returns the latest waiting game of that deal that one person plays alone."""
        games = self.games_of(deal)
        return next((game for game in games if game.is_solitaire and not game.is_given_up), None)

    def with_sitting(self, *sittings: Sitting) -> "Shelf":
        """Puts sittings first, in place of their earlier states, and makes room if need be."""
        latest = [sitting for sitting in sittings if sitting.is_worth_keeping]
        older = [old for old in self.sittings if not any(new.follows(old) for new in sittings)]
        while len(latest) + len(older) > MOST_SITTINGS:
            given_up = [sitting for sitting in older if sitting.is_given_up]
            older.remove((given_up or older)[-1])
        return Shelf((*latest, *older))

    def without(self, sitting: Sitting) -> "Shelf":
        return Shelf(tuple(kept for kept in self.sittings if kept != sitting))
