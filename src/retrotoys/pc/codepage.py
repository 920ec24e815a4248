"""Code page 437, with the pictures that the ROM has for control codes."""

import codecs
import unicodedata
from itertools import groupby, islice

from retrotoys.pc.checks import rounded_within

# Python's own codec gives control characters for 1-31 and 127.
CHARACTERS = (
    "\0☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼"
    + bytes(range(32, 127)).decode("ascii")
    + "⌂"
    + bytes(range(128, 256)).decode("cp437")
)
_CODES = {ord(character): code for code, character in enumerate(CHARACTERS)}
_CODES.update({code: code for code in (*range(32), 127)})
_SHOWN = " " + CHARACTERS[1:]

# Unicode does not split these into a plain letter and an accent.
_LOOKALIKES = dict(
    zip("łŁøØđĐðÐþÞœŒıħĦŧŦŋŊẞβμ‘’‚“”„–—−×", 'lLoOdDdDpPoOihHtTnNßßµ\'\',"""---x', strict=True)
)
for _theirs, _ours in (
    ("абвгдежзиклмнопрстуфхцчшщыэюяєі", "abvgdezziklmnoprstufhccssyeuaei"),
    ("αβγδεζηθικλμνξοπρσςτυφχψω", "abgdezetiklmnxoprsstyfhpo"),
):
    _LOOKALIKES = (
        dict(zip(_theirs + _theirs.upper(), _ours + _ours.upper(), strict=True)) | _LOOKALIKES
    )


def _nearest(character: str) -> str:
    if ord(character) in _CODES:
        return character
    for part in unicodedata.normalize("NFKD", character)[:1]:
        part = part if ord(part) in _CODES else _LOOKALIKES.get(part, part)
        if ord(part) in _CODES:
            return part
    return "?"


def _thinned(text: str) -> str:
    """Keeps at most eight accents on a letter, since Unicode takes seconds to sort thousands."""
    runs = groupby(text, lambda character: unicodedata.category(character)[0] == "M")
    return "".join("".join(islice(run, 8 if is_marks else None)) for is_marks, run in runs)


def displayable(text: str) -> str:
    """The text as the PC would show it: a letter that it lacks becomes the nearest that it has."""
    if text.isascii():
        return text
    composed = unicodedata.normalize("NFC", _thinned(text) if len(text) > 100 else text)
    return "".join(_nearest(c) for c in composed if unicodedata.category(c) not in ("Mn", "Cf"))


def chars(*codes: float) -> str:
    """The characters with those codes, as BASIC's CHR$ gives them."""
    return "".join(CHARACTERS[rounded_within(code, "a character's code", 0, 255)] for code in codes)


def encode(text: str) -> bytes:
    try:
        return codecs.charmap_encode(text, "strict", _CODES)[0]
    except UnicodeEncodeError:
        return codecs.charmap_encode(displayable(text), "strict", _CODES)[0]


def decode(codes: bytes | bytearray) -> str:
    return codecs.charmap_decode(codes, "strict", _SHOWN)[0]
