"""Rows that name keys, each of which can be clicked."""

from collections.abc import Sequence

from retrotoys.pc import PC
from retrotoys.toys.common.text import Ink

ON_BLUE = Ink(0x1E, 0x70), Ink(0x1F, 0x70)
ON_BLACK = Ink(0x0F, 0x0F), Ink(0x03, 0x07)
IN_REVERSE = Ink(0x70, 0x70), Ink(0x70, 0x70)

_KEYS = {"ESC": "Esc", "SPACE": "PgDn", "PGUP": "PgUp", "PGDN": "PgDn", "ENTER": "Enter"}
_WIDEST_GAP = 4


def legend(
    pc: PC,
    row: int,
    patches: Sequence[str],
    inks: tuple[Ink, Ink] = ON_BLUE,
    *,
    height: int = 1,
    first: str | None = None,
    left: int | None = None,
) -> None:
    """Fills a row with patches such as `F5=HELP`, in an ink for keys and one for words.

    A taller spot reaches upwards, and a pad starts on key `first`.
    """
    key_ink, word_ink = (ink.on(pc) for ink in inks)
    spare = pc.columns - sum(map(len, patches))
    gaps = max(len(patches) - 1, 1)
    gap = min(spare // gaps, _WIDEST_GAP)
    column = left or (spare - gap * gaps) // 2 + 1
    pc.write(row, 1, " " * pc.columns, word_ink)
    for patch in patches:
        name = patch.partition("=")[0]
        key = _KEYS.get(name, name)
        pc.write(row, column, patch, word_ink)
        pc.write(row, column, name, key_ink)
        top, is_rapid = row + 1 - height, key in ("PgUp", "PgDn")
        pc.spot(key, top, column, len(patch), height, first=key == first, rapid=is_rapid)
        column += len(patch) + gap


def clear_spots(pc: PC) -> None:
    pc.spot(None)
    pc.spot(None, 1, 1, pc.columns, 25)
