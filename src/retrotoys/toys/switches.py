"""The DOS switches, which the command line and the A> prompt both read."""

import re
from collections.abc import Iterable

SUMMARY = "S (sound off), M (mono), C (colour) and * (no startup show)"
_EFFECTS = {
    "S": {"sound": False},
    "M": {"mono": True},
    "C": {"mono": False},
    "*": {"show": False},
}
SWITCHED = ("sound", "mono", "show")  # A switch can change these settings.


class NoSwitch(Exception):
    """A word is no switch. The message lists those that there are."""


def is_switch(word: str) -> bool:
    return re.fullmatch(r"(?:\s*/?[smcSMC*])+\s*", word) is not None


def settings_from(words: Iterable[str]) -> dict[str, object]:
    changes: dict[str, object] = {}
    for word in words:
        if not is_switch(word):
            raise NoSwitch(f"{word!r} is no switch; the switches are {SUMMARY}")
        for letter in word.upper():
            changes.update(_EFFECTS.get(letter, {}))
    return changes
