"""The pages of the instructions. A wide screen shows two pages at once."""

from retrotoys.pc import PC
from retrotoys.toys.common.ink import Ink
from retrotoys.toys.common.pager import Page
from retrotoys.toys.common.text import centre
from retrotoys.toys.cribbage.screens.style import BLUE_BAR, RED_BAR, WHITE, YELLOW, bar

WIDTH, HEIGHT = 39, 19
_FIRST_ROW = 5
_HEADING = Ink(0x2B, 0x09)
_BODY = WHITE._replace(mono=0x07)


def draw_opening(pc: PC, openings: list[list[Page]], index: int) -> None:
    pc.cls()
    bar(pc, 1, f"INSTRUCTIONS - PAGE {index + 1} OF {len(openings)}", RED_BAR)
    centre(pc, 3, "C R I B B A G E   S Q U A R E S", YELLOW.on(pc))
    for side, page in enumerate(openings[index]):
        column = 2 + 40 * side
        for row, line in enumerate(page, _FIRST_ROW):
            if line.startswith("@"):
                pc.write(row, column, line[1:].strip().center(WIDTH - 1), _HEADING.on(pc))
            else:
                pc.write(row, column, line, _BODY.on(pc))
    bar(pc, 25, "SPACE=NEXT   PGUP=BACK   ESC=RETURN", BLUE_BAR)
