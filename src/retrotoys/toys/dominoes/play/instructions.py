"""F5: how to play, in today's few pages or in 1987's many."""

from retrotoys.pc import PC, Choice
from retrotoys.toys.common.asking import turn_pages
from retrotoys.toys.common.effects import tones
from retrotoys.toys.common.look import page, tell
from retrotoys.toys.common.pager import browse, manual
from retrotoys.toys.common.text import shipped_text
from retrotoys.toys.dominoes.screens import sounds
from retrotoys.toys.dominoes.screens.pages import LINES, clear_for_pages, draw_page

_IN_FULL = Choice("F", "Full rules")


async def in_brief(pc: PC, border: int) -> None:
    """Each page of the text is a heading and some paragraphs, one to a line."""
    pages = [text.splitlines() for text in shipped_text("dominoes/how_to_play.txt").split("\n\n")]

    def paint(index: int) -> None:
        (heading, *paragraphs), row = pages[index], 5
        page(pc, heading, f"How to play, {index + 1} of {len(pages)}")
        for paragraph in paragraphs:
            row = tell(pc, row, paragraph) + 1

    key, index = await turn_pages(pc, len(pages), paint, _IN_FULL)
    while key == _IN_FULL.key:
        await in_full(pc, border)
        key, index = await turn_pages(pc, len(pages), paint, _IN_FULL, index=index)


async def in_full(pc: PC, border: int) -> None:
    pages = manual(pc, "DOMINOES.DOC", "dominoes/instructions.txt", 80, LINES)
    sound = sounds.QUESTION

    async def show(index: int) -> None:
        nonlocal sound
        tones(pc, *sound)
        sound = sounds.PAGE
        await draw_page(pc, pages[index], index + 1, len(pages))

    clear_for_pages(pc, border)
    await browse(pc, len(pages), show)
