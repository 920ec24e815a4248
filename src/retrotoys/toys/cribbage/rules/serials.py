"""Which games have been finished. Each game gets the next serial number when it is dealt."""

from typing import NamedTuple

MOST_GAPS = 100_000  # That is more games than CRIBBAGE.TMP has room for.


class Serials(NamedTuple):
    """Games finish in any order, but nearly all finish, so only the exceptions are listed."""

    latest: int = 0
    gaps: tuple[int, ...] = ()  # Every game up to `latest` has been finished, except these.

    def has(self, serial: int) -> bool:
        return serial <= self.latest and serial not in self.gaps

    def with_serial(self, serial: int) -> "Serials":
        skipped = range(self.latest + 1, serial)[-MOST_GAPS:]
        gaps = [gap for gap in (*self.gaps, *skipped) if gap != serial]
        return Serials(max(self.latest, serial), tuple(gaps[-MOST_GAPS:]))
