"""The original's colours, and its pages of text."""

from retrotoys.pc import PC
from retrotoys.toys.common.text import Ink
from retrotoys.toys.cribbage.screens.style import is_wide

PAGE_TIME = 0.13  # The title and the summary take this long to paint.

GREY = Ink(0x07, 0x07)
WHITE = Ink(0x0F, 0x0F)
YELLOW = Ink(0x0E, 0x0F)
CYAN = Ink(0x0B, 0x07)
ALARM = Ink(0x0C, 0x0F)
RED_BAR = Ink(0x4F, 0x70)
BLUE_BAR = Ink(0x1F, 0x70)


def new_page(pc: PC) -> None:
    pc.screen("80x25" if is_wide(pc) else "40x25")


def centred(pc: PC, column: int) -> int:
    """Converts a column of a 40-column page, so that the page is centred on this screen."""
    return column + (pc.columns - 40) // 2


def signed(number: int) -> str:
    """Formats a number as BASIC prints it, with a minus or a space in front."""
    return f"{number: d}"
