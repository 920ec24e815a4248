"""Feeds damaged input to each parser: python -m tools.fuzz [SECONDS_EACH [PARSER...]]

Files go through the real programs, so that what a parser lets in is also shown and played. Only
the parser's own error may come out, and a file that is rejected must still be on the disk.
Each file that a game's about.py names is a parser here, and starts from the tests' samples.
"""

import io
import random
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import redirect_stdout, suppress
from functools import partial
from itertools import count
from pathlib import Path

from retrotoys.app.catalogue import GAMES
from retrotoys.cli import carry_out
from retrotoys.host.errors import UserError
from retrotoys.host.script.lines import ScriptError, read_lines
from retrotoys.host.script.recording import parse_recording
from retrotoys.host.script.runner import NeverShown
from retrotoys.host.window.desktop import placement
from retrotoys.pc import PC, SECOND, PlayError
from retrotoys.pc.disk import MemoryDisk
from retrotoys.resources import resource
from retrotoys.toys.common.about import About
from retrotoys.toys.dominoes.screens import sounds
from tools.drivers.sitting import Sitting, load_settings
from tools.stress.damage import damaged, damaged_recording
from tools.stress.fumbling import TOYS, fumble
from tools.stress.sample_folders import SAMPLES, disk_with, folders_with

_SETTINGS = b'# mine\nmono = true\nphosphor = "amber"\nvolume = 3 # low\nx = [1,\n2]\n[t]\ny = 1\n'
_SCRIPT = (
    b"# a script\nkey a Enter f1\ntype Zo\xc3\xab\nwait 1.5\nuntil a\nscreen\nstate\n"
    b"hold a\nblur\nclick 2 3\npad Up A\nspots\n"
)
_OLD_MANUALS = (
    b".op\r\n\x02Matc\xe8\x82 on\xe5 en\xe4 o\xe6 \x8d\nth\xe5 caf\x1b\x82\x1c.\r\n.pa\r\n" * 4,
    b"\x1d\x7d\0\0" + bytes(124) + b"A\x1d\5\0\t\0\5\0\x1dbone\r\n",
    b"\x1b@\x1bERULES\x1bF\x1b3$\r\n\rGo\rGo\r\nB\bB_\bo\x1bK\2\0ab\x1b[2;9H\x1b[4C\x1b(s3B\r\n",
)
_RECORDINGS = ("dominoes-resumed-with-held-keys", "launcher-settings-and-drop")
_LONGEST_REPLAY = 600 * SECOND
# They lead past a notice to each page that shows a save, and into a saved game.
_TOURS = ("Space F3 F2 F3", "r Space Space F2", "Space r Space F2", "Space t Space", "t Space")


def _save(game: About, name: str, chance: random.Random) -> None:
    files = chance.choice(folders_with(name))
    disk = disk_with(files | {name: (data := damaged(files[name], chance))})
    Sitting(TOYS["launcher"], disk=disk).close()
    start = chance.choice([None, None, *(action.run for action in game.actions)])
    show = game.name != "dominoes"  # whose show takes long, and reads no file
    sitting = Sitting(game.load(start=start), disk=disk, remembering=True, show=show)
    rejected = False
    for key in chance.choice(_TOURS).split():
        rejected |= f"{name} cannot be used" in sitting.text
        sitting.do(f"key {key}", "wait 2")
    for _ in range(5):
        fumble(sitting, chance)
    sitting.close()
    assert not rejected or disk.files[f"{name}.BAD1"] == data, "a rejected file is lost"
    if start is None:
        again = Sitting(game.load(), disk=disk, remembering=True).do("wait 1")
        assert "cannot be used" not in again.text, f"it rejects its own save:\n{again.text}"
        again.close()


def _visit(toy: str, disk: MemoryDisk, keys: str) -> None:
    settings = load_settings(disk)[0]._replace(show=toy != "dominoes")
    sitting = Sitting(TOYS[toy], disk=disk, **settings._asdict())
    for key in keys.split():
        sitting.do(f"key {key}", "wait 2")
    sitting.close()


def _settings(chance: random.Random) -> None:
    disk = disk_with({"settings.toml": damaged(_SETTINGS, chance)})
    _visit("launcher", disk, "Tab s v d")


def _manual(game: About, chance: random.Random) -> None:
    ours = resource(f"assets/{game.name}/instructions.txt").read_bytes()[:900]
    data = damaged(chance.choice((ours, *_OLD_MANUALS)), chance)
    _visit(game.name, disk_with({game.manual: data}), "F5 Space End Esc")


def _window_place(chance: random.Random) -> None:
    disk, screen = MemoryDisk(), placement.Area(0, 0, 1920, 1080)
    placement.save_place(disk, placement.Place(placement.Area(40, 60, 880, 660)))
    disk.files[placement.NAME] = damaged(disk.files[placement.NAME], chance)
    if place := placement.load_place(disk):
        area = placement.fitted(place.area, [screen])
        assert area.shared_with(screen) == area.width * area.height > 0, "it is off the screen"
    placement.save_place(disk, placement.Place(screen))


def _recording(chance: random.Random) -> None:
    sample = SAMPLES.with_name("sittings") / f"{chance.choice(_RECORDINGS)}.rec"
    data = damaged_recording(sample.read_bytes(), chance)
    with suppress(ScriptError, UserError):
        if parse_recording(data).length > _LONGEST_REPLAY:
            return
        with (
            tempfile.TemporaryDirectory() as folder,
            redirect_stdout(io.TextIOWrapper(io.BytesIO())),
        ):
            (path := Path(folder, "damaged.rec")).write_bytes(data)
            carry_out(["replay", str(path), "--no-window"])


async def _echo(pc: PC) -> None:
    while True:
        pc.print(await pc.input())


def _script(chance: random.Random) -> None:
    data = damaged(_SCRIPT, chance)
    script = Sitting(_echo).script
    with suppress(ScriptError, NeverShown):
        for line in read_lines(io.BufferedReader(io.BytesIO(data))):
            if not line.lstrip().lower().startswith(("png", "wav")):  # they would write anywhere
                script.do(line).encode()


def _tune(chance: random.Random) -> None:
    data = damaged(f"{sounds.SHOW} N34.. P8. C#4 E- C0 P0".encode(), chance)
    with suppress(PlayError):
        Sitting(lambda pc: pc.play(data.decode(errors="replace")))


TARGETS: dict[str, Callable[[random.Random], None]] = {
    **{name: partial(_save, game, name) for game in GAMES.values() for name in game.files},
    **{game.manual: partial(_manual, game) for game in GAMES.values() if game.manual},
    "settings.toml": _settings,
    placement.NAME: _window_place,
    "recording": _recording,
    "script": _script,
    "play": _tune,
}


def try_one(name: str, number: int) -> None:
    try:
        TARGETS[name](random.Random(f"{name} {number}"))
    except Exception as error:
        error.add_note(f"to meet it again: tools.fuzz.try_one({name!r}, {number})")
        raise


def main(seconds: str = "120", *names: str) -> None:
    for name in names or TARGETS:
        end = time.monotonic() + float(seconds)
        for number in count():
            if time.monotonic() > end:
                print(f"{name}: {number} inputs, and only its own errors", flush=True)
                break
            try_one(name, number)


if __name__ == "__main__":
    main(*sys.argv[1:])
