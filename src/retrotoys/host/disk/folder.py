"""The data folder as the PC's disk."""

import os
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from functools import lru_cache
from pathlib import Path

from retrotoys.host.disk import holds
from retrotoys.host.disk.locks import Lock
from retrotoys.host.errors import UserError, reason
from retrotoys.pc.disk import (
    BRIEF_WAIT,
    LARGEST_FILE,
    Dated,
    DiskError,
    FileTooLarge,
    check_name,
    checked,
    stem_of,
)


def named_folder(option: str | None) -> Path | None:
    if not (name := option or os.environ.get("RETROTOYS_DATA_DIR")):
        return None
    folder = Path(os.path.expanduser(name))  # noqa: PTH111 (never raises)
    if folder.parts[:1] == ("~",) and name.startswith("~"):
        raise UserError(f"there is no home folder for {name}; give --data-dir a full path", 2)
    try:
        return folder.absolute()
    except OSError:
        raise UserError("the current folder has gone; give --data-dir a full path", 2) from None


def user_folder(name: str) -> Path:
    """Where this system keeps a program's data."""
    import platformdirs

    # With no home, platformdirs raises, or in older releases leaves the ~ as it is.
    with suppress(RuntimeError):
        if (folder := platformdirs.user_data_path(name, appauthor=False)).parts[0] != "~":
            return folder
    raise UserError("there is no home folder; set HOME, or name a data folder with --data-dir")


def hides_appdata() -> bool:
    """Whether this is the Store's Python, whose files in AppData other programs cannot see."""
    return "\\WindowsApps\\" in sys.base_prefix


def usual_folder() -> Path:
    folder = user_folder("retrotoys")
    if sys.platform == "win32":
        return on_windows(folder, Path.home(), is_redirected=hides_appdata())
    return folder


def on_windows(in_appdata: Path, home: Path, *, is_redirected: bool) -> Path:
    """Keeps new saves out of the Store's Python's own AppData, which is deleted along with it.

    A folder that is already in AppData always wins, so that no saves are hidden.
    """
    outside = home / "Saved Games" / "retrotoys"
    if not in_appdata.exists() and (is_redirected or outside.is_dir()):
        return outside
    return Path(os.path.realpath(in_appdata))  # Explorer needs the real path of a redirected one.


@lru_cache(maxsize=256)  # Joining a path takes longer than looking at its file.
def _inside(folder: Path, name: str) -> Path:
    return folder / name


def in_any_case(folder: Path, name: str) -> Path:
    """Finds the name in any mix of cases, as DOS would. An exact match wins."""
    if (exact := _inside(folder, name)).exists() or not folder.is_dir():
        return exact
    names = os.listdir(folder)  # noqa: PTH208 (a path for each of a household's files is slow)
    alike = (each for each in names if each.upper() == name.upper())
    return _inside(folder, min(alike, default=name))


class FolderDisk(Dated):
    """The folder is not created until something in it is claimed or written."""

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.folder = folder
        self.place = str(folder)
        self.may_reserve = False  # A window's first screen does not wait for filelock to load.
        self._locks: dict[str, Lock] = {}
        self._retrier = holds.Retrier()

    def claim(self, stem: str = "", wait: float = BRIEF_WAIT) -> bool:
        if stem:
            check_name(stem)
        lock = self._lock_for(stem)
        if self.may_reserve and "filelock" not in sys.modules and lock.reserve():
            return True
        with suppress(DiskError, OSError):  # The first write will report the same error.
            lock.secure(wait)
        return not lock.refused

    def release(self, stem: str = "") -> None:
        if lock := self._locks.pop(stem.upper(), None):
            lock.release()

    def exists(self, name: str) -> bool:
        with _plain_errors():
            return self._find(name).exists()

    def stamp(self, name: str) -> object:
        with _plain_errors():
            status = _status(self._find(name))
            return status and (status.st_ino, status.st_size, status.st_mtime_ns)

    def size(self, name: str) -> int | None:
        with _plain_errors():
            status = _status(self._find(name))
            return status.st_size if status else None

    def date(self, name: str) -> datetime | None:
        with suppress(OSError, ValueError, OverflowError):
            return super().date(name) or datetime.fromtimestamp(self._find(name).stat().st_mtime)
        return None

    def names(self) -> list[str]:
        with _plain_errors():
            entries = list(os.scandir(self.folder)) if self.folder.is_dir() else []
            return sorted({entry.name.upper() for entry in entries if entry.is_file()})

    def read(self, name: str) -> bytes | None:
        with _plain_errors():
            path = self._find(name)
            if not path.exists():
                return None
            if not path.is_file():
                raise DiskError("it is not an ordinary file")
            if path.stat().st_size > LARGEST_FILE:
                raise FileTooLarge
            return self._retrier.attempt("read", name, path.read_bytes)

    def write(self, name: str, data: bytes) -> None:
        data = checked(data)
        with self._changing(name):
            path = Path(os.path.realpath(self._find(name)))
            part = path.with_name(f".{path.name}.part")
            try:
                self._retrier.attempt("write", name, lambda: _write_part(part, data, path))
                # The rename is retried alone, since a new write would draw a virus scanner again.
                self._retrier.attempt("replace", name, lambda: holds.replace(part, path))
            except OSError:
                with suppress(OSError):
                    holds.remove(part)
                raise
            _sync_folder(path.parent)
        self.dates[name.upper()] = self.clock()

    def delete(self, name: str) -> None:
        with self._changing(name):
            if (path := self._find(name)).exists():
                self._retrier.attempt("delete", name, lambda: holds.remove(path))
                _sync_folder(self.folder)

    def rename(self, name: str, new_name: str) -> None:
        with self._changing(name):
            old, new = self._find(name), self._find(new_name)
            self._retrier.attempt("rename", name, lambda: holds.replace(old, new))
            _sync_folder(self.folder)
        self.dates[new_name.upper()] = self.dates.pop(name.upper(), None)

    def _find(self, name: str) -> Path:
        check_name(name)
        return in_any_case(self.folder, name)

    def _lock_for(self, stem: str) -> Lock:
        if (stem := stem.upper()) not in self._locks:
            self._locks[stem] = Lock(self.folder, stem)
        return self._locks[stem]

    @contextmanager
    def _changing(self, name: str) -> Iterator[None]:
        with _plain_errors():
            lock = self._locks.get(stem_of(name)) or self._lock_for("")
            lock.secure()
            if lock.refused:
                raise DiskError("another copy of retrotoys has the data folder")
            yield


def _write_part(part: Path, data: bytes, original: Path) -> None:
    if part.exists():  # It may be read-only, or belong to another user.
        holds.remove(part)
    with part.open("wb") as file:
        if old := _status(original):
            with suppress(OSError):  # Some disks have no file modes.
                part.chmod(stat.S_IMODE(old.st_mode))
        file.write(data)
        file.flush()
        _sync(file.fileno())


def _status(path: Path) -> os.stat_result | None:
    try:
        return path.stat()
    except (FileNotFoundError, NotADirectoryError):
        return None


@contextmanager
def _plain_errors() -> Iterator[None]:
    try:
        yield
    except FileExistsError as error:
        raise DiskError("the data folder is a file or a broken link") from error
    except OSError as error:
        raise DiskError(reason(error)) from error


def _sync(descriptor: int) -> None:
    if sys.platform == "darwin":
        import fcntl

        # On macOS, fsync does not flush the drive's own cache.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def _sync_folder(folder: Path) -> None:
    """Makes a rename survive a power cut, on the systems that can."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _sync(descriptor)
        finally:
            os.close(descriptor)
