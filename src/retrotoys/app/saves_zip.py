"""All the saves as one zip file, which carries them between browsers and data folders.

Its files have the names that they have in a data folder, and HOUSEHOLD.CFG says whose they are.
"""

import io
import re
import zipfile
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from itertools import count, takewhile
from pathlib import PurePosixPath
from typing import NamedTuple

from retrotoys.app import settings_file
from retrotoys.app.catalogue import GAMES
from retrotoys.app.household import pc_on, players_disk
from retrotoys.host.errors import UserError
from retrotoys.pc.disk import LARGEST_FILE, Disk, DiskError, MemoryDisk, stem_of
from retrotoys.pc.players_disk import FIRST, UNNAMED, PlayersDisk, owner_and_name, real_name
from retrotoys.toys import renamed_hands
from retrotoys.toys.common import players
from retrotoys.toys.common.players import MOST_PLAYERS, Household, NotAllowed
from retrotoys.toys.launcher import last_used

LARGEST_ZIP, _LARGEST_UNPACKED = 64 * 2**20, 256 * 2**20
KEPT_AS = "REPLACED{}.ZIP"
# A zip with this comment is loaded unchecked, so that a load can be undone whatever it replaced.
_KEPT_COMMENT = b"What a load of saves replaced in retrotoys."
# Only these are ever loaded, so a zip cannot bring in a toy or any other program.
_IN_WORDS = {
    **{name: game.holds.get(name, name) for game in GAMES.values() for name in game.files},
    **{game.manual: f"manual for {game.title}" for game in GAMES.values() if game.manual},
    settings_file.NAME: "settings",
}
_GAMES_FILES = {name.upper() for game in GAMES.values() for name in game.files}
_SHARED = [name for name in _IN_WORDS if name.upper() not in _GAMES_FILES]
_NOT_A_PLAYERS = {name.upper(): name for name in (*_SHARED, players.FILE, players.SPARE)}
_MOST_NAMED = 5

Files = dict[str, bytes]


class Saves(NamedTuple):
    """The checked contents of a zip."""

    files: dict[str, bytes]
    left_out: list[str]

    def by_player(self, nameless: str) -> dict[str, Files]:
        """Each player's files under their plain names. A zip with no names is for `nameless`."""
        disk = _disk_with(self.files)
        home = players.household(pc_on(disk))
        if home == Household() and not disk.exists(players.FILE):
            home.names[FIRST] = nameless
        found = {name: _own_files(players_disk(disk, n)) for n, name in home.names.items()}
        return {name: files for name, files in found.items() if files or name != UNNAMED}

    @property
    def shared(self) -> Files:
        return {name: self.files[name] for name in _SHARED if name in self.files}


def pack(disk: Disk) -> bytes:
    """It also has what a game has set aside, which a browser gives no other way to reach."""
    with _reading(disk):
        ours = {name: _our_name(re.sub(r"\.BAD\d+$", "", name)) for name in disk.names()}
    names = [_our_name(name) or name for name in ours if ours[name]]
    if not (files := _read(disk, names)):
        raise UserError(f"there are no saves in {disk.place}", 2)
    return _zipped(files)


def of_displaced(files: Mapping[str, bytes], disk: Disk) -> list[bytes]:
    """One zip of those of the files that are saves, with the names of the disk's players."""
    if not any(map(_our_name, files)):
        return []
    return [pack(_disk_with(_read(disk, [players.FILE]) | dict(files)))]


def unpack(data: bytes) -> Saves:
    """Checks every file, and raises UserError at the first that cannot be used."""
    if len(data) > LARGEST_ZIP:
        raise _refusal(f"it is larger than {LARGEST_ZIP // 2**20} MB")
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            saves, was_kept = _contents(archive), archive.comment == _KEPT_COMMENT
    except UserError:
        raise
    except Exception:  # Each kind of compression has errors of its own.
        raise _refusal("it is not a zip file, or it is damaged or has a password") from None
    if not saves.files:
        raise _refusal("it holds no saves of retrotoys")
    if not was_kept and (complaints := _complaints(saves.files)):
        raise _refusal(complaints[0].partition("\n")[0].partition(". ")[0].rstrip("."))
    return saves


