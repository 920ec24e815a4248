"""Numbered deals, the deal of each day, and which games of them count. All of it is pure."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from datetime import date
from functools import cached_property
from itertools import count, takewhile
from typing import NamedTuple, TypeVar

T = TypeVar("T")

DEALS = range(1, 1_000_000)
DEAL_RANGE = f"{DEALS[0]}-{DEALS[-1]}"
MOST_DAYS, MOST_DEALS = 4000, 2000  # Beyond these limits, the oldest are forgotten.
MOST_GAPS = 100_000  # That is more waiting games than a file has room for.
UNKNOWN_GAME = 0  # Release 1.1.0 stored which deals had been seen, but not in which games.


def deal_of_the_day(day: date) -> int:
    """Returns the date as the number YYMMDD."""
    return day.year % 100 * 10_000 + day.month * 100 + day.day


def deal_named(text: str, today: date) -> int:
    """Reads a deal's number, or the word `today`. A ValueError says what is allowed."""
    text = text.strip()
    if text.lower() == "today":
        return deal_of_the_day(today)
    if text.isascii() and text.isdecimal() and len(text) < 20 and int(text) in DEALS:
        return int(text)
    raise ValueError(f"a deal is a number in the range {DEAL_RANGE}, or today")


class Outcome(NamedTuple):
    """How a finished game came out. Its score and its par may be negative."""

    score: int
    par: int
    helped: bool = False
    is_repeat: bool = False
    guest: str = ""  # It names whoever played, if that was not the owner of the disk.

    @property
    def lead(self) -> int:
        return self.score - self.par

    @property
    def note(self) -> str:
        """Says why the game does not count, if it does not."""
        return "with help" if self.helped else "a repeat" * self.is_repeat


class ByDeal(Mapping[int, T]):
    """The results of the days' deals, as lines that start with a date and the deal's number.

    Ten years make thousands of lines, so each is read only when it is looked at.
    """

    def __init__(self, lines: Sequence[str], read: Callable[[str], T]) -> None:
        self.lines, self._read = lines, read

    @cached_property
    def _by_number(self) -> dict[str, str]:
        return {line[11:18].partition(" ")[0]: line for line in self.lines}

    def __getitem__(self, deal: int) -> T:
        try:
            return self._read(self._by_number[str(deal)])
        except ValueError:  # Only the game itself checks every line, and sets a bad file aside.
            raise KeyError(deal) from None

    def __iter__(self) -> Iterator[int]:
        return (int(deal) for deal in self._by_number if deal.isdecimal())

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def with_first(self, deal: int, line: str) -> "ByDeal[T]":
        """Keeps the first line of each deal whose number has the form of a date."""
        if deal in self or not (1 <= deal // 100 % 100 <= 12 and 1 <= deal % 100 <= 31):
            return self
        return ByDeal([*self.lines, line][-MOST_DAYS:], self._read)


def with_shown(shown: Mapping[int, int], deal: int, serial: int) -> Mapping[int, int]:
    """Maps each deal that has been seen to the serial of the latest game that showed it."""
    return dict([*shown.items(), (deal, serial)][-MOST_DEALS:])


def is_repeat(shown: Mapping[int, int], deal: int, serial: int) -> bool:
    """Whether a later game has shown the deal, while this game of it waited."""
    return shown.get(deal, UNKNOWN_GAME) not in (UNKNOWN_GAME, serial)


class Serials(NamedTuple):
    """The finished games. Each game gets the next serial number when it is dealt."""

    latest: int = 0
    gaps: tuple[int, ...] = ()  # Every game up to `latest` has been finished, except these.

    def has(self, serial: int) -> bool:
        return serial <= self.latest and serial not in self.gaps

    def with_serial(self, serial: int) -> "Serials":
        skipped = range(self.latest + 1, serial)[-MOST_GAPS:]
        gaps = [gap for gap in (*self.gaps, *skipped) if gap != serial]
        return Serials(max(self.latest, serial), tuple(gaps[-MOST_GAPS:]))


def with_days(days: Iterable[date], *more: date) -> tuple[date, ...]:
    # Unlike a set, this leaves the days in their order, which makes the sorting quick.
    return tuple(sorted(dict.fromkeys((*days, *more))))[-MOST_DAYS:]


def run_of_days(days: Sequence[date], today: date) -> int:
    """Counts the days played in a row. Today does not break the run until it is over."""
    played = set(map(date.toordinal, days))
    latest = today.toordinal() - (today.toordinal() not in played)
    return len(list(takewhile(played.__contains__, count(latest, -1))))


def longest_run(days: Sequence[date]) -> int:
    longest = run = previous = 0
    for day in map(date.toordinal, days):
        run = run + 1 if day == previous + 1 else 1
        longest, previous = max(longest, run), day
    return longest
