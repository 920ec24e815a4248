"""Puts a PC together with a toy in it. This needs no command line, folder or front end."""

import os
from collections.abc import Mapping
from contextlib import suppress
from datetime import datetime
from typing import Any

from retrotoys.host.initial_state import InitialState
from retrotoys.host.live.controls import Controls
from retrotoys.pc.computer import Toy
from retrotoys.pc.disk import Disk, DiskError
from retrotoys.pc.machine import SCRIPT_START
from retrotoys.pc.program import Program
from retrotoys.pc.settings import FOR_SCRIPTS
from retrotoys.toys.common.about import Value
from retrotoys.toys.launcher import settings_file
from retrotoys.toys.launcher.catalogue import GAMES, GAMES_SETTINGS


def initial_state(
    disk: Disk,
    game: str = "launcher",
    *,
    settings: Mapping[str, Any] = {},
    options: Mapping[str, Value] = {},
    seed: int | None = None,
    kiosk: bool = False,
    scripted: bool = False,
) -> InitialState:
    """The given settings and options outrank those that are saved on the disk."""
    saved, problems = settings_file.load_settings(disk, GAMES_SETTINGS)
    games_own, _ = settings_file.read_settings(disk, GAMES_SETTINGS)
    return InitialState(
        game=game,
        kiosk=kiosk,
        settings=saved._replace(**{**(FOR_SCRIPTS if scripted else {}), **settings}),
        options={**games_own, **options},
        seed=int.from_bytes(os.urandom(6)) if seed is None else seed,
        seed_given=seed is not None,
        remembering=not (scripted or kiosk),
        time=SCRIPT_START if scripted else datetime.now(),
        notices=problems,
    )


def assemble(start: InitialState, disk: Disk, own_toy: Toy | None = None) -> Controls:
    """The toy does not run until `Live` or a script first wakes it."""
    return Controls(Program(_toy(start, own_toy), start.machine(), disk, start.seed))


def files_read(start: InitialState, disk: Disk) -> dict[str, bytes]:
    """The files that this run can read. Recordings get shared, so they must hold no others."""
    names = [settings_file.NAME] if start.game == "launcher" else []
    for game in GAMES.values():
        if start.game in (game.name, "launcher"):
            names += [game.manual] if start.kiosk else [game.manual, *game.files]
    files = {}
    for name in names:
        with suppress(DiskError):
            if (data := disk.read(name)) is not None:
                files[name] = data
    return files


def _toy(start: InitialState, own_toy: Toy | None) -> Toy:
    game = GAMES.get(start.game)
    if start.kiosk:
        from retrotoys.toys.launcher.kiosk import kiosk

        return kiosk(game, own_toy, start.options)
    if own_toy is not None:
        return own_toy
    if game is not None:
        return game.load(start.options)
    from retrotoys.toys.launcher.program import main as launcher

    return lambda pc: launcher(pc, start.options)
