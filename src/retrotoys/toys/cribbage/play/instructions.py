"""How to play, and the instructions: ours, or the owner's CRIBBAGE.INS."""

from retrotoys.pc import PC, Choice
from retrotoys.toys.common.manuals import Unreadable, owners_manual
from retrotoys.toys.common.pager import browse, how_to_play
from retrotoys.toys.common.text import shipped_text
from retrotoys.toys.cribbage.screens.original.instructions import draw_pages
from retrotoys.toys.cribbage.screens.original.page_breaks import Page, break_pages
from retrotoys.toys.cribbage.screens.painting import paint
from retrotoys.toys.cribbage.screens.style import is_wide

_IN_FULL = Choice("I", "Full instructions")


async def show_how_to_play(pc: PC) -> None:
    await how_to_play(pc, "cribbage", _IN_FULL, lambda: show_instructions(pc))


async def show_instructions(pc: PC) -> None:
    pages, abreast = _pages(pc), 2 if is_wide(pc) else 1
    screens = [pages[first : first + abreast] for first in range(0, len(pages), abreast)]
    await browse(
        pc,
        len(screens),
        lambda index: paint(pc, draw_pages(pc, screens[index])),
        leave=["Q"],
        any_key=True,
    )


def _pages(pc: PC) -> list[Page]:
    ours = break_pages(shipped_text("cribbage/instructions.txt"))
    try:
        return break_pages(owners_manual(pc, "CRIBBAGE.INS", with_note=True)) or ours
    except Unreadable as why:
        return break_pages(f"{why} The built-in instructions follow.", titled=False) + ours
