"""Keeping the standings and the shelf of unfinished games on the disk."""

from retrotoys.pc import PC
from retrotoys.toys.common.days import Days
from retrotoys.toys.common.saving import Keeper
from retrotoys.toys.cribbage.rules.shelf import Shelf
from retrotoys.toys.cribbage.rules.sitting import Sitting
from retrotoys.toys.cribbage.rules.standings import Standings
from retrotoys.toys.cribbage.saves.sittings_format import SITTINGS
from retrotoys.toys.cribbage.saves.standings_format import STANDINGS, days_format


def keeper(pc: PC, *, quiet: bool = False) -> Keeper:
    return Keeper(pc, "CRIBBAGE", "Cribbage Squares", quiet=quiet)


def glance_at_shelf(pc: PC) -> Shelf:
    return keeper(pc).open("CRIBBAGE.TMP", SITTINGS).value or Shelf()


def glance_at_days(pc: PC) -> Days:
    file = keeper(pc).open("CRIBBAGE.TOP", days_format(pc.player), spare="CRIBBAGE.BAK")
    days = file.value or Days(is_unreadable=file.is_unreadable)
    return days._replace(begun=glance_at_shelf(pc).deals)


class Saves:
    def __init__(self, files: Keeper) -> None:
        self._keeper = files
        # The files are written in this order, so a game is counted before it leaves the shelf.
        self._standings = files.open("CRIBBAGE.TOP", STANDINGS, spare="CRIBBAGE.BAK")
        self._shelf = files.open("CRIBBAGE.TMP", SITTINGS)
        self._kept: Sitting | None = None
        self.write_pending()  # If a spare copy has taken over, the main file must be written again.

    @property
    def standings(self) -> Standings:
        return self._standings.value or Standings()

    @property
    def shelf(self) -> Shelf:
        return self._shelf.value or Shelf()

    @property
    def next_serial(self) -> int:
        serials = [sitting.serial for sitting in self.shelf.sittings]
        return max([self.standings.latest_serial, *serials]) + 1

    @property
    def is_behind(self) -> bool:
        return self._keeper.trouble is not None

    def keep(self, sitting: Sitting, standings: Standings | None = None) -> None:
        if standings is not None and standings != self.standings:
            self._standings.put(standings)
        self._kept = sitting
        self._put(self.shelf.with_sitting(sitting))

    def note_lesson(self) -> None:
        self._standings.put(self.standings._replace(had_lesson=True))
        self._keeper.save()

    def give_up(self) -> Sitting:
        """Sets aside the game that was kept last, and returns its sitting without it."""
        game = self._kept or self.shelf.sittings[0]
        rest = game.without_game()
        set_aside = [] if game.is_face_down else [game._replace(is_given_up=True)]
        self._put(self.shelf.without(game).with_sitting(*set_aside, rest))
        return rest

    def drop(self, sitting: Sitting) -> None:
        self._put(self.shelf.without(sitting))

    def write_pending(self) -> None:
        self._keeper.save()

    def _put(self, shelf: Shelf) -> None:
        if shelf != self.shelf:
            self._shelf.put(shelf if shelf.sittings else None)
        self._keeper.save()
