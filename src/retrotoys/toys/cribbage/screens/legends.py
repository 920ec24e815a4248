"""Rows that name keys, each of which can be clicked."""

from collections.abc import Sequence

from retrotoys.pc import PC
from retrotoys.toys.common.legends import key_named, mark_key, spread
from retrotoys.toys.common.text import Ink

ON_BLUE = Ink(0x1E, 0x70), Ink(0x1F, 0x70)
ON_BLACK = Ink(0x0F, 0x0F), Ink(0x03, 0x07)
IN_REVERSE = Ink(0x70, 0x70), Ink(0x70, 0x70)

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
    pc.write(row, 1, " " * pc.columns, word_ink)
    for patch, column in zip(patches, spread(pc, patches, _WIDEST_GAP, left), strict=False):
        name = patch.partition("=")[0]
        pc.write(row, column, patch, word_ink)
        pc.write(row, column, name, key_ink)
        key = key_named(name, pages=True) or name
        mark_key(pc, key, row + 1 - height, column, len(patch), height, first)


def clear_spots(pc: PC) -> None:
    pc.spot(None)
    pc.spot(None, 1, 1, pc.columns, 25)
