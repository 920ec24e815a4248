"""The instructions and the farewell."""

from retrotoys.pc import PC
from retrotoys.toys.common.legends import mark_legend
from retrotoys.toys.common.text import centre, frame
from retrotoys.toys.dominoes.screens.inks import BLINK, inks_for
from retrotoys.toys.dominoes.screens.lettering import in_blocks
from retrotoys.toys.dominoes.screens.show import credit_bar

LINES = 20
_LINE_SECONDS = 0.025
_HEADING = "■ "
_KEYS = "SPACE=NEXT PAGE   PGUP=BACK   ESC=RETURN"


def clear_for_pages(pc: PC, border: int) -> None:
    """Makes room for the pages, and removes the spots of what still shows of the game."""
    _to_text(pc, border)
    pc.spot(None, 1, 1, 80, 25)
    pc.cls(LINES + 3, LINES + 3)


async def draw_page(pc: PC, lines: list[str], number: int, count: int) -> None:
    inks = inks_for(pc)
    pc.write(1, 1, "HOW TO PLAY TOMMY'S DOMINOES".center(80), inks.page_bar)
    pc.write(1, 63, f"PAGE {number} OF {count}".rjust(17), inks.page_bar)
    pc.write(LINES + 2, 1, " " * 80, inks.page_bar)
    mark_legend(pc, LINES + 2, centre(pc, LINES + 2, _KEYS, inks.page_bar | BLINK), _KEYS)
    for row, line in enumerate((lines + [""] * LINES)[:LINES], 2):
        pc.write(row, 1, line.ljust(80), inks.page)
        if (words := line.lstrip()).startswith(_HEADING):
            pc.write(row, 1 + len(line) - len(words), words, inks.page_heading)
        await pc.pace(_LINE_SECONDS)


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
