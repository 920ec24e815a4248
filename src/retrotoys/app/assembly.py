"""Puts a PC together with a toy in it. This needs no command line, folder or front end."""

import os
from collections.abc import Callable, Coroutine, Mapping
from datetime import datetime
from functools import partial
from typing import Any, NamedTuple

from retrotoys.app import household, settings_file
from retrotoys.app.catalogue import GAMES, GAMES_SETTINGS
from retrotoys.host.initial_state import InitialState
from retrotoys.host.live.controls import Controls
from retrotoys.pc.computer import PC, Toy
from retrotoys.pc.disk import Disk
from retrotoys.pc.machine import SCRIPT_START, Event
from retrotoys.pc.players_disk import PlayersDisk
from retrotoys.pc.program import Program
from retrotoys.pc.settings import FOR_SCRIPTS, PC_SETTINGS, Settings
from retrotoys.toys.common import players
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
    player: str | None = None,
) -> InitialState:
    """Reads the saved settings, and lets the given settings and options outrank them."""
    saved, problems = settings_file.read_settings(disk, PC_SETTINGS | GAMES_SETTINGS)
    games_own = {key: saved.pop(key) for key in list(saved) if key in GAMES_SETTINGS}
    home, mended = (players.Household(), []) if kiosk else household.at_the_start(disk, player)
    if "level" in settings:  # Dominoes must know that it outranks the player's own level.
        games_own["level"] = settings["level"]
    return InitialState(
        game=game,
        kiosk=kiosk,
        settings=Settings(**{**saved, **(FOR_SCRIPTS if scripted else {}), **settings}),
        options={**games_own, **options},
        seed=int.from_bytes(os.urandom(6)) if seed is None else seed,
        seed_given=seed is not None,
        remembering=not (scripted or kiosk),
        time=SCRIPT_START if scripted else datetime.now(),
        notices=problems + mended,
        player=(home.last, home.names[home.last]),
        asks_who=game == "launcher" and player is None and len(home.names) > 1,
    )


def assemble(start: InitialState, disk: Disk, outside: Outside | None = None) -> Controls:
    """Builds the PC. Its toy does not run until `Live` or a script first wakes it."""
    machine = start.machine()
    settings_file.connect(machine, disk)
    machine.link = partial(_link, start.settings.site)
    machine.put_away = _put_away
    toy = _toy(start, outside or Outside())
    return Controls(Program(toy, machine, disk_at_first(start, disk), start.seed))


def disk_at_first(start: InitialState, disk: Disk) -> Disk:
    return disk if start.kiosk else household.players_disk(disk, *start.player)


def _put_away(disk: PlayersDisk) -> str:
    from retrotoys.app import saves_zip

    return saves_zip.put_away(disk)


def _link(site: str, words: Mapping[str, object]) -> str:
    from retrotoys.app.address import link

    page = site.partition("?")[0].partition("#")[0].strip()
    return page and link(page, words)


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

    run = run_prompt if start.game == "dos" else partial(run_menu, asks_who=start.asks_who)
    return partial(run, library=Library(_all_games(start, outside), start.options))


def _all_games(start: InitialState, outside: Outside) -> list[About]:
    from retrotoys.toys.launcher.dropped import about_file

    games = list(GAMES.values())
    for file, summary, size in start.toys:
        toy = partial(outside.play_dropped, file) if outside.play_dropped else None
        games.append(about_file(file, summary, size, toy, [game.name for game in games]))
    return games
