"""The shelf, where unfinished games wait until they are finished or dropped."""

from typing import NamedTuple

from retrotoys.toys.cribbage.rules.sitting import Kind, Sitting


class Shelf(NamedTuple):
    sittings: tuple[Sitting, ...] = ()  # The one that was played last comes first.

    @property
    def waiting(self) -> list[Sitting]:
        """All but the games that were given up, which come back only if they are asked for."""
        return [sitting for sitting in self.sittings if not sitting.is_given_up]

    @property
    def deals(self) -> set[int]:
        return {one.attempt.stack.deal or 0 for one in self.sittings if one.current}

    def latest(self, *kinds: Kind) -> Sitting | None:
        """Returns the latest waiting sitting of the first of these kinds that has one."""
        return next((one for kind in kinds for one in self.waiting if one.kind is kind), None)

    def games_of(self, deal: int | None) -> list[Sitting]:
        """Returns the unfinished games of that numbered deal, the latest first and repeats last."""
        games = [one for one in self.sittings if deal and one.current]
        games = [game for game in games if game.attempt.stack.deal == deal]
        return sorted(games, key=lambda game: game.attempt.stack.is_repeat)

    def solitaire(self, deal: int | None) -> Sitting | None:
        """Returns the unfinished game of that deal that one person plays alone."""
        return next((game for game in self.games_of(deal) if game.is_solitaire), None)

    def with_sitting(self, *sittings: Sitting) -> "Shelf":
        """Puts sittings first, in place of their earlier states.

        A game that has shown no card stays only while it is the latest. No other is ever dropped.
        """
        older = [old for old in self.sittings if not any(new.follows(old) for new in sittings)]
        older = [old.without_game() if old.is_face_down else old for old in older]
        return Shelf(tuple(one for one in (*sittings, *older) if one.is_worth_keeping))

    def without(self, sitting: Sitting) -> "Shelf":
        return Shelf(tuple(kept for kept in self.sittings if kept != sitting))
