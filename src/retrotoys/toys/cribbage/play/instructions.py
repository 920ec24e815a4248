"""The instructions, or the owner's CRIBBAGE.INS."""

from retrotoys.pc import PC
from retrotoys.toys.common.manuals import Unreadable, owners_manual
from retrotoys.toys.common.pager import browse
from retrotoys.toys.common.text import shipped_text
from retrotoys.toys.cribbage.screens.instructions import draw_pages
from retrotoys.toys.cribbage.screens.page_breaks import Page, break_pages
from retrotoys.toys.cribbage.screens.painting import paint
from retrotoys.toys.cribbage.screens.style import new_page


async def show_instructions(pc: PC) -> None:
    pages = _pages(pc)
    with pc.modal("F7"):
        new_page(pc)
        abreast = pc.columns // 40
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
