"""Spots for the keys that a legend or a prompt names. Write the text first, then mark it.

A legend is a row of patches, and a patch names a key and what it does, as in `F1=MUTE`.
"""

import re
from collections.abc import Mapping, Sequence
from itertools import accumulate

from retrotoys.pc import PC, Choice
from retrotoys.pc.keyboard import NAMED_KEYS

_KEYS = {name.upper(): name for name in NAMED_KEYS} | {"SPACE": " "}
# A patch runs on to a comma, a bracket, two spaces or the next patch.
_PATCH = re.compile(r"(\w+)=([^\s,)]+(?: (?!\w+=)[^\s,)]+)*)")
_STEPPING_KEYS = ("PgUp", "PgDn", "Left", "Right", "Up", "Down")


def mark_key(
    pc: PC,
    key: str,
    row: int,
    column: int,
    width: int,
    height: int = 1,
    first: str | None = None,
    label: str = "",
) -> None:
    """Makes a key's spot. A pad starts on key `first`, and a double click steps or pages twice."""
    is_step = key in _STEPPING_KEYS
    choice = Choice(
        key, label.capitalize() or key.strip() or "Space", "move" if is_step else "command"
    )
    pc.offer(choice, (row, column, width, height), first=key == first, rapid=is_step)


def key_named(name: str, *, pages: bool = False) -> str | None:
    """Returns the key of that name. With `pages`, SPACE gives PgDn, which the wheel also sends."""
    name = name.upper()
    if pages and name == "SPACE":
        return "PgDn"
    return name if len(name) == 1 else _KEYS.get(name)


def spread(pc: PC, patches: Sequence[str], widest_gap: int, left: int | None = None) -> list[int]:
    """The column of each patch, with even gaps. The row is centred unless it starts at `left`."""
    spare, gaps = pc.columns - sum(map(len, patches)), max(len(patches) - 1, 1)
    gap = min(spare // gaps, widest_gap)
    left = left or (spare - gap * gaps) // 2 + 1
    return list(accumulate((len(patch) + gap for patch in patches[:-1]), initial=left))


def mark_legend(pc: PC, row: int, column: int, text: str, *, height: int = 1) -> None:
    """Marks each patch such as `F1=MUTE` or `ESC=GO BACK`, from this row down."""
    for patch in _PATCH.finditer(text):
        if key := key_named(patch[1], pages="PGUP=" in text.upper()):
            mark_key(pc, key, row, column + patch.start(), len(patch[0]), height, label=patch[2])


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
        mark_key(pc, key, row, column + places[-1].start(), len(words), height, first, words)
