"""All the saves as one zip file, which carries them between browsers and data folders."""

import io
import zipfile
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from itertools import count, takewhile
from typing import NamedTuple

from retrotoys.app import assembly, settings_file
from retrotoys.app.catalogue import GAMES, GAMES_SETTINGS
from retrotoys.host.errors import UserError
from retrotoys.pc.disk import LARGEST_FILE, Disk, DiskError, MemoryDisk, stem_of
from retrotoys.pc.machine import SECOND
from retrotoys.toys.common.about import About

LARGEST_ZIP = 64 * 2**20
KEPT_AS = "REPLACED{}.ZIP"
# Only these are ever loaded, so a zip cannot bring in a toy or any other program.
_NAMES = {
    name.upper(): name
    for game in GAMES.values()
    for name in (*game.files, game.manual, settings_file.NAME)
}
_MOST_NAMED = 5


class Saves(NamedTuple):
    """The checked contents of a zip."""

    files: dict[str, bytes]
    left_out: list[str]

    @property
    def names(self) -> list[str]:
        """The files that loading changes. A game's saves are replaced as a whole set."""
        sets = [game.files for game in GAMES.values() if self.files.keys() & game.files]
        return sorted({*self.files, *(name for names in sets for name in names)})


def pack(disk: Disk) -> bytes:
    """It also has what a game has set aside, which a browser gives no other way to reach."""
    set_aside = (each for name in _NAMES for each in _numbered(disk, name + ".BAD{}"))
    return _zipped(_read(disk, [*_NAMES.values(), *set_aside]))


def unpack(data: bytes) -> Saves:
    """Checks every file, and raises UserError at the first that cannot be used."""
    if len(data) > LARGEST_ZIP:
        raise _refusal(f"it is larger than {LARGEST_ZIP // 2**20} MB")
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            saves = _contents(archive)
    except UserError:
        raise
    except Exception:  # Each kind of compression has errors of its own.
        raise _refusal("it is not a zip file, or it is damaged or has a password") from None
    if not saves.files:
        raise _refusal("it holds no saves of retrotoys")
    for complaint in _complaints(saves.files):
        raise _refusal(complaint.partition("\n")[0].partition(". ")[0].rstrip("."))
    return saves


def question(saves: Saves, disk: Disk) -> str:
    """Says what loading would do."""
    lines = [f"This loads {', '.join(sorted(saves.files))} into {disk.place}."]
    if replaced := _replaced(saves, disk):
        kept = f"They are kept as {_free_name(disk)}, which you can load to have them back."
        lines.append(f"It replaces your {', '.join(replaced)}. {kept}")
    if others := saves.left_out:
        more = f" and {len(others) - _MOST_NAMED} more" if len(others) > _MOST_NAMED else ""
        lines.append(f"It leaves out what is no save: {', '.join(others[:_MOST_NAMED])}{more}.")
    return "\n".join(lines)


def load(saves: Saves, disk: Disk) -> str:
    """Keeps the files that are in the way, writes the new ones, and says what it has done."""
    kept = ""
    try:
        with _claiming(disk, saves.names):
            if replaced := _replaced(saves, disk):
                disk.write(name := _free_name(disk), _zipped(replaced))
                kept = f" What you had before is kept as {name}."
            for name in saves.names:
                if name in saves.files:
                    disk.write(name, saves.files[name])
                else:
                    disk.delete(name)
    except DiskError as error:
        raise UserError(f"cannot load the saves into {disk.place}: {error}.{kept}") from None
    return f"The saves are loaded.{kept}"


def kept_names(disk: Disk) -> list[str]:
    """The zips of what earlier loads have replaced, from the oldest."""
    return _numbered(disk, KEPT_AS)


def _numbered(disk: Disk, pattern: str) -> list[str]:
    return list(takewhile(disk.exists, map(pattern.format, count(1))))


def _refusal(why: str) -> UserError:
    return UserError(f"nothing was loaded from this file: {why}", 2)


def _contents(archive: zipfile.ZipFile) -> Saves:
    """Finds the saves at any depth, since people zip a folder as often as its files."""
    saves = Saves({}, [])
    for entry in archive.infolist():
        name = _NAMES.get(entry.filename.replace("\\", "/").rpartition("/")[2].upper())
        if name is None:
            saves.left_out.extend([] if entry.is_dir() else [entry.filename[:60]])
        elif name in saves.files:
            raise _refusal(f"it holds {name} twice")
        elif entry.file_size > LARGEST_FILE:
            raise _refusal(f"its {name} is larger than {LARGEST_FILE // 2**20} MB")
        else:
            with archive.open(entry) as file:
                saves.files[name] = file.read(LARGEST_FILE)
    return saves


def _complaints(files: Mapping[str, bytes]) -> Iterator[str]:
    disk = MemoryDisk()
    disk.files.update({name.upper(): data for name, data in files.items()})
    yield from settings_file.load_settings(disk, GAMES_SETTINGS)[1]
    disk.delete(settings_file.NAME)
    for game in GAMES.values():
        if files.keys() & game.files:
            yield from _notices_of(game, disk)


class _LastingNotices(list[str]):
    def clear(self) -> None:
        """Keeps the notices that a game has shown."""


def _notices_of(game: About, disk: MemoryDisk) -> list[str]:
    """Starts the game unseen, since only the game knows all that its files must agree on."""
    settings = {"show": False, "drawing": "instant"}
    start = assembly.initial_state(disk, game.name, settings=settings, seed=0)
    program = assembly.assemble(start, disk).program
    notices = program.machine.notices = _LastingNotices()
    program.run_until(SECOND // 100)
    program.stop()
    return notices


@contextmanager
def _claiming(disk: Disk, names: list[str]) -> Iterator[None]:
    with ExitStack() as stack:
        for stem in sorted({stem_of(name) for name in (*names, _free_name(disk))}):
            stack.callback(disk.release, stem)
            if not disk.claim(stem):
                raise DiskError(f"another copy of retrotoys is using {stem}.*; close it first")
        yield


def _replaced(saves: Saves, disk: Disk) -> dict[str, bytes]:
    return _read(disk, saves.names)


def _read(disk: Disk, names: list[str]) -> dict[str, bytes]:
    try:
        return {name: data for name in names if (data := disk.read(name)) is not None}
    except DiskError as error:
        raise UserError(f"cannot read the saves in {disk.place}: {error}") from None


def _free_name(disk: Disk) -> str:
    return KEPT_AS.format(len(kept_names(disk)) + 1)


def _zipped(files: Mapping[str, bytes]) -> bytes:
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return buffer.getvalue()
