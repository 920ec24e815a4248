"""The title page."""

from retrotoys.pc import PC
from retrotoys.toys.common.ink import Ink
from retrotoys.toys.common.text import centre
from retrotoys.toys.cribbage.screens.style import CYAN, YELLOW, is_wide, new_page

_BOX = Ink(0x1F, 0x70)


def draw_title(pc: PC) -> None:
    new_page(pc)
    box, width = _BOX.on(pc), pc.columns // 2
    left = 21 if is_wide(pc) else 10
    name = "C R I B B A G E   S Q U A R E S" if is_wide(pc) else "CRIBBAGE SQUARES"
    lines = ("", name, "", "1985", "", "by", "", "Ron O'Laughlin", "")
    for row, line in enumerate(lines, 1):
        pc.write(row, left, f"*{line:^{width - 2}}*", box)
    centre(pc, 12, "This is a new port of the game", CYAN.on(pc))
    centre(pc, 14, "that came on Big Blue Disk 4", CYAN.on(pc))
    menu = 33 if is_wide(pc) else 10
    for row, choice in ((17, "[I]nformation"), (19, "[P]lay"), (21, "[B]ack")):
        pc.write(row, menu, choice, YELLOW.on(pc))
    pc.locate(23, menu)
    pc.color(15)
    pc.print("Your choice? ", end="")
    pc.cursor(True, block=True)
