"""The numbered deals that a player has finished or begun. A match's files know nothing of them.

DOMINOES.DAY, and its copy DOMINOES.DBK
    days      the dates that count towards the run of days
    finished  the numbers of the latest deals that were finished
    dailies   a line for the first game of each day's deal: date, deal, result, par, marks
              (H helped, or -), and the moves as in DOMINOES.TMP, with commas between them

DOMINOES.NUM
    waiting   the unfinished games, the latest first. Each has its `deal`, the date on which it was
              `begun`, the marks `helped` and `repeat`, and its `moves`
    current   whether the latest is what Continue goes on with

A game is counted in the first file before it leaves the second, so after a crash it counts once.
"""

import re
from datetime import date
from typing import NamedTuple

from retrotoys.pc import PC
from retrotoys.toys.common.days import Days, read_days
from retrotoys.toys.common.deals import (
    DEALS,
    MOST_DAYS,
    MOST_DEALS,
    MOST_GAPS,
    ByDeal,
    Outcome,
    deal_of_the_day,
    with_days,
)
from retrotoys.toys.common.saving import Field, Format, Invalid, Keeper
from retrotoys.toys.dominoes.rules.match import Hand
from retrotoys.toys.dominoes.rules.numbered import Attempt, numbered_hand
from retrotoys.toys.dominoes.saves.files import dominoes_keeper
from retrotoys.toys.dominoes.saves.formats import read_moves, write_moves

# To play ten years of moves would take seconds, so only the last of a line is checked.
_LINE = re.compile(
    r"\d{4}-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12]\d|3[01]) [1-9]\d{0,5} (-?\d{1,3}) (-?\d{1,3}) ([H-])"
    r" .*,(?:[0-6]-[0-6] [1-8][LR]|draw)",
    re.ASCII,
)


class _Results(NamedTuple):
    days: tuple[date, ...] = ()
    finished: tuple[int, ...] = ()
    dailies: ByDeal[str] = ByDeal((), str)


class Waiting(NamedTuple):
    games: tuple[Attempt, ...] = ()
    is_current: bool = False

    @property
    def current(self) -> Attempt | None:
        return self.games[0] if self.games and self.is_current else None


class Deals:
    def __init__(self, keeper: Keeper) -> None:
        self._keeper = keeper
        self._results_file = keeper.open("DOMINOES.DAY", RESULTS, spare="DOMINOES.DBK")
        self._waiting_file = keeper.open("DOMINOES.NUM", WAITING)
        games = self.waiting.games
        left = tuple(game for game in games if game.is_repeat or not self._has_finished(game.deal))
        if left != games:
            self._waiting_file.put(Waiting(left) if left else None)

    @property
    def waiting(self) -> Waiting:
        return self._waiting_file.value or Waiting()

    @property
    def days(self) -> Days:
        outcomes = ByDeal(self._results.dailies.lines, _outcome)
        return Days(outcomes, self._results.days, {game.deal for game in self.waiting.games})

    def game_of(self, deal: int) -> Attempt | None:
        return next((game for game in self.waiting.games if game.deal == deal), None)

    def new_game(self, deal: int, today: date) -> Attempt:
        return Attempt(numbered_hand(deal), today, self._has_finished(deal))

    def finished_hand(self, deal: int) -> Hand | None:
        """Plays a day's line again. One whose moves have been spoilt has only its result."""
        moves = self._results.dailies[deal].split(" ", 5)[5].split(",")
        try:
            hand = read_moves(Field(moves), numbered_hand(deal))
        except Invalid:
            return None
        return hand if hand.position and hand.position.is_over else None

    def keep(self, game: Attempt) -> None:
        self._put(Waiting((game, *self._others(game)), is_current=True))

    def set_aside(self) -> None:
        if self.waiting.is_current:
            self._put(self.waiting._replace(is_current=False))

    def count(self, game: Attempt, outcome: Outcome, today: date) -> None:
        """A day's deal also counts for its own day, if it was begun then."""
        days, finished, dailies = self._results
        days = with_days(days, today, *[game.begun] * (game.deal == deal_of_the_day(game.begun)))
        if not game.is_repeat:
            marks, moves = "H" if outcome.helped else "-", ",".join(write_moves(game.hand))
            line = f"{today} {game.deal} {outcome.score} {outcome.par} {marks} {moves}"
            finished = (*finished, game.deal)[-MOST_DEALS:]
            dailies = dailies.with_first(game.deal, line)
        self._results_file.put(_Results(days, finished, dailies))
        self._put(Waiting(self._others(game)))

    @property
    def _results(self) -> _Results:
        return self._results_file.value or _Results()

    def _has_finished(self, deal: int) -> bool:
        return deal in self._results.dailies or deal in self._results.finished

    def _others(self, game: Attempt) -> tuple[Attempt, ...]:
        others = (other for other in self.waiting.games if other.deal != game.deal)
        return tuple(other for other in others if not other.is_untouched)

    def _put(self, waiting: Waiting) -> None:
        self._waiting_file.put(waiting if waiting.games else None)
        self._keeper.save()


def glance_at_waiting(pc: PC) -> Waiting:
    return dominoes_keeper(pc).open("DOMINOES.NUM", WAITING).value or Waiting()


def glance_at_days(pc: PC) -> Days:
    file = dominoes_keeper(pc).open("DOMINOES.DAY", _DAYS, spare="DOMINOES.DBK")
    days = file.value or Days(is_unreadable=file.is_unreadable)
    return days._replace(begun={game.deal for game in glance_at_waiting(pc).games})


def _outcome(line: str) -> Outcome:
    if (found := _LINE.fullmatch(line)) is None:
        raise ValueError(line)
    return Outcome(int(found[1]), int(found[2]), found[3] == "H")


def _read_results(document: Field) -> _Results:
    what, lengths = "a game's date, deal, result, par, marks and moves", range(MOST_DAYS + 1)
    lines = document["dailies"].lines(_LINE.fullmatch, what, lengths)
    return _Results(
        with_days(document["days"].days(lengths)),
        document["finished"].numbers(DEALS, range(MOST_DEALS + 1)),
        ByDeal(lines, str),
    )


def _write_results(results: _Results) -> dict[str, object]:
    days, finished, dailies = results
    return {"days": list(map(str, days)), "finished": finished, "dailies": dailies.lines}


def _read_game(game: Field) -> Attempt:
    hand = numbered_hand(game["deal"].number(DEALS)).marked(hinted=game["helped"].flag())
    hand = read_moves(game["moves"], hand)
    if hand.position and hand.position.is_over:
        raise game["moves"].invalid("play the hand to its end")
    return Attempt(hand, game["begun"].day(), game["repeat"].flag())


def _read_waiting(document: Field) -> Waiting:
    games = document["waiting"].items(range(MOST_GAPS))
    return Waiting(tuple(map(_read_game, games)), document["current"].flag())


def _write_waiting(waiting: Waiting) -> dict[str, object]:
    games = [
        {"deal": game.deal, "begun": str(game.begun), "moves": write_moves(game.hand)}
        | {"helped": game.helped, "repeat": game.is_repeat}
        for game in waiting.games
    ]
    return {"waiting": games, "current": waiting.is_current}


WAITING = Format(
    "retrotoys dominoes waiting deals", 1, _read_waiting, _write_waiting, immutable=True
)
RESULTS = Format(
    "retrotoys dominoes deals",
    1,
    _read_results,
    _write_results,
    lambda each: [*map(len, each)],
    immutable=True,
)
_DAYS = Format(
    RESULTS.kind,
    RESULTS.version,
    lambda file: read_days(file, _outcome),
    lambda _: {},
    immutable=True,
)
