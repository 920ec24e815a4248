"""A fault at any one of the file operations that a sitting makes."""

import errno
import os
import stat
from pathlib import Path


class Faults:
    """Stands before the system. `strike` is given each operation's number, and may raise.

    What the folder holds when `strike` is called is what a power cut at that point would leave.
    """

    def __init__(self, patch, strike):
        self.operations, self._strike = [], strike
        self._wrap(patch, os, "replace")
        # Some releases of filelock delete a lock's file, whenever the lock is collected.
        self._wrap(patch, os, "unlink", lambda path, **_: ".lock" not in Path(path).name)
        self._wrap(patch, Path, "open", lambda path, mode="r", *_, **__: mode == "wb")
        patch.setattr(os, "fsync", self._sync)

    def _note(self, operation):
        self.operations.append(operation)
        self._strike(len(self.operations))

    def _wrap(self, patch, owner, name, counts=lambda *_, **__: True):
        real = getattr(owner, name)

        def wrapped(*args, **kwargs):
            if counts(*args, **kwargs):
                self._note(name)
            return real(*args, **kwargs)

        patch.setattr(owner, name, wrapped)

    def _sync(self, descriptor):
        is_folder = stat.S_ISDIR(os.fstat(descriptor).st_mode)
        try:
            self._note("sync folder" if is_folder else "sync")
        except OSError:
            if not is_folder:
                os.ftruncate(descriptor, 20)  # the rest never reached the disk
            raise


def error_at(failing):
    def strike(number):
        if number == failing:
            raise OSError(errno.EIO, "Input/output error")

    return strike
