"""Puts a PC together with a toy in it. This needs no command line, folder or front end."""

import os
from collections.abc import Callable, Coroutine, Mapping
from contextlib import suppress
from datetime import datetime
from functools import partial
from typing import Any, NamedTuple

from retrotoys.app import settings_file
from retrotoys.app.catalogue import GAMES, GAMES_SETTINGS
from retrotoys.host.initial_state import InitialState
from retrotoys.host.live.controls import Controls
from retrotoys.pc.computer import PC, Toy
from retrotoys.pc.disk import Disk, DiskError
from retrotoys.pc.machine import SCRIPT_START, Event
from retrotoys.pc.program import Program
from retrotoys.pc.settings import FOR_SCRIPTS, PC_SETTINGS, Settings
from retrotoys.toys import renamed_hands
from retrotoys.toys.common.about import About, Value

WITH_ALL_GAMES = ("launcher", "dos")


class Outside(NamedTuple):
    """What only a host with files can supply. A replay is given none of it, so it runs no code."""

    own_toy: Toy | None = None  # `run FILE.py` supplies a toy and its name.
    own_name: str = ""
    # Given a file's name, this plays that toy from the data folder's toys/.
    play_dropped: Callable[[str, PC], Coroutine[Any, Any, object]] | None = None
    on_visit: Callable[[Event], None] = lambda visit: None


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
    """Reads the saved settings, and lets the given settings and options outrank them."""
    saved, problems = settings_file.read_settings(disk, PC_SETTINGS | GAMES_SETTINGS)
    games_own = {key: saved.pop(key) for key in list(saved) if key in GAMES_SETTINGS}
    return InitialState(
        game=game,
        kiosk=kiosk,
        settings=Settings(**{**saved, **(FOR_SCRIPTS if scripted else {}), **settings}),
        options={**games_own, **options},
        seed=int.from_bytes(os.urandom(6)) if seed is None else seed,
        seed_given=seed is not None,
        remembering=not (scripted or kiosk),
        time=SCRIPT_START if scripted else datetime.now(),
        notices=problems,
    )


def assemble(start: InitialState, disk: Disk, outside: Outside | None = None) -> Controls:
    """Builds the PC. Its toy does not run until `Live` or a script first wakes it."""
    machine = start.machine()
    settings_file.connect(machine, disk)
    return Controls(Program(_toy(start, outside or Outside()), machine, disk, start.seed))


def files_read(start: InitialState, disk: Disk) -> dict[str, bytes]:
    """The files that this run can read. Recordings get shared, so they must hold no others."""
    from retrotoys.toys.launcher import last_used

    names = [settings_file.NAME, last_used.FILE] if start.game in WITH_ALL_GAMES else []
    for game in GAMES.values():
        if start.game in (game.name, *WITH_ALL_GAMES):
            names += [game.manual] if start.kiosk else [game.manual, *game.files]
    if start.game in WITH_ALL_GAMES and not start.kiosk:
        names += renamed_hands.on_disk(GAMES.values(), disk)
    files = {}
    for name in names:
        with suppress(DiskError):
            if (data := disk.read(name)) is not None:
                files[name] = data
    return files


def _toy(start: InitialState, outside: Outside) -> Toy:
    game, own_toy = GAMES.get(start.game), outside.own_toy
    if start.kiosk:
        from retrotoys.toys.launcher.kiosk import kiosk

        return kiosk(
            About(outside.own_name) if own_toy else game,
            own_toy,
            start.options,
            games=_all_games(start, outside),
            at_prompt=start.game == "dos",
            on_visit=outside.on_visit,
        )
    if own_toy is not None:
        return own_toy
    if game is not None:
        return game.load(start.options)
    from retrotoys.toys.launcher.program import run_menu, run_prompt
    from retrotoys.toys.library import Library

    run = run_prompt if start.game == "dos" else run_menu
    return partial(run, library=Library(_all_games(start, outside), start.options))


def _all_games(start: InitialState, outside: Outside) -> list[About]:
    from retrotoys.toys.launcher.dropped import about_file

    games = list(GAMES.values())
    for file, summary, size in start.toys:
        toy = partial(outside.play_dropped, file) if outside.play_dropped else None
        games.append(about_file(file, summary, size, toy, [game.name for game in games]))
    return games
