"""Locks in the data folder. The system releases them when the process ends, even in a crash."""

import errno
import os
import sys
from contextlib import ExitStack, suppress
from pathlib import Path

from retrotoys.host.disk import holds
from retrotoys.host.errors import reason
from retrotoys.pc.disk import DiskError

# Release 1.0.0 locks this one file exclusively. Later releases take a shared lock on it, so that
# they never save at the same time as that one.
WHOLE_FOLDER = ".lock"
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
            self.release()
            self._path.parent.mkdir(parents=True, exist_ok=True)
            self.refused = not self._take(wait)
            if self.refused:
                self.release()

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
        # The shared lock is tried first, as it fails on a drive that cannot lock. On such a drive
        # filelock treats its file as the lock, so a file left by a crash would stop all saving.
        try:
            return self._share_whole_folder() and self._take_own_file(wait)
        except PermissionError as error:
            raise DiskError(f"{reason(error)} for the file {self._path.name}") from error
        except OSError as error:
            if error.errno in _NO_LOCKS:
                return True  # Saving without a lock is better than not saving.
            raise

    def _share_whole_folder(self) -> bool:
        try:
            descriptor = os.open(self._path.parent / WHOLE_FOLDER, os.O_RDONLY | os.O_CREAT, 0o666)
        except OSError:
            return True  # Release 1.0.0 cannot open it either.
        self._held.callback(os.close, descriptor)
        return _share(descriptor)

    def _take_own_file(self, wait: float) -> bool:
        import filelock

        holds.make_writable(self._path)
        lock = filelock.FileLock(self._path, thread_local=False)
        try:
            self._held.enter_context(lock.acquire(timeout=wait, poll_interval=_POLL_SECONDS))
        except filelock.Timeout:
            return False
        self._inode = self._path.stat().st_ino
        return True


def _share(descriptor: int) -> bool:
    """Takes a shared lock, which filelock lacks. Returns False if another has it exclusively."""
    if sys.platform == "win32":
        import ctypes
        import msvcrt

        lock_file = ctypes.WinDLL("kernel32", use_last_error=True).LockFileEx
        handle = ctypes.c_void_p(msvcrt.get_osfhandle(descriptor))
        fail_at_once, lock_violation, from_byte_0 = 1, 33, ctypes.create_string_buffer(32)
        taken = lock_file(handle, fail_at_once, 0, 1, 0, from_byte_0)
        return bool(taken) or ctypes.get_last_error() != lock_violation
    else:  # noqa: RET505 (mypy skips only a branch)
        import fcntl

        try:
            fcntl.flock(descriptor, fcntl.LOCK_SH | fcntl.LOCK_NB)
        except BlockingIOError:
            return False
        return True
