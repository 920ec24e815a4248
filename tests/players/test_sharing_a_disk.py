"""Three players take turns at their daily deals, and any sitting may be killed at any moment."""

import random
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from typing import NamedTuple

import pytest

from retrotoys.app.household import pc_on
from retrotoys.pc.disk import MemoryDisk
from retrotoys.pc.players_disk import owner_and_name
from retrotoys.toys.cribbage.saves import keeping
from retrotoys.toys.dominoes.saves import deals
from tests.players.family import LIST, Started

NUMBERS = {"Ann": 1, "Bob": 2, "Zoë": 4}
DAYS = {datetime(2026, 12, 25, 9): 261225, datetime(2026, 12, 26, 9): 261226}


class Daily(NamedTuple):
    game: str
    ending: str  # A choice with this label is offered when a deal is over.
    counted: Callable  # Given a player's PC, it returns how many games count, and the days' deals.


def counted_in_cribbage(pc):
    standings = keeping.Saves(keeping.keeper(pc)).standings
    return standings.everybody.games, sorted(standings.dailies)


def counted_in_dominoes(pc):
    results = deals.RESULTS.decode(pc.disk.read("DOMINOES.DAY"))
    return len(results.finished), sorted(results.dailies)


GAMES = [
    Daily("cribbage", "Play again", counted_in_cribbage),
    Daily("dominoes", "Repeat", counted_in_dominoes),
]


class Killed(BaseException):
    pass


class MortalDisk(MemoryDisk):
    """After so many changes the process is dead, and none of its clean-up reaches the disk."""

    changes_left = float("inf")

    def write(self, name, data):
        self._survive()
        super().write(name, data)

    def delete(self, name):
        self._survive()
        super().delete(name)

    def _survive(self):
        self.changes_left -= 1
        if self.changes_left < 0:
            raise Killed


def play_a_little(sitting, chance):
    # Scrolling a tall table lets no time pass.
    choices = [one for one in sitting.program.pc.choices.values() if not one.rapid]
    moves = [choice.name for choice in choices if choice.role == "move"]
    mains = [choice.name for choice in choices if choice.role == "main"]
    sitting.do(f"choose {chance.choice(mains or moves)}" if mains or moves else "wait 1")


def others_files(disk, name):
    games = {real: data for real, data in disk.files.items() if not real.startswith("HOUSEHOLD")}
    return {real: data for real, data in games.items() if owner_and_name(real)[0] != NUMBERS[name]}


@pytest.mark.parametrize("seed", [1, *(pytest.param(n, marks=pytest.mark.slow) for n in (2, 3, 4))])
@pytest.mark.parametrize("daily", GAMES, ids=lambda daily: daily.game)
def test_nobody_changes_anothers_files_and_each_first_game_counts_once(daily, seed):
    chance, disk, kills = random.Random(seed), MortalDisk(), 0
    disk.files.update(LIST)
    for day in DAYS:
        to_play, sittings = [*NUMBERS, chance.choice([*NUMBERS])], {}  # One of them plays twice.
        for _ in range(5000):
            if not to_play:
                break
            before = others_files(disk, name := chance.choice(to_play))
            is_doomed = chance.random() < 0.1
            disk.changes_left = chance.randrange(4) if is_doomed else float("inf")
            with suppress(Killed):
                if name in sittings:
                    play_a_little(sittings[name], chance)
                else:
                    options = {"deal": "today"}
                    sittings[name] = Started(
                        disk, daily.game, player=name, options=options, time=day
                    )
            is_over = name in sittings and any(
                spot.label == daily.ending for spot in sittings[name].spots
            )
            if name in sittings and (is_doomed or is_over):
                disk.changes_left, kills = 0, kills + is_doomed
                with suppress(Killed):
                    sittings.pop(name).close()
            if is_over:
                to_play.remove(name)
            assert others_files(disk, name) == before
        assert not to_play
    assert kills > 10 and not [name for name in disk.files if ".BAD" in name]
    for number in NUMBERS.values():
        assert daily.counted(pc_on(disk, number)) == (len(DAYS), [*DAYS.values()])
