"""The instructions, or the owner's CRIBBAGE.INS."""

from retrotoys.pc import PC
from retrotoys.toys.common.pager import browse, manual
from retrotoys.toys.cribbage.screens.instructions import HEIGHT, WIDTH, draw_opening
from retrotoys.toys.cribbage.screens.style import new_page


async def show_instructions(pc: PC) -> None:
    pages = manual(pc, "CRIBBAGE.INS", "cribbage/instructions.txt", WIDTH, HEIGHT)
    with pc.modal("F7"):
        new_page(pc)
        abreast = pc.columns // 40
        openings = [pages[first : first + abreast] for first in range(0, len(pages), abreast)]
        await browse(pc, len(openings), lambda index: draw_opening(pc, openings, index))
