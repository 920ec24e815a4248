"""The instructions and the farewell."""

from retrotoys.pc import PC
from retrotoys.toys.common.effects import tones
from retrotoys.toys.common.legends import mark_legend
from retrotoys.toys.common.pager import browse, manual
from retrotoys.toys.common.text import centre, frame
from retrotoys.toys.dominoes.screens import sounds
from retrotoys.toys.dominoes.screens.inks import BLINK, inks_for
from retrotoys.toys.dominoes.screens.lettering import in_blocks
from retrotoys.toys.dominoes.screens.show import credit_bar

_LINES = 20
_LINE_SECONDS = 0.025
_HEADING = "■ "
_KEYS = "SPACE=NEXT PAGE   PGUP=BACK   ESC=RETURN"


async def instructions(pc: PC, border: int) -> None:
    inks = inks_for(pc)
    pages = manual(pc, "DOMINOES.DOC", "dominoes/instructions.txt", 80, _LINES)
    opening = True

    async def show(index: int) -> None:
        nonlocal opening
        tones(pc, *(sounds.QUESTION if opening else sounds.PAGE))
        opening = False
        pc.write(1, 1, "HOW TO PLAY TOMMY'S DOMINOES".center(80), inks.page_bar)
        pc.write(1, 63, f"PAGE {index + 1} OF {len(pages)}".rjust(17), inks.page_bar)
        pc.write(_LINES + 2, 1, " " * 80, inks.page_bar)
        mark_legend(pc, _LINES + 2, centre(pc, _LINES + 2, _KEYS, inks.page_bar | BLINK), _KEYS)
        for row, line in enumerate((pages[index] + [""] * _LINES)[:_LINES], 2):
            pc.write(row, 1, line.ljust(80), inks.page)
            if (words := line.lstrip()).startswith(_HEADING):
                pc.write(row, 1 + len(line) - len(words), words, inks.page_heading)
            await pc.pace(_LINE_SECONDS)

    with pc.modal("F7"):
        _to_text(pc, border)
        pc.spot(None, 1, 1, 80, 25)
        pc.spot(" ")
        pc.cls(_LINES + 3, _LINES + 3)
        await browse(pc, len(pages), show)


def _to_text(pc: PC, border: int) -> None:
    if pc.columns != 80:
        pc.screen()
        pc.border = border
        credit_bar(pc)


def draw_farewell(pc: PC, news: str, border: int) -> None:
    _to_text(pc, border)
    credit_bar(pc)
    inks = inks_for(pc)
    frame(pc, 1, 1, 24, 80, inks.page)
    for row, line in enumerate(in_blocks("SO LONG"), 6):
        centre(pc, row, line, inks.page | 8)
    centre(pc, 13, "THANK YOU FOR PLAYING DOMINOES.", inks.page)
    centre(pc, 15, news[:76], inks.page)
