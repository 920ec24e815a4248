"""Data folders that have been played in for years."""

from datetime import date, timedelta
from pathlib import Path

from retrotoys.app.household import players_disk
from retrotoys.host.disk.folder import FolderDisk
from retrotoys.toys.common import players
from retrotoys.toys.common.deals import deal_of_the_day
from retrotoys.toys.cribbage.rules.deals import Stack
from retrotoys.toys.cribbage.rules.grid import SQUARES
from retrotoys.toys.cribbage.rules.sitting import Kind, Seat, Sitting
from retrotoys.toys.cribbage.rules.standings import Standings
from retrotoys.toys.cribbage.saves.standings_format import STANDINGS


def with_daily_games(folder: Path, days: int) -> None:
    """Writes the Cribbage standings of someone who has played that many daily deals in a row."""
    standings = Standings()
    for serial in range(1, days + 1):
        day = date(2026, 1, 1) + timedelta(serial)
        stack = Stack.numbered(deal_of_the_day(day))
        sitting = Sitting.of(Kind.DAILY, [Seat("YOU")]).dealt(stack, serial, 1, day)
        standings = standings.having_shown(sitting)
        sitting = sitting.with_attempt(sitting.attempt.with_squares(SQUARES))
        standings = standings.with_game(sitting.completed(par=60), day)
    folder.mkdir()
    for name in ("CRIBBAGE.TOP", "CRIBBAGE.BAK"):
        (folder / name).write_bytes(STANDINGS.encode(standings))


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
