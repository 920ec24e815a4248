"""The ten best unhelped games, kept in CRIBBAGE.TOP."""

from datetime import date
from functools import cached_property

from retrotoys.pc import PC
from retrotoys.pc.codepage import displayable
from retrotoys.toys.common.saving import Field, Format, Keeper, SaveFile
from retrotoys.toys.cribbage.rules.records import PLACES, HighScore, top_ten
from retrotoys.toys.cribbage.rules.sitting import LONGEST_NAME, SECONDS, Round

_KIND, _VERSION = "cribbage top ten", 1
# No hand scores over 30, and only the clock can take a game below 0.
_SCORES = range(-(10**9), 8 * 30 + 1)


class TopTen:
    """It reads its file when first needed."""

    def __init__(self, pc: PC, keeper: Keeper) -> None:
        self._pc, self._keeper = pc, keeper
        self.recent: list[HighScore] = []  # from this run of the program

    @property
    def entries(self) -> list[HighScore]:
        """Best first. Of equal scores the earlier keeps its place."""
        return top_ten(self._file.value or [])

    def enter(self, game: Round) -> None:
        today = self._pc.clock().date().isoformat()
        new = [
            HighScore(attempt.seat.name, attempt.score, attempt.seat.seconds, today)
            for attempt in game
            if not attempt.helped
        ]
        self.recent = top_ten([*self.recent, *new])
        if new and (entries := top_ten([*self.entries, *new])) != self.entries:
            self._file.put(entries)
        self._keeper.save()

    def refresh(self) -> list[HighScore]:
        """The entries, with the file brought up to date as far as the disk allows."""
        entries = self.entries
        self._keeper.save()
        return entries

    @cached_property
    def _file(self) -> SaveFile[list[HighScore]]:
        format = Format(_KIND, _VERSION, _decode, _encode, _scores)
        return self._keeper.open("CRIBBAGE.TOP", format, spare="CRIBBAGE.BAK")


def _scores(entries: list[HighScore]) -> list[int]:
    return [entry.score for entry in top_ten(entries)]


def _encode(entries: list[HighScore]) -> dict[str, object]:
    return {"games": [entry._asdict() for entry in entries]}


def _decode(document: Field) -> list[HighScore]:
    return [
        HighScore(
            _name(game["name"]),
            game["score"].number(_SCORES),
            game["seconds"].number(SECONDS),
            _date(game["date"]),
        )
        for game in document["games"].items(range(PLACES + 1))
    ]


def _name(field: Field) -> str:
    name = displayable(field.text().strip()[: 4 * LONGEST_NAME])
    if not (name.strip() and len(name) <= LONGEST_NAME and name.isprintable()):
        raise field.invalid(f"is not a name of 1 to {LONGEST_NAME} characters")
    return name


def _date(field: Field) -> str:
    text = field.text()
    try:
        return date.fromisoformat(text).isoformat()
    except ValueError:
        raise field.invalid("is not a date such as 1987-01-31") from None