def question(saves: Saves, disk: Disk, player: str | None = None) -> str:
    """Says what loading would do. A zip with no names goes to `player`, or else to the last."""
    home = players.household(pc_on(disk))
    known, parts = set(home.names), _placed(saves, disk, home, player)
    if home == Household():
        whole = {name: data for files in parts.values() for name, data in files.items()}
        lines = _changes(f"This loads into {disk.place}", "your", whole | saves.shared, disk)
    else:
        lines = _changes(f"This loads into {disk.place}", "your", saves.shared, disk)
        for theirs, files in parts.items():
            who = f"For {theirs.player}{', a new player' * (theirs.number not in known)}"
            if files or theirs.number not in known:
                lines.append(" ".join(_changes(who, "their", files, theirs)))
    if any(_read(theirs, _in_the_way(files)) for theirs, files in _all(saves, disk, parts)):
        lines.append(f"What you have now is kept as {_free_name(disk)}. Load that to have it back.")
    if others := saves.left_out:
        more = f" and {len(others) - _MOST_NAMED} more" if len(others) > _MOST_NAMED else ""
        lines.append(f"It leaves out {', '.join(others[:_MOST_NAMED])}{more}.")
    return "\n".join(lines)


def load(saves: Saves, disk: Disk, player: str | None = None) -> str:
    """Keeps the files that are in the way, writes the new ones, and says what it has done."""
    kept = ""
    try:
        with ExitStack() as claims:
            with players.changing(pc_on(disk)) as home:
                parts = _placed(saves, disk, home, player)
                changes = {
                    real_name(theirs, name): files.get(name)
                    for theirs, files in _all(saves, disk, parts)
                    for name in _in_the_way(files)
                }
                claims.enter_context(_claiming(disk, list(changes)))
            old = {theirs.player: _read(theirs, _in_the_way(parts[theirs])) for theirs in parts}
            shared = _read(disk, list(saves.shared))
            if name := _keep(disk, shared, old, is_named=home != Household()):
                kept = f" What you had before is kept as {name}."
            for name, data in changes.items():
                if data is None:
                    disk.delete(name)
                else:
                    disk.write(name, data)
    except (DiskError, NotAllowed) as error:
        raise UserError(f"cannot load the saves into {disk.place}: {error}.{kept}") from None
    return f"The saves are loaded.{kept}"


def put_away(theirs: PlayersDisk) -> str:
    """Moves a player's files into a zip, and returns its name, or nothing if they had no files."""
    try:
        with _claiming(theirs.shared, [theirs.real(name) for name in theirs.own]):
            files = _own_files(theirs)
            saves = {name: files[name] for name in files if not name.startswith(last_used.FILE)}
            kept = _keep(theirs.shared, {}, {theirs.player: saves}, is_named=True)
            for name in files:
                theirs.delete(name)
    except (DiskError, UserError) as why:
        raise NotAllowed(f"{theirs.player} cannot be removed: {why}") from None
    return kept


def _placed(
    saves: Saves, disk: Disk, home: Household, player: str | None
) -> dict[PlayersDisk, Files]:
    """Says on whose disk each part of the zip goes, and adds its new names to `home`."""
    theirs = saves.by_player(home.names[home.last] if player is None else player)
    with _reading(disk):
        is_vacant = home.names[FIRST] == UNNAMED and not _own_files(players_disk(disk))
    placed = {}
    try:
        for name, files in theirs.items():
            # A first player who has neither a name nor a file would otherwise be left over.
            if is_vacant and UNNAMED not in theirs and not home.number_of(name):
                home.name(FIRST, name)
                is_vacant = False
            number = home.number_of(name) or home.add(name)
            placed[players_disk(disk, number, home.names[number])] = files
    except NotAllowed as why:
        raise _refusal(str(why)) from None
    return placed


def _all(saves: Saves, disk: Disk, parts: dict[PlayersDisk, Files]) -> list[tuple[Disk, Files]]:
    return [(disk, saves.shared), *parts.items()]


def _in_the_way(files: Files) -> list[str]:
    """The files that loading these changes. A game's saves must agree, so they go as a set."""
    sets = [set(game.files) - {game.preferences} for game in GAMES.values()]
    return sorted(set(files).union(*(each for each in sets if each & set(files))))


def _changes(lead: str, whose: str, files: Files, disk: Disk) -> list[str]:
    coming, going = _in_words(files), _in_words(_read(disk, _in_the_way(files)))
    lines = [f"{lead}{': ' * bool(coming)}{'; '.join(coming)}."]
    if replaced := [words for words in going if words in coming]:
        lines.append(f"It replaces {whose} {f'; {whose} '.join(replaced)}.")
    if lost := f" and {whose} ".join(words for words in going if words not in coming):
        lines.append(f"{whose.title()} {lost} would go, with nothing in exchange.")
    return lines


