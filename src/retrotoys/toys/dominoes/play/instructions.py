"""F5: the instructions, and then back to exactly the same screen."""

from retrotoys.pc import PC
from retrotoys.toys.common.effects import tones
from retrotoys.toys.common.pager import browse, manual
from retrotoys.toys.dominoes.screens import sounds
from retrotoys.toys.dominoes.screens.pages import LINES, clear_for_pages, draw_page


async def instructions(pc: PC, border: int) -> None:
    pages = manual(pc, "DOMINOES.DOC", "dominoes/instructions.txt", 80, LINES)
    sound = sounds.QUESTION

    async def show(index: int) -> None:
        nonlocal sound
        tones(pc, *sound)
        sound = sounds.PAGE
        await draw_page(pc, pages[index], index + 1, len(pages))

    with pc.modal("F7"):
        clear_for_pages(pc, border)
        pc.spot(" ")  # A click anywhere turns the page.
        await browse(pc, len(pages), show)
