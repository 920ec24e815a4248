"""The pots, the history and the latest options, which last from match to match."""

import re
from datetime import datetime
from typing import NamedTuple

from retrotoys.toys.dominoes.rules.deal import Player
from retrotoys.toys.dominoes.rules.match import Match
from retrotoys.toys.dominoes.rules.options import LEVELS, STAKES, TARGETS, Game, Mode, Options

FIRST_POT = 100_00
LONGEST_HISTORY = 200_000  # This keeps the file within the size that may be loaded.

_LINE = (
    r"(\d{4}-\d\d-\d\d \d\d:\d\d) (plain|fives|threes) (\d{1,3}) (easy|normal|expert)"
    r" (\d{1,3}) (\d{1,3}) (\d{1,3}) (-|(?=.)R?H?D?G?)"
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
    # R is for a replay, H for a hint, D for the demo playing for you, and G for giving up.
    marks: str

    @property
    def winner(self) -> Player:
        return Player.YOU if self.you > self.computer and "G" not in self.marks else Player.COMPUTER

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
    ended = high < record.target if "G" in marks else low < record.target <= high
    if not ended or low % record.game.unit or high % record.game.unit:
        raise ValueError("has scores that do not end a match")
    try:
        datetime.fromisoformat(when)
    except ValueError:
        raise ValueError("has no real date") from None
    return record


class Ledger(NamedTuple):
    pots: tuple[int, int] = (FIRST_POT, FIRST_POT)  # Money is counted in cents.
    history: tuple[str, ...] = ()  # Each match is kept as its `Record.line()`, the oldest first.
    options: Options = Options()  # The latest match was played with these.
    match: Match | None = None  # Only an unfinished match is kept here.
    hands_begun: int = 0
    hand_open: bool = False  # A hand is open until it has been counted or dropped.

    def wins(self) -> dict[str, list[bool]]:
        """Says of each level's matches whether you won, except those in which the demo played."""
        wins: dict[str, list[bool]] = {level: [] for level in LEVELS}
        for *_, level, you, computer, _, marks in map(str.split, self.history):
            if "D" not in marks:
                wins[level].append(int(you) > int(computer) and "G" not in marks)
        return wins

    def tally(self) -> dict[str, tuple[int, int]]:
        return {level: (sum(wins), wins.count(False)) for level, wins in self.wins().items()}

    def settled(self, match: Match, winner: Player, when: datetime) -> "Ledger":
        """Records the match and pays its stake. A match short of its match point was resigned."""
        options, level = match.options, match.level
        assert level is not None
        stake = options.stake
        won = stake if winner is Player.YOU else -stake
        history = self.history
        if options.mode is not Mode.PRACTICE:
            marks = "R" * match.replayed + "H" * match.hinted + "D" * match.demoed
            marks += "G" * (max(match.scores) < options.target)
            date = when.isoformat(" ", "minutes")
            record = Record(date, options.game, options.target, level, *match.scores, stake, marks)
            history = (*history[1 - LONGEST_HISTORY :], record.line())
        pots = (self.pots[0] + won, self.pots[1] - won)
        return self._replace(pots=pots, history=history, match=None)


def dollars(cents: int) -> str:
    return f"${cents // 100}.{cents % 100:02}"
