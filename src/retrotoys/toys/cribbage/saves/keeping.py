"""Keeping the standings and the unfinished sittings on the disk."""

from retrotoys.pc import PC
from retrotoys.toys.common.saving import Keeper
from retrotoys.toys.cribbage.rules.sitting import Kind, Sitting
from retrotoys.toys.cribbage.rules.standings import Standings
from retrotoys.toys.cribbage.saves.sittings_format import SITTINGS
from retrotoys.toys.cribbage.saves.standings_format import STANDINGS


def keeper(pc: PC, *, quiet: bool = False) -> Keeper:
    return Keeper(pc, "CRIBBAGE", "Cribbage Squares", quiet=quiet)


class Saves:
    def __init__(self, files: Keeper) -> None:
        self._keeper = files
        # They are written in this order, so a game is counted before its sitting moves on.
        self._standings = files.open("CRIBBAGE.TOP", STANDINGS, spare="CRIBBAGE.BAK")
        self._sittings = files.open("CRIBBAGE.TMP", SITTINGS)
        self.earlier_top_ten = self.standings.top_ten
        self.catch_up()  # a spare copy may have taken over

    @property
    def standings(self) -> Standings:
        return self._standings.value or Standings()

    @property
    def waiting(self) -> dict[Kind, Sitting]:
        """In the order of `Kind`."""
        saved = self._sittings.value or {}
        return {kind: saved[kind] for kind in Kind if kind in saved}

    @property
    def first_waiting(self) -> Sitting | None:
        return next(iter(self.waiting.values()), None)

    @property
    def is_behind(self) -> bool:
        return self._keeper.trouble is not None

    def keep(self, sitting: Sitting, standings: Standings | None = None) -> None:
        if standings is not None and standings != self.standings:
            self._standings.put(standings)
        self._keep(sitting.kind, sitting if sitting.is_worth_keeping else None)

    def drop(self, kind: Kind) -> None:
        self._keep(kind, None)

    def catch_up(self) -> None:
        self._keeper.save()

    def _keep(self, kind: Kind, sitting: Sitting | None) -> None:
        if self.waiting.get(kind) != sitting:
            others = {other: saved for other, saved in self.waiting.items() if other != kind}
            self._sittings.put(others | {kind: sitting} if sitting else others or None)
        self._keeper.save()
