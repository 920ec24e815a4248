"""What lasts from match to match: the pots, the history and the last answers."""

import re
from datetime import datetime
from typing import NamedTuple

from retrotoys.toys.dominoes.rules.deal import Player
from retrotoys.toys.dominoes.rules.match import Match
from retrotoys.toys.dominoes.rules.options import STAKES, TARGETS, Game, Mode, Options

FIRST_POT = 100_00
LONGEST_HISTORY = 200_000  # keeps the file within the size that may be loaded

_LINE = (
    r"(\d{4}-\d\d-\d\d \d\d:\d\d) (plain|fives|threes) (\d{1,3}) (easy|normal|expert)"
    r" (\d{1,3}) (\d{1,3}) (\d{1,3}) (-|(?=.)R?H?D?)"
)


class Record(NamedTuple):
    """A finished match. It is stored as one line of text, so that a long history loads at once."""

    when: str
    game: Game
    target: int
    level: str
    you: int
    computer: int
    stake: int
    marks: str  # R: a replay. H: a hint. D: the demo played for you.

    def line(self) -> str:
        return " ".join(map(str, self._replace(marks=self.marks or "-")))


def parse_record(line: str) -> Record:
    """Raises ValueError for a line that no match could have left."""
    found = re.fullmatch(_LINE, line, re.ASCII)
    if found is None:
        raise ValueError("is not a match's record")
    when, game, target, level, you, computer, stake, marks = found.groups()
    record = Record(
        when, Game(game), int(target), level, int(you), int(computer), int(stake), marks.strip("-")
    )
    low, high = sorted((record.you, record.computer))
    if record.target not in TARGETS[record.game] or record.stake not in STAKES:
        raise ValueError("has a match point or a stake that is not allowed")
    if not low < record.target <= high or low % record.game.unit or high % record.game.unit:
        raise ValueError("has scores that do not end a match")
    try:
        datetime.fromisoformat(when)
    except ValueError:
        raise ValueError("has no real date") from None
    return record


class Ledger(NamedTuple):
    pots: tuple[int, int] = (FIRST_POT, FIRST_POT)  # cents
    history: tuple[str, ...] = ()  # a Record's line for each match, oldest first
    options: Options = Options()  # the latest match's
    match: Match | None = None  # the unfinished one
    hands_begun: int = 0
    hand_open: bool = False  # the latest hand has been neither counted nor dropped

    def wins(self) -> tuple[int, int]:
        fields = (line.split() for line in self.history)
        yours = sum(int(you) > int(computer) for *_, you, computer, _, _ in fields)
        return yours, len(self.history) - yours

    def settled(self, match: Match, winner: Player, when: datetime, level: str) -> "Ledger":
        """With the finished match recorded and its stake paid."""
        options = match.options
        stake = options.stake
        won = stake if winner is Player.YOU else -stake
        history = self.history
        if options.mode is not Mode.PRACTICE:
            marks = "R" * match.replayed + "H" * match.hinted + "D" * match.demoed
            date = when.isoformat(" ", "minutes")
            record = Record(date, options.game, options.target, level, *match.scores, stake, marks)
            history = (*history[1 - LONGEST_HISTORY :], record.line())
        pots = (self.pots[0] + won, self.pots[1] - won)
        return self._replace(pots=pots, history=history, match=None)


def dollars(cents: int) -> str:
    return f"${cents // 100}.{cents % 100:02}"
