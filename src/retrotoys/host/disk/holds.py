"""Copes with Windows, which refuses a file that is open elsewhere or marked read-only."""

import stat
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

FILES_CAN_BE_HELD = sys.platform == "win32"
PAUSES = (0.005, 0.01, 0.02, 0.04, 0.08, *[0.15] * 12)  # They add up to two seconds.


class Retrier:
    """Tries again while a virus scanner or an indexer briefly has a new file open."""

    def __init__(self) -> None:
        # These are not retried, so that a file which stays refused does not stall every move.
        self._refused: set[tuple[str, str]] = set()

    def attempt(self, verb: str, name: str, action: Callable[[], T]) -> T:
        task = (verb, name)
        pauses = list(PAUSES) if FILES_CAN_BE_HELD and task not in self._refused else []
        while True:
            try:
                result = action()
            except PermissionError:
                if not pauses:
                    self._refused.add(task)
                    raise
                time.sleep(pauses.pop(0))
            else:
                self._refused.discard(task)
                return result


def make_writable(path: Path) -> None:
    """Clears the read-only mark, which files from a CD or a backup often have."""
    with suppress(OSError):
        if not (mode := path.stat().st_mode) & stat.S_IWUSR:
            path.chmod(stat.S_IMODE(mode) | stat.S_IWUSR)


def replace(source: Path, target: Path) -> None:
    try:
        source.replace(target)
    except PermissionError:
        make_writable(target)
        source.replace(target)


def remove(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except PermissionError:
        make_writable(path)
        path.unlink(missing_ok=True)
