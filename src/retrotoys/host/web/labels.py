"""What a spot's button says, taken from the text under the spot."""

import re
from typing import NamedTuple

from retrotoys.host.web.reading import phrases
from retrotoys.pc.keyboard import NAMED_KEYS
from retrotoys.pc.spots import Spot

_LONGEST = 26
_WORD = re.compile(r"[^\W\d_]{2}")
_ANSWERS = {"Y": "Yes", "N": "No"}


class Label(NamedTuple):
    words: str
    hint: str = ""  # This is the key that the text names, such as the F5 of F5=HELP.


def label_for(spot: Spot, rows: list[str]) -> Label | None:
    """Returns None if the spot has no text, or only figures that are part of a picture.

    A key such as `Day 14` then gives its number, which fits a narrow button.
    """
    covered = [rows[row - 1] for row in spot.rows]
    if spot.key in _ANSWERS and any("Y/N" in row for row in covered):
        return Label(_ANSWERS[spot.key])
    # A tall spot may reach over a part of some other line, so the line that names its key wins,
    # and then the one that it fits best.
    name = re.compile(rf"\b{re.escape(spot.name)}\b", re.IGNORECASE)
    is_named = spot.key in NAMED_KEYS
    covered.sort(key=lambda row: (is_named and not name.search(row), _misfit(spot, row)))
    lines = [line for row in covered if (line := _phrases_under(spot, row))]
    for line in lines:
        if wordy := [phrase for phrase in line if _WORD.search(phrase)]:
            return _with_hint(" ".join(wordy), spot.name)
    kind, _, number = spot.key.partition(" ")
    return Label(number, kind) if number.isdecimal() else None


def _misfit(spot: Spot, row: str) -> int:
    """Counts the letters and figures just outside the spot, on both sides."""
    left, right = spot.column - 1, spot.columns.stop - 1
    return sum(map(str.isalnum, row[max(left - 2, 0) : left] + row[right : right + 2]))


def _phrases_under(spot: Spot, row: str) -> list[str]:
    """A word that the spot's edge cuts is made whole."""
    start, end = spot.column - 1, spot.columns.stop - 1
    while start > 0 and row[start - 1 : start + 1].isalpha():
        start -= 1
    while end < len(row) and row[end - 1 : end + 1].isalpha():
        end += 1
    return phrases([row[start:end]])


def _with_hint(text: str, key: str) -> Label:
    """Takes the key's own name out of texts such as `F5=HELP`, `Esc Menu` and `LESSON (L)`."""
    name = re.escape(key) if len(key) == 1 or key in NAMED_KEYS else "Space"
    text = re.sub(r"[][]", "", text)
    forms = (
        rf"(?P<hint>\w+(?==)|{name}(?= ))[= ](?P<words>.+)",
        rf"(?P<words>.+) \((?P<hint>{name})\)?",
    )
    found = next(filter(None, (re.fullmatch(form, text, re.IGNORECASE) for form in forms)), None)
    words, hint = (found["words"], found["hint"]) if found else (text, "")
    return Label(words if len(words) <= _LONGEST else f"{words[: _LONGEST - 1].rstrip()}…", hint)
