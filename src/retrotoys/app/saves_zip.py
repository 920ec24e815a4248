"""All the saves as one zip file, which carries them between browsers and data folders."""

import io
import zipfile
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from itertools import count, takewhile
from pathlib import PurePosixPath
from typing import NamedTuple

from retrotoys.app import settings_file
from retrotoys.app.catalogue import GAMES
from retrotoys.host.errors import UserError
from retrotoys.pc import PC
from retrotoys.pc.disk import LARGEST_FILE, Disk, DiskError, MemoryDisk, stem_of
from retrotoys.pc.machine import Machine
from retrotoys.pc.settings import Settings
from retrotoys.toys import renamed_hands

LARGEST_ZIP = 64 * 2**20
KEPT_AS = "REPLACED{}.ZIP"
# A zip with this comment is loaded unchecked, so that a load can be undone whatever it replaced.
_KEPT_COMMENT = b"What a load of saves replaced in retrotoys."
# Only these are ever loaded, so a zip cannot bring in a toy or any other program.
_IN_WORDS = {
    **{name: game.holds.get(name, name) for game in GAMES.values() for name in game.files},
    **{game.manual: f"manual for {game.title}" for game in GAMES.values() if game.manual},
    settings_file.NAME: "settings",
}
_NAMES = {name.upper(): name for name in _IN_WORDS}
_MOST_NAMED = 5


class Saves(NamedTuple):
    """The checked contents of a zip."""

    files: dict[str, bytes]
    left_out: list[str]

    @property
    def names(self) -> list[str]:
        """The files that loading changes. A game's saves must agree, so they go as a whole set."""
        sets = [set(game.files) - {game.preferences} for game in GAMES.values()]
        return sorted(set(self.files).union(*(each for each in sets if each & set(self.files))))


def pack(disk: Disk) -> bytes:
    """It also has what a game has set aside, which a browser gives no other way to reach."""
    set_aside = (each for name in _NAMES for each in _numbered(disk, name + ".BAD{}"))
    renamed = renamed_hands.on_disk(GAMES.values(), disk)
    if not (files := _read(disk, [*_NAMES.values(), *renamed, *set_aside])):
        raise UserError(f"there are no saves in {disk.place}", 2)
    return _zipped(files)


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


def question(saves: Saves, disk: Disk) -> str:
    """Says what loading would do."""
    coming, going = _in_words(saves.files), _in_words(_read(disk, saves.names))
    lines = [f"This loads into {disk.place}: {'; '.join(coming)}."]
    if replaced := [words for words in going if words in coming]:
        lines.append(f"It replaces your {'; your '.join(replaced)}.")
    if lost := [words for words in going if words not in coming]:
        lines.append(f"Your {' and your '.join(lost)} would go, with nothing in exchange.")
    if going:
        lines.append(f"What you have now is kept as {_free_name(disk)}. Load that to have it back.")
    if others := saves.left_out:
        more = f" and {len(others) - _MOST_NAMED} more" if len(others) > _MOST_NAMED else ""
        lines.append(f"It leaves out {', '.join(others[:_MOST_NAMED])}{more}.")
    return "\n".join(lines)


def load(saves: Saves, disk: Disk) -> str:
    """Keeps the files that are in the way, writes the new ones, and says what it has done."""
    kept = ""
    try:
        with _claiming(disk, saves.names):
            if replaced := _read(disk, saves.names):
                disk.write(name := _free_name(disk), _zipped(replaced, _KEPT_COMMENT))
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


def _in_words(names: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(map(_words_for, sorted(names))))


def _words_for(name: str) -> str:
    return _IN_WORDS.get(name) or f"hand named {renamed_hands.given_name(GAMES.values(), name)}"


def _our_name(name: str) -> str | None:
    is_renamed_hand = renamed_hands.given_name(GAMES.values(), name)
    return name.upper() if is_renamed_hand else _NAMES.get(name.upper())


def _contents(archive: zipfile.ZipFile) -> Saves:
    """Finds the saves at any depth, but takes those in a folder below other saves for a copy."""
    saves = Saves({}, [])
    paths = {each: PurePosixPath(each.filename.replace("\\", "/")) for each in archive.infolist()}
    with_saves = {path.parent for path in paths.values() if _our_name(path.name)}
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
    disk = MemoryDisk()
    disk.files.update({name.upper(): data for name, data in files.items()})
    (machine := Machine(Settings())).remembering = True
    for game in GAMES.values():
        if game.check and files.keys() & game.files:
            game.check(PC(machine, disk, 0))
    return machine.notices


@contextmanager
def _claiming(disk: Disk, names: list[str]) -> Iterator[None]:
    with ExitStack() as stack:
        for stem in sorted({stem_of(name) for name in (*names, _free_name(disk))}):
            stack.callback(disk.release, stem)
            if not disk.claim(stem):
                raise DiskError(f"another copy of retrotoys is using {stem}.*; close it first")
        yield


def _read(disk: Disk, names: list[str]) -> dict[str, bytes]:
    try:
        return {name: data for name in names if (data := disk.read(name)) is not None}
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