def _keep(disk: Disk, shared: Files, by_player: dict[str, Files], *, is_named: bool) -> str:
    """Writes the files, if there are any, as a zip that loads them back. It returns its name."""
    files, names = dict(shared), dict(enumerate(filter(by_player.get, by_player), FIRST))
    for number, name in names.items():
        files |= {players_disk(disk, number).real(n): data for n, data in by_player[name].items()}
    if not files:
        return ""
    if is_named and names:
        files[players.FILE] = players.FORMAT.encode(Household(names, issued=len(names)))
    disk.write(kept := _free_name(disk), _zipped(files, _KEPT_COMMENT))
    return kept


def _own_files(disk: PlayersDisk) -> Files:
    return _read(disk, [name for name in disk.names() if disk.is_own(name)])


def _disk_with(files: Mapping[str, bytes]) -> MemoryDisk:
    (disk := MemoryDisk()).files = {name.upper(): data for name, data in files.items()}
    return disk


def kept_names(disk: Disk) -> list[str]:
    """The zips of what earlier loads have replaced, from the oldest."""
    return list(takewhile(disk.exists, map(KEPT_AS.format, count(1))))


def _refusal(why: str) -> UserError:
    return UserError(f"nothing was loaded from this file: {why}", 2)


def _in_words(names: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(map(_words_for, sorted(names))))


def _words_for(name: str) -> str:
    return _IN_WORDS.get(name) or f"hand named {renamed_hands.given_name(GAMES.values(), name)}"


def _our_name(name: str) -> str | None:
    plain = owner_and_name(name.upper())[1]
    if plain in _GAMES_FILES or renamed_hands.given_name(GAMES.values(), plain):
        return name.upper()
    return _NOT_A_PLAYERS.get(name.upper())


def _contents(archive: zipfile.ZipFile) -> Saves:
    """Finds the saves at any depth, but takes those in a folder below other saves for a copy."""
    saves = Saves({}, [])
    paths = {each: PurePosixPath(each.filename.replace("\\", "/")) for each in archive.infolist()}
    with_saves = {path.parent for path in paths.values() if _our_name(path.name)}
    ours = {entry: path.name for entry, path in paths.items() if _our_name(path.name)}
    if len({owner_and_name(name)[0] for name in ours.values()}) > MOST_PLAYERS:
        raise _refusal(f"it holds more than {MOST_PLAYERS} players")
    if sum(min(entry.file_size, LARGEST_FILE) for entry in ours) > _LARGEST_UNPACKED:
        raise _refusal(f"its saves come to more than {_LARGEST_UNPACKED // 2**20} MB")
    for entry, path in paths.items():
        if entry.is_dir() or path.name.startswith("."):  # These are locks, and what macOS adds.
            continue
        name = _our_name(path.name)
        if name is None or with_saves.intersection(path.parent.parents):
            saves.left_out.append(str(path)[:60])
        elif name in saves.files:
            raise _refusal(f"it holds {name} twice")
        elif entry.file_size > LARGEST_FILE:
            raise _refusal(f"its {name} is larger than {LARGEST_FILE // 2**20} MB")
        else:
            with archive.open(entry) as file:
                saves.files[name] = file.read(LARGEST_FILE)
    return saves


def _complaints(files: Mapping[str, bytes]) -> list[str]:
    disk = _disk_with(files)
    pcs = [pc_on(disk)]
    players.check(pcs[0])
    for number in {owner_and_name(name)[0] for name in files}:
        pcs.append(pc := pc_on(disk, number))
        for game in GAMES.values():
            if game.check and any(map(pc.disk.exists, game.files)):
                game.check(pc)
    return [notice for pc in pcs for notice in pc.notices]


@contextmanager
def _claiming(disk: Disk, names: list[str]) -> Iterator[None]:
    with ExitStack() as stack:
        for stem in sorted({stem_of(name) for name in (*names, _free_name(disk))}):
            stack.callback(disk.release, stem)
            if not disk.claim(stem):
                raise DiskError(f"another copy of retrotoys is using {stem}.*; close it first")
        yield


def _read(disk: Disk, names: list[str]) -> Files:
    with _reading(disk):
        return {name: data for name in names if (data := disk.read(name)) is not None}


@contextmanager
def _reading(disk: Disk) -> Iterator[None]:
    try:
        yield
    except DiskError as error:
        raise UserError(f"cannot read the saves in {disk.place}: {error}") from None


def _free_name(disk: Disk) -> str:
    return KEPT_AS.format(len(kept_names(disk)) + 1)


def _zipped(files: Mapping[str, bytes], comment: bytes = b"") -> bytes:
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.comment = comment
        for name, data in files.items():
            archive.writestr(name, data)
    return buffer.getvalue()
