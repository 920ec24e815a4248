"""Feeds damaged input to each parser: python -m tools.fuzz [SECONDS_EACH [PARSER...]]

Files go through the real programs, so that what a parser lets in is also shown and played. Only
the parser's own error may come out, and a file that is rejected must still be on the disk.
"""

import copy
import io
import json
import random
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache, partial
from itertools import count
from typing import Any, NamedTuple

from retrotoys.host.script.lines import ScriptError, read_lines
from retrotoys.host.script.runner import NeverShown
from retrotoys.pc import PC, PlayError
from retrotoys.pc.disk import MemoryDisk
from retrotoys.resources import resource
from retrotoys.toys.dominoes.screens import sounds
from retrotoys.toys.launcher.settings_file import load_settings
from tools.support.fumbling import TOYS
from tools.support.sitting import Sitting

_SPLICES = [
    *(bytes([byte]) for byte in b"\0\r\n\t\f\x1a\x1b\x7f\x80\xff\"'\\[]{}.,=#@-+019 "),
    *(b"\xef\xbb\xbf", b"\xff\xfe", b"\xed\xa0\x80", b"\\ud800", b'"""', b"1e999", b"9" * 5000),
    *(text.encode() for text in ("٣", "²", "\u0301", "\u2028", "\x85", "ß", "İ", "😀")),
    *(b"[" * 2000, b"a." * 2000),
]
_VALUES = [
    *(None, True, False, -1, 0, 1, 2, 5, 7, 60, 245, 10**12 - 1, 10**30, 0.5, float("nan")),
    *("", "you", "computer", "draw", "6-6", "0-0 1L", "fives", "practice", "\ud800", [], [""], {}),
]
_SETTINGS = b'# mine\nmono = true\nphosphor = "amber"\nvolume = 3 # low\nx = [1,\n2]\n[t]\ny = 1\n'
_SCRIPT = b"# a script\nkey a Enter f1\ntype Zo\xc3\xab\nwait 1.5\nuntil a\nscreen\nstate\n"


class Target(NamedTuple):
    sample: Callable[[], bytes]
    feed: Callable[[bytes], None]


@cache
def _played() -> dict[str, bytes]:
    """The files of someone who has finished a game of each, and is in a later hand of Dominoes."""
    disk = MemoryDisk()
    cribbage = ["key 1 A Enter 9 Enter Space Space", "type abcdefghijklmnop", "until AGAIN"]
    dominoes = ["key 5 F2", "until ANOTHER", "until HAND: 2", "until ENDS: 1"]
    for name, lines in (("cribbage", cribbage), ("dominoes", dominoes)):
        Sitting(TOYS[name], disk=disk).do(*lines)
    return disk.files


def _file(name: str, toy: str, keys: str, data: bytes) -> None:
    disk = MemoryDisk()
    disk.files.update(_played() | {name: data})
    settings = load_settings(disk)[0]._replace(show=toy != "dominoes")
    sitting = Sitting(TOYS[toy], disk=disk, **settings._asdict())
    rejected = False
    for key in keys.split():
        rejected |= f"{name} cannot be used" in sitting.text
        sitting.press(key.replace("Space", " "))
        sitting.wait(2)
    sitting.program.stop()
    assert not rejected or disk.files[f"{name}.BAD1"] == data


async def _echo(pc: PC) -> None:
    while True:
        pc.print(await pc.input())


def _script(data: bytes) -> None:
    script = Sitting(_echo).script
    with suppress(ScriptError, NeverShown):
        for line in read_lines(io.BytesIO(data)):
            if not line.lstrip().lower().startswith(("png", "wav")):  # they would write anywhere
                script.do(line).encode()


def _tune(data: bytes) -> None:
    with suppress(PlayError):
        Sitting(lambda pc: pc.play(data.decode(errors="replace")))


def _saved(name: str, toy: str, keys: str) -> Target:
    return Target(lambda: _played()[name], partial(_file, name, toy, keys))


def _manual(name: str, toy: str) -> Target:
    text = resource(f"assets/{toy}/instructions.txt")
    return Target(lambda: text.read_bytes()[:900], partial(_file, name, toy, "F5 Space End Esc"))


TARGETS = {
    "hand": _saved("DOMINOES.TMP", "dominoes", "Space F3 F2 F3"),
    "history": _saved("DOMINOES.SCR", "launcher", "h Space Esc d Space Space F2"),
    "top-ten": _saved("CRIBBAGE.TOP", "cribbage", "t Space"),
    "settings": Target(lambda: _SETTINGS, partial(_file, "SETTINGS.TOML", "launcher", "Tab s v d")),
    "script": Target(lambda: _SCRIPT, _script),
    "play": Target(lambda: f"{sounds.SHOW} N34.. P8. C#4 E-".encode(), _tune),
    "dominoes-manual": _manual("DOMINOES.DOC", "dominoes"),
    "cribbage-manual": _manual("CRIBBAGE.INS", "cribbage"),
}


def _places(value: Any) -> Iterator[tuple[Any, Any]]:
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from _places(value[key])


def damaged(data: bytes, chance: random.Random) -> bytes:
    if data.startswith(b'{"') and chance.random() < 0.7:
        document = json.loads(data)
        for _ in range(chance.randint(1, 2)):
            (parent, key), (other, other_key) = chance.choices(list(_places(document)), k=2)
            parent[key] = copy.deepcopy(chance.choice([*_VALUES, *[other[other_key]] * 10]))
            if chance.random() < 0.2:
                del parent[key]
        return json.dumps(document).encode()
    if chance.random() < 0.1:
        data = data.decode(errors="replace").encode(
            chance.choice(("utf-16", "utf-16-be", "utf-32"))
        )
    for _ in range(chance.randint(1, 4)):
        at, source = chance.randint(0, len(data)), chance.randint(0, len(data))
        splices = (b"", chance.choice(_SPLICES), chance.randbytes(1), data[source : source + 20])
        data = data[:at] + chance.choice(splices) + data[at + chance.choice((0, 0, 1, 1, 9, 999)) :]
    return data


def try_one(name: str, number: int) -> None:
    data = damaged(TARGETS[name].sample(), random.Random(f"{name} {number}"))
    try:
        TARGETS[name].feed(data)
    except Exception as error:
        error.add_note(f"{name} input {number}: {data[:3000]!r}")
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
