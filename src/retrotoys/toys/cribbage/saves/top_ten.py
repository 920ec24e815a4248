"""The ten best unhelped games, kept in CRIBBAGE.TOP."""

from contextlib import suppress
from datetime import date

from retrotoys.pc import PC, DiskError
from retrotoys.pc.codepage import displayable
from retrotoys.toys.common.fields import Field, Invalid
from retrotoys.toys.common.saving import BackedUpFile, Untouchable, claim_disk
from retrotoys.toys.cribbage.rules.records import PLACES, HighScore, top_ten
from retrotoys.toys.cribbage.rules.sitting import LONGEST_NAME, SECONDS, Round

_KIND, _VERSION = "cribbage top ten", 1
# No hand scores over 30, and only the clock can take a game below 0.
_SCORES = range(-(10**9), 8 * 30 + 1)


class TopTen:
    """It reads its file when first needed. Whatever goes wrong is put in `pc.notices`, once."""

    def __init__(self, pc: PC) -> None:
        self._pc = pc
        self._file = BackedUpFile(
            pc, "CRIBBAGE.TOP", "CRIBBAGE.BAK", _KIND, _VERSION, _decode, _scores
        )
        self._stored: list[HighScore] = []
        self.recent: list[HighScore] = []  # from this run of the program
        self._may_save = False
        self._save_is_due = False
        self._told: set[str] = set()

    @property
    def entries(self) -> list[HighScore]:
        return top_ten([*self._stored, *self.recent])

    def enter(self, game: Round) -> None:
        before, today = self.entries, self._pc.clock().date().isoformat()
        new = [
            HighScore(attempt.seat.name, attempt.score, attempt.seat.seconds, today)
            for attempt in game
            if not attempt.helped
        ]
        self.recent = top_ten([*self.recent, *new])
        self._save_is_due |= self.entries != before
        self.save()

    def save(self) -> None:
        """Writes whatever is not yet on the disk."""
        if self._save_is_due:
            self.refresh()

    def refresh(self) -> None:
        """Brings the list and the file up to date with each other, as far as the disk allows."""
        notices = self._pc.notices
        first = len(notices)
        if not self._may_save:
            self._load()
        if self._may_save and self._save_is_due:
            self._write()
        notices[first:] = [notice for notice in notices[first:] if notice not in self._told]
        self._told.update(notices)

    def _load(self) -> None:
        try:
            if claim_disk(self._pc):
                self._stored = self._file.load() or []
                self._may_save = True
                self._save_is_due |= self._file.out_of_step
            else:
                # A damaged file is for the copy that has the disk to set aside.
                with suppress(Invalid):
                    self._stored = self._file.peek_either() or []
        except Untouchable as error:
            self._pc.notices.append(str(error))

    def _write(self) -> None:
        try:
            self._file.save({"games": [entry._asdict() for entry in self.entries]})
            self._save_is_due = False
        except DiskError as error:
            self._pc.notices.append(
                f"Cribbage Squares cannot save its top ten in {self._pc.disk.place}: {error}.\n"
                "You can play on. It will try again after each game."
            )


def _scores(entries: list[HighScore]) -> list[int]:
    return [entry.score for entry in top_ten(entries)]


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
