"""Damage to a file, as editors, bad disks and other programs do it."""

import copy
import json
import random
from collections.abc import Iterator
from typing import Any

_SPLICES = [
    *(bytes([byte]) for byte in b"\0\b\r\n\t\f\x1a\x1b\x1d\x7f\x80\x8d\xff\"'\\[]{}.,=#@-+019 "),
    *(b"\xef\xbb\xbf", b"\xff\xfe", b"\xed\xa0\x80", b"\\ud800", b'"""', b"1e999", b"9" * 5000),
    *(text.encode() for text in ("٣", "²", "\u0301", "\u2028", "\x85", "ß", "İ", "😀")),
    *(b"[" * 2000, b"a." * 2000),
]
_VALUES = [
    *(None, True, False, -1, 0, 1, 2, 5, 7, 60, 245, 10**12 - 1, 10**30, 0.5, float("nan")),
    *("", "you", "computer", "draw", "6-6", "0-0 1L", "fives", "practice", "\ud800", [], [""], {}),
    *("AS", "P", "0001-01-01", "9999-12-31", 999_999, 10**9 - 1),
]


def damaged(data: bytes, chance: random.Random) -> bytes:
    """Most JSON stays JSON, so that the damage reaches the checks behind the parser."""
    if data.startswith(b"{") and chance.random() < 0.7:
        return _with_wrong_values(data, chance)
    if chance.random() < 0.1:
        encoding = chance.choice(("utf-16", "utf-16-be", "utf-32"))
        data = data.decode(errors="replace").encode(encoding)
    for _ in range(chance.randint(1, 4)):
        at, source = chance.randint(0, len(data)), chance.randint(0, len(data))
        splices = (b"", chance.choice(_SPLICES), chance.randbytes(1), data[source : source + 20])
        data = data[:at] + chance.choice(splices) + data[at + chance.choice((0, 0, 1, 1, 9, 999)) :]
    return data


def damaged_recording(data: bytes, chance: random.Random) -> bytes:
    """Half of the damage is to the value of one line of the header."""
    if chance.random() < 0.5:
        return damaged(data, chance)
    lines = data.split(b"\n")
    number = chance.choice([n for n, line in enumerate(lines) if b" = " in line[:20]])
    name, _, value = lines[number].partition(b" = ")
    changed = _with_wrong_values(b"[%b]" % value, chance)
    lines[number] = b"%b = %b" % (name, changed[1:-1])
    return b"\n".join(lines)


def _with_wrong_values(data: bytes, chance: random.Random) -> bytes:
    document = json.loads(data)
    for _ in range(chance.randint(1, 2)):
        if places := list(_places(document)):
            (parent, key), (other, other_key) = chance.choices(places, k=2)
            parent[key] = copy.deepcopy(chance.choice([*_VALUES, *[other[other_key]] * 10]))
            if chance.random() < 0.2:
                del parent[key]
    return json.dumps(document).encode()


def _places(value: Any) -> Iterator[tuple[Any, Any]]:
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from _places(value[key])
