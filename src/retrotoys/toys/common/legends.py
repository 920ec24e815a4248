"""Spots for the keys that a legend or a prompt names. Write the text first, then mark it."""

import re
from collections.abc import Mapping

from retrotoys.pc import PC
from retrotoys.pc.keyboard import NAMED_KEYS

_KEYS = {name.upper(): name for name in NAMED_KEYS} | {"SPACE": " "}
# A patch runs on to a comma, a bracket, two spaces or the next patch.
_PATCH = re.compile(r"(\w+)=[^\s,)]+(?: (?!\w+=)[^\s,)]+)*")
_TURN_PAGES = ("PgUp", "PgDn")


def mark_legend(pc: PC, row: int, column: int, text: str, *, height: int = 1) -> None:
    """Marks each patch such as `F1=MUTE` or `ESC=GO BACK`, from this row down.

    Beside `PGUP=`, `SPACE=` stands for PgDn, so that the wheel turns pages both ways.
    """
    keys = _KEYS | {"SPACE": "PgDn"} if "PGUP=" in text.upper() else _KEYS
    for patch in _PATCH.finditer(text):
        name = patch[1].upper()
        if key := name if len(name) == 1 else keys.get(name):
            left, width = column + patch.start(), len(patch[0])
            pc.spot(key, row, left, width, height, rapid=key in _TURN_PAGES)


def mark_words(
    pc: PC,
    row: int,
    column: int,
    text: str,
    keys: Mapping[str, str],
    *,
    height: int = 1,
    first: str | None = None,
) -> None:
    """Marks words of the text with their keys, as in `{"YES": "Y"}`. A pad starts on key `first`.

    A word counts where it last stands by itself, since a prompt ends with its answers.
    """
    for words, key in keys.items():
        places = list(re.finditer(rf"(?<!\w){re.escape(words)}(?!\w)", text))
        if not places:
            raise ValueError(f"{words!r} is not in {text!r}")
        left = column + places[-1].start()
        pc.spot(key, row, left, len(words), height, first=key == first, rapid=key in _TURN_PAGES)
