"""F5: how to play, in today's few pages or in 1987's many."""

from retrotoys.pc import PC, Choice
from retrotoys.toys.common.effects import tones
from retrotoys.toys.common.pager import browse, how_to_play, manual
from retrotoys.toys.dominoes.screens import sounds
from retrotoys.toys.dominoes.screens.pages import LINES, clear_for_pages, draw_page

_IN_FULL = Choice("F", "Full rules")


async def in_brief(pc: PC, border: int) -> None:
    await how_to_play(pc, "dominoes", _IN_FULL, lambda: in_full(pc, border))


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
