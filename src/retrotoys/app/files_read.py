"""The files that a run can read. Recordings get shared, so they must hold no others."""

from contextlib import suppress
from datetime import datetime

from retrotoys.app import saves_zip, settings_file
from retrotoys.app.assembly import WITH_ALL_GAMES, disk_at_first
from retrotoys.app.catalogue import GAMES
from retrotoys.host.initial_state import InitialState
from retrotoys.pc.disk import Disk, DiskError
from retrotoys.pc.players_disk import real_name
from retrotoys.toys import renamed_hands
from retrotoys.toys.common import players
from retrotoys.toys.launcher import last_used

FilesAndDates = tuple[dict[str, bytes], dict[str, datetime]]


class FilesRead:
    """Gives each file once, as it was before the run could change it."""

    def __init__(self, start: InitialState, disk: Disk) -> None:
        self._start, self._disk = start, disk
        self._given: set[str] = set()

    def at_first(self) -> FilesAndDates:
        start, disk = self._start, disk_at_first(self._start, self._disk)
        has_all = start.game in WITH_ALL_GAMES
        games = [game for game in GAMES.values() if has_all or game.name == start.game]
        names = [*[settings_file.NAME] * has_all, *(game.manual for game in games)]
        if not (start.kiosk or start.asks_who):
            names += _saves(disk) if has_all else [name for game in games for name in game.files]
        files, dates = self._new(disk, names)
        if has_all and not start.kiosk:  # Only their names matter, which a removal must avoid.
            with suppress(DiskError):
                files |= dict.fromkeys(saves_zip.kept_names(disk), b"")
        return files, dates

    def for_player(self, disk: Disk | None) -> FilesAndDates:
        """With no disk, it gives the list of players."""
        if disk is None:
            return self._new(self._disk, [players.FILE, players.SPARE])
        return self._new(disk, _saves(disk))

    def _new(self, disk: Disk, names: list[str]) -> FilesAndDates:
        files = {}
        for name in (real_name(disk, name) for name in names):
            with suppress(DiskError):
                if name not in self._given and (data := self._disk.read(name)) is not None:
                    files[name] = data
            self._given.add(name)
        return files, {name: date for name in files if (date := self._disk.date(name))}


def _saves(disk: Disk) -> list[str]:
    games_files = (name for game in GAMES.values() for name in game.files)
    return [last_used.FILE, *games_files, *renamed_hands.on_disk(GAMES.values(), disk)]
