"""Data folders that have been played in for years."""

import json
from datetime import date, timedelta
from pathlib import Path

from retrotoys.app.household import players_disk
from retrotoys.host.disk.folder import FolderDisk
from retrotoys.toys.common import players
from retrotoys.toys.common.deals import MOST_DEALS, deal_of_the_day
from retrotoys.toys.cribbage.rules.deals import Stack
from retrotoys.toys.cribbage.rules.grid import SQUARES
from retrotoys.toys.cribbage.rules.sitting import Kind, Seat, Sitting
from retrotoys.toys.cribbage.rules.standings import Standings
from retrotoys.toys.cribbage.saves.standings_format import STANDINGS
from tools.meters.benchmarks import scripted
from tools.stress.sample_folders import SAMPLES

TEN_YEARS = 3653
FIRST_DAY = date(2026, 1, 2)


def with_daily_games(folder: Path, days: int) -> None:
    """Writes the Cribbage standings of someone who has played that many daily deals in a row."""
    standings = Standings()
    for serial in range(1, days + 1):
        day = FIRST_DAY + timedelta(serial - 1)
        stack = Stack.numbered(deal_of_the_day(day))
        sitting = Sitting.of(Kind.DAILY, [Seat("YOU")]).dealt(stack, serial, 1, day)
        standings = standings.having_shown(sitting)
        sitting = sitting.with_attempt(sitting.attempt.with_squares(SQUARES))
        standings = standings.with_game(sitting.completed(par=60), day)
    folder.mkdir()
    for name in ("CRIBBAGE.TOP", "CRIBBAGE.BAK"):
        (folder / name).write_bytes(STANDINGS.encode(standings))


def with_daily_dominoes(folder: Path, days: int, sample: Path) -> None:
    """Writes that many days of Dominoes, each with the result and moves of the sample's first."""
    history = json.loads(sample.read_bytes())
    game = history["dailies"][0].split(" ", 2)[2]
    deals = {day: deal_of_the_day(day) for day in (FIRST_DAY + timedelta(n) for n in range(days))}
    history["days"], history["finished"] = list(map(str, deals)), [*deals.values()][-MOST_DEALS:]
    history["dailies"] = [f"{day} {deal} {game}" for day, deal in deals.items()]
    for name in ("DOMINOES.DAY", "DOMINOES.DBK"):
        (folder / name).write_text(json.dumps(history))


def with_twelve_players(folder: Path) -> None:
    """Gives eleven more players the files that the folder's first player has."""
    home, disk = players.Household(), FolderDisk(folder)
    files = [path for path in folder.iterdir() if players_disk(disk).is_own(path.name)]
    while len(home.names) < players.MOST_PLAYERS:
        home.last = home.add(f"No. {home.issued + 1}")
        for path in files:
            (folder / players_disk(disk, home.last).real(path.name)).write_bytes(path.read_bytes())
    for name in (players.FILE, players.SPARE):
        (folder / name).write_bytes(players.FORMAT.encode(home))


def with_matches(folder: Path, matches: int) -> None:
    """A real save in the middle of a hand, with its one finished match repeated."""
    script = "key 5 F2\nuntil ANOTHER MATCH\nuntil YOU'RE UP\nkey F2\nuntil YOUR\n"
    scripted(script, "--data-dir", folder)
    history = json.loads((folder / "DOMINOES.SCR").read_text())
    history["history"] *= matches
    (folder / "DOMINOES.SCR").write_text(json.dumps(history))
    scripted("key F2\nuntil DOMINO.\nuntil YOU'RE UP\n", "--data-dir", folder)  # it saves anew
    assert len(json.loads((folder / "DOMINOES.SCR").read_text())["history"]) >= matches


def with_a_household(folder: Path) -> None:
    """Makes a folder in which each of twelve players has played both games daily for ten years."""
    with_daily_games(folder, TEN_YEARS)
    with_matches(folder, TEN_YEARS)
    with_daily_dominoes(folder, TEN_YEARS, SAMPLES / "3" / "DOMINOES.DAY")
    with_twelve_players(folder)
