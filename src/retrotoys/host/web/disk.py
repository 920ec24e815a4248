"""The browser's storage as the PC's disk.

A browser answers only later, and its storage may be cleared, cut off or full at any moment. So the
toy works on a copy in memory, which never refuses a change. After each step the page brings the
storage level with that copy, or says that it cannot, and only then shows the step.
"""

from collections.abc import Mapping
from typing import NamedTuple

from retrotoys.pc.disk import BRIEF_WAIT, MemoryDisk, stem_of

Files = Mapping[str, bytes]


class Change(NamedTuple):
    """The page stores changes all together, and only if the storage still holds each `old`."""

    name: str
    old: bytes | None
    new: bytes | None


class BrowserDisk(MemoryDisk):
    place = "this browser's storage"

    def __init__(self) -> None:
        super().__init__()
        self.claims: set[str] = set()
        self.contested = ""  # This is a stem that is in use here, but that another tab has.
        self._stored: Files = {}
        self._shown: Files = {}  # The files were so when the player last saw the screen.
        self._was_cut_off = False

    def claim(self, stem: str = "", wait: float = BRIEF_WAIT) -> bool:
        """The page asks for the lock after the step, and takes the step back if it is refused."""
        self.claims.add(stem.upper())
        return True

    def release(self, stem: str = "") -> None:
        self.claims.discard(stem.upper())

    def stems_in_use(self) -> list[str]:
        """The page needs a lock for each of these."""
        return sorted(self.claims | _stems_that_differ(self._shown, self.files))

    def changes(self) -> list[Change]:
        return [change for change in self.state() if change.old != change.new]

    def state(self) -> list[Change]:
        """Every file, changed or not. The page keeps this over a reload while it cannot store."""
        names = sorted({*self._stored, *self.files})
        return [Change(name, self._stored.get(name), self.files.get(name)) for name in names]

    def recall(self, name: str, old: bytes | None, new: bytes | None) -> None:
        """Takes back one file of the `state` from before a reload."""
        if old is not None:
            self._stored = {**self._stored, name: old}
        if new is not None:
            self.write(name, new)
        self.note_shown()

    def note_stored(self) -> None:
        self._stored = dict(self.files)

    def note_shown(self) -> None:
        self._shown = dict(self.files)

    def note_cut_off(self) -> None:
        """The storage may have been cleared, so nothing is taken to be in it until it is read."""
        self._was_cut_off = True

    @property
    def has_unshown_changes(self) -> bool:
        return self.files != self._shown

    def take_back_unshown(self) -> None:
        self.files = dict(self._shown)

    def keep(self, name: str, data: bytes) -> None:
        """Writes a file that is not taken back with the step."""
        self.write(name, data)
        self._shown = {**self._shown, name: data}

    def follow(self, stored: Files) -> Files:
        """Takes in what other tabs have stored. Returns what that displaces and was never stored.

        A game's files only make sense as a whole set. A set that has vanished was cleared by the
        browser, so ours stays, and is stored again.
        """
        displaced: dict[str, bytes] = {}
        for stem in sorted(_stems_that_differ(self._stored, stored)):
            theirs, shown = _with_stem(stem, stored), _with_stem(stem, self._shown)
            if not theirs or theirs in (shown, _with_stem(stem, self.files)):
                continue
            if stem in self.stems_in_use():
                self.contested = stem
            if self._was_cut_off or shown != _with_stem(stem, self._stored):
                displaced |= shown
            self.files = _without_stem(stem, self.files) | theirs
            self._shown = _without_stem(stem, self._shown) | theirs
        self._stored, self._was_cut_off = dict(stored), False
        return displaced


def _stems_that_differ(one: Files, other: Files) -> set[str]:
    return {stem_of(name) for name in {*one, *other} if one.get(name) != other.get(name)}


def _with_stem(stem: str, files: Files) -> dict[str, bytes]:
    return {name: data for name, data in files.items() if stem_of(name) == stem}


def _without_stem(stem: str, files: Files) -> dict[str, bytes]:
    return {name: data for name, data in files.items() if stem_of(name) != stem}
