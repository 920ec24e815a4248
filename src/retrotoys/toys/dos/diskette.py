"""What is on the diskette in drive A. A name that is typed is only ever looked up in this list."""

import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from enum import Enum, auto
from itertools import count
from typing import NamedTuple
from unicodedata import normalize

from retrotoys.pc import PC, Dice, DiskError
from retrotoys.toys import renamed_hands
from retrotoys.toys.common.about import About, Action
from retrotoys.toys.common.text import shipped_text

LABEL = "RETROTOYS"
_CAPACITY, _CLUSTER = 362_496, 1024
_UNDATED_YEAR = 1987


class Kind(Enum):
    PROGRAM = auto()
    MANUAL = auto()
    SAVE = auto()
    HAND = auto()  # Only this kind of save can be deleted or renamed.


class File(NamedTuple):
    stem: str
    extension: str
    size: int
    time: datetime
    kind: Kind
    game: About | None  # MENU.EXE belongs to no game.
    real_name: str = ""  # The data folder has it under this name, which may be longer.

    @property
    def name(self) -> str:
        return f"{self.stem}.{self.extension}".rstrip(".")


class Diskette:
    def __init__(self, pc: PC, games: Sequence[About], commands: Collection[str]) -> None:
        """A game that is named like one of the `commands` gets another name, so that it can run."""
        self._pc, self._switched_on = pc, pc.clock()
        self.programs: list[File] = []
        taken = set(commands)
        for game in games:
            taken.add(stem := _short_name(game.name, taken))
            self.programs.append(_program(stem, game))

    def files(self, pattern: str = "*.*") -> list[File]:
        """The files that match, as they now stand."""
        files = [file for program in self.programs for file in self._of(program)]
        stem, _, extension = pattern.upper().partition(".")
        return [
            file
            for file in (*files, _program("MENU", None))
            if _fits(file.stem, stem, 8)
            and _fits(file.extension, extension, 3)
            and "." not in extension
        ]

    def program(self, word: str) -> About | None:
        """The game that a command names. One from a file also answers to its whole name."""
        word = word.upper().removesuffix(".EXE")
        by_name = {file.game.name.upper(): file.game for file in self.programs if file.game}
        return (by_name | {file.stem: file.game for file in self.programs}).get(word)

    def bytes_free(self) -> int:
        used = sum(-(-file.size // _CLUSTER) * _CLUSTER for file in self.files())
        return max(_CAPACITY - used, 0)

    def _of(self, program: File) -> Iterator[File]:
        yield program
        if (game := program.game) is None:
            return
        if game.manual and (size := self._size(game.manual) or len(our_manual(game).encode())):
            yield _file(game.manual, game.manual, size, program.time, Kind.MANUAL, game)
        disk, renamed = self._pc.disk, renamed_hands.on_disk([game], self._pc.disk)
        hands = [*renamed, renamed_hands.hand_of(game)] if dropping(game) else []
        for real in (*game.files, *renamed):
            if (saved := self._size(real)) is not None:
                kind = Kind.HAND if real.upper() in hands else Kind.SAVE
                time = disk.date(real) or self._switched_on
                yield _file(renamed.get(real, real), real, saved, time, kind, game)

    def _size(self, name: str) -> int | None:
        with suppress(DiskError):
            return self._pc.disk.size(name)
        return None


def dropping(game: About) -> Action | None:
    """The action that drops the game's saved hand, which is the one that asks a question."""
    return next((action for action in game.actions if action.question), None)


def our_manual(game: About) -> str:
    try:
        return shipped_text(f"{game.name}/instructions.txt")
    except FileNotFoundError:
        return ""


def _program(stem: str, game: About | None) -> File:
    """A built-in game is no real file, so its size and its time are made up from its name."""
    dice = Dice("diskette", stem)
    time = datetime((game.year if game else None) or _UNDATED_YEAR, 1, 1, 9)
    time += timedelta(days=dice.below(365), minutes=dice.below(9 * 60))
    size = (40_000 + dice.below(60_000)) // (1 if game else 4)
    real_size = game.size if game else None
    return File(stem, "EXE", size if real_size is None else real_size, time, Kind.PROGRAM, game)


def _file(name: str, real: str, size: int, time: datetime, kind: Kind, game: About) -> File:
    stem, _, extension = name.upper().partition(".")
    return File(stem[:8], extension[:3], size, time, kind, game, real)


def _short_name(name: str, taken: Collection[str]) -> str:
    """A name of up to eight characters that is not yet taken."""
    stem = re.sub(r"[^A-Z0-9_-]", "", normalize("NFKD", name).upper()) or "TOY"
    endings = (str(number) if number > 1 else "" for number in count(1))
    names = (stem[: 8 - len(ending)] + ending for ending in endings)
    return next(short for short in names if short not in taken)


def _fits(part: str, pattern: str, width: int) -> bool:
    """As in DOS, `?` also matches a blank, and `*` stands for the whole rest of its part."""
    before, star, _ = pattern.partition("*")
    wanted = before.ljust(width, "?" if star else " ")
    return all(sign in ("?", had) for sign, had in zip(wanted, part.ljust(width), strict=False))
