"""Undoes what a Unix shell does to a `*` among the switches."""

import glob
import os
from contextlib import suppress

from retrotoys.toys.switches import is_switch

_LETTERS = "smcSMC/"


def as_typed(words: list[str]) -> tuple[str, int] | None:
    """Finds the `*` pattern that a shell expanded into the first words, and counts them."""
    first = words[0]
    if not os.path.lexists(first):
        return None
    starts = range(min(len(first) - len(first.lstrip(_LETTERS)), 4) + 1)
    ends = range(min(len(first) - len(first.rstrip(_LETTERS)), 4) + 1)
    patterns = [f"{first[:start]}*{first[len(first) - end :]}" for end in ends for start in starts]
    found, typed = [], set(words)
    for pattern in filter(is_switch, patterns):
        names = glob.glob(pattern)  # noqa: PTH207 (as the shell does, it skips hidden files)
        # With `> FILE`, the shell expands `*` before it creates that file.
        names = [name for name in names if name in typed or not _is_our_output(name)]
        # `MS` stays `MS` in a folder that happens to hold a file of that name.
        plainly_switches = pattern != "*" and all(map(is_switch, names))
        if names and not plainly_switches and sorted(words[: len(names)]) == sorted(names):
            found.append((pattern, len(names)))
    return max(found, key=lambda match: match[1], default=None)


def _is_our_output(name: str) -> bool:
    with suppress(OSError):
        file = os.lstat(name)
        return any(os.path.samestat(file, os.fstat(descriptor)) for descriptor in (1, 2))
    return False
