"""Locks in the data folder. The system releases them when the process ends, even in a crash."""

import errno
import sys
from contextlib import ExitStack, suppress
from importlib import import_module
from pathlib import Path
from typing import BinaryIO

from retrotoys.host.disk import holds
from retrotoys.host.errors import reason
from retrotoys.pc.disk import DiskError

_NO_LOCKS = {errno.ENOLCK, errno.ENOTSUP, errno.EOPNOTSUPP, errno.ENOSYS, errno.EINVAL}
_POLL_SECONDS = 0.005


class Lock:
    """The right to change the files named STEM.*. The empty stem covers all unclaimed files."""

    def __init__(self, folder: Path, stem: str) -> None:
        self._path = folder / (f".{stem}.lock" if stem else ".lock-toys")
        self._held = ExitStack()
        self._inode: int | None = None
        self.refused = False

    def secure(self, wait: float = 0) -> None:
        """Takes the lock unless it is held. It may raise OSError or DiskError."""
        # A refusal is final, because the other copy may have saved since this one loaded.
        if not self.refused and not self._is_held():
            import_module("filelock")  # This is slow, so any reservation lasts through it.
            self.release()
            self._path.parent.mkdir(parents=True, exist_ok=True)
            self.refused = not self._take(wait)
            if self.refused:
                self.release()

    def reserve(self) -> bool:
        """Keeps other copies out until `secure`, without the wait for filelock to load.

        It returns False unless the lock was free and is now reserved.
        """
        if sys.platform != "win32" and not (self.refused or self._is_held()):
            with suppress(OSError):
                self._path.parent.mkdir(parents=True, exist_ok=True)
                return _flock(self._held.enter_context(self._path.open("ab")))
        return False

    def release(self) -> None:
        self._inode = None
        with suppress(OSError):
            self._held.close()

    def _is_held(self) -> bool:
        """A lock is lost if its file is deleted or replaced, as when the whole folder is."""
        with suppress(FileNotFoundError, NotADirectoryError):
            return self._inode == self._path.stat().st_ino
        return False

    def _take(self, wait: float) -> bool:
        holds.make_writable(self._path)
        try:
            # On a drive that cannot lock, this raises OSError. There filelock would take its file
            # for the lock, and one left by a crash would stop all saving.
            with self._path.open("ab") as file:
                _flock(file)
            return self._take_file(wait)
        except PermissionError as error:
            raise DiskError(f"{reason(error)} for the file {self._path.name}") from error
        except OSError as error:
            if error.errno in _NO_LOCKS:
                return True  # Saving without a lock is better than not saving.
            raise

    def _take_file(self, wait: float) -> bool:
        import filelock

        lock = filelock.FileLock(self._path, thread_local=False)
        try:
            self._held.enter_context(lock.acquire(timeout=wait, poll_interval=_POLL_SECONDS))
        except filelock.Timeout:
            return False
        self._inode = self._path.stat().st_ino
        return True


def _flock(file: BinaryIO) -> bool:
    """Locks the file until it is closed, in the way that filelock would notice."""
    if sys.platform != "win32":
        import fcntl

        with suppress(BlockingIOError):
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            return True
    return False
