"""Where a hand goes when REN gives it a name: GAME.TMP becomes GAME.TMP-NAME on the real disk.

So no name that is typed can be another file's, and the hand stays under its game's lock.
"""

import re
from collections.abc import Iterable
from contextlib import suppress

from retrotoys.pc.disk import Disk, DiskError
from retrotoys.toys.common.about import About

_LETTER = r"[A-Z0-9_!#$%&'(){}@^~`-]"
DOS_NAME = re.compile(rf"{_LETTER}{{1,8}}(\.{_LETTER}{{1,3}})?")


def hand_of(game: About) -> str:
    return f"{game.name.upper()}.TMP"


def real_name(game: About, name: str) -> str:
    return name if name == hand_of(game) else f"{hand_of(game)}-{name}"


def given_name(games: Iterable[About], real: str) -> str | None:
    """The name that REN gave to this file, if it is a renamed hand of one of the games."""
    hand, _, name = real.upper().partition(".TMP-")
    return name if f"{hand}.TMP" in map(hand_of, games) and DOS_NAME.fullmatch(name) else None


def on_disk(games: Iterable[About], disk: Disk) -> dict[str, str]:
    """The real names of the games' renamed hands, each with the name that it was given."""
    with suppress(DiskError):
        return {real: name for real in disk.names() if (name := given_name(games, real))}
    return {}
