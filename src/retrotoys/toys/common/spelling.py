"""Signs that code page 437 lacks, spelled out in signs that it has.

`displayable` keeps each character to one cell, so it shows "℃" as "°". Running text can use more.
"""

import re
import unicodedata
from functools import lru_cache

from retrotoys.pc.codepage import CHARACTERS, displayable

# Unicode gives these signs no spelling, or a misleading one.
_SPELLINGS = {
    **{"€": "EUR", "₽": "RUB", "₹": "INR", "₩": "KRW", "₴": "UAH", "₺": "TRY", "₪": "ILS"},
    **{"©": "(C)", "®": "(R)", "™": "(TM)", "‰": "o/oo", "†": "+", "‡": "++", "¦": "|"},
    **{"≠": "<>", "⇒": "=>", "⇐": "<=", "⇔": "<=>", "⁄": "/", "∕": "/", "∗": "*", "⋅": "·"},
    **{"œ": "oe", "Œ": "OE", "þ": "th", "Þ": "Th", "‐": "-", "‒": "-", "―": "-", "⁃": "-"},
    **{"‹": "<", "›": ">", "′": "'", "ʼ": "'", "´": "'", "¨": '"', "¯": "-", "¸": ",", "˜": "~"},
    **{"ˆ": "^", "♡": "♥", "♢": "♦", "♧": "♣", "♤": "♠", "●": "•", "◦": "○", "▪": "■", "‣": "►"},
    **{"▶": "►", "◀": "◄", "★": "*", "☆": "*", "✓": "√", "✔": "√", "✗": "x", "✘": "x"},
    **dict(zip("╭╮╰╯━┃┏┓┗┛┣┫┳┻╋", "┌┐└┘─│┌┐└┘├┤┬┴┼", strict=True)),
}
_STRUCK_THROUGH = "\u0338"
_POWER = re.compile(r"[⁰¹²³⁴-⁻]+")
_FRACTION_AFTER_DIGIT = re.compile(r"(?<=\d)(?=[¾⅐-⅞])")
_SIGN = re.compile(f"[^{re.escape(CHARACTERS)}]")


def spelled_out(text: str) -> str:
    """Works as `displayable` does, but turns "25 ℃" into "25 °C"."""
    if text.isascii():
        return text
    # Without this, 10³ would read as 103, and 1¾ as 13/4.
    text = _POWER.sub(lambda power: "²" if power[0] == "²" else _as_power(power[0]), text)
    text = _FRACTION_AFTER_DIGIT.sub(" ", text).replace(f"={_STRUCK_THROUGH}", "≠")
    return displayable(_SIGN.sub(lambda sign: _spelling(sign[0]), text))


def _as_power(raised: str) -> str:
    return "^" + unicodedata.normalize("NFKC", raised)


@lru_cache(maxsize=4096)
def _spelling(sign: str) -> str:
    if sign in CHARACTERS or sign in _SPELLINGS:
        return _SPELLINGS.get(sign, sign)
    # We take one step at a time, because a full decomposition would turn ㎡ into m2, not m².
    codes = [code for code in unicodedata.decomposition(sign).split() if code[0] != "<"]
    parts = [chr(int(code, 16)) for code in codes]
    if parts[1:] == [_STRUCK_THROUGH]:
        return f"not {_spelling(parts[0])}"
    if parts[1:] and parts[0] == " ":  # The sign is an accent with no letter.
        return "?"
    return "".join(map(_spelling, parts)) or sign
