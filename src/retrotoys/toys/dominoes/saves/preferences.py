"""DOMINOES.CFG: how the player likes the table. A script and the kiosk leave it alone.

It is a JSON object whose `format` is "retrotoys dominoes preferences", at `version` 2, with
`listed` (today's face shows the table by type and chain), `delay` (1-99 tenths of a second),
`border` (0-15), `game` (the quick game: plain, fives or threes), `taught` (the lesson has been
finished), and the player's own `level` with the `level_setting` that it outranks (null until one
is chosen). Version 1 had `real_table` instead of `listed`; today's face now opens on that table
anyway. Only releases 1.1.0 and 1.2.0 set `muted` to true; `carry_over_mute` moves that to the
settings.
"""

from contextlib import suppress
from typing import Any, NamedTuple

from retrotoys.pc import PC, DiskError
from retrotoys.toys.common.effects import save_sound
from retrotoys.toys.common.saving import Field, Format, Keeper
from retrotoys.toys.dominoes.rules.options import LEVELS, Game
from retrotoys.toys.dominoes.saves.files import dominoes_keeper

DELAYS = range(1, 100)
BORDERS = range(16)


class Preferences(NamedTuple):
    listed: bool = False
    delay: int = 10  # It is in tenths of a second.
    border: int = 1
    muted: bool = False
    game: Game = Game.FIVES
    taught: bool = False
    level: str | None = None
    level_setting: str | None = None


def _read(document: Field) -> Preferences:
    levels = (document.get(name, None) for name in ("level", "level_setting"))
    return Preferences(
        document.get("listed", False).flag(),
        document["delay"].number(DELAYS),
        document["border"].number(BORDERS),
        document["muted"].flag(),
        document.get("game", "fives").member(Game),
        document.get("taught", False).flag(),
        *(None if level.value is None else level.word(LEVELS) for level in levels),
    )


PREFERENCES = Format("retrotoys dominoes preferences", 2, _read, lambda value: value._asdict())


class Remembered:
    def __init__(self, pc: PC, keeper: Keeper) -> None:
        self._pc, self._keeper = pc, keeper
        self._file = (
            keeper.open("DOMINOES.CFG", PREFERENCES, minor=True) if pc.remembering else None
        )
        self.value = (self._file and self._file.value) or Preferences()

    def change(self, **changes: Any) -> None:
        self.value = self.value._replace(**changes)
        if self._file:
            self._pc.refresh()  # The change is shown first, since the disk may be slow.
            self._file.put(self.value)
            self._keeper.save()


def carry_over_mute(pc: PC) -> None:
    """Moves a stored mute to the `sound` setting. It stays here until that has been saved."""
    if Remembered(pc, dominoes_keeper(pc)).value.muted:
        pc.change_settings(sound=False)
        with suppress(DiskError), dominoes_keeper(pc, quiet=True) as keeper:
            save_sound(pc)
            Remembered(pc, keeper).change(muted=False)
