"""Telling the user about files that need their attention."""

from retrotoys.pc import PC, attribute
from retrotoys.toys.common.keys import click_anywhere, fresh_key
from retrotoys.toys.common.text import centre, frame, wrap

_WIDTH = 72
_MOST_LINES = 17


async def show_notices(pc: PC, *keep: str) -> None:
    """Shows `pc.notices` until a key is pressed. The traps named in `keep` stay on."""
    paragraphs = "\n\n".join(pc.notices).splitlines()
    lines = [line for paragraph in paragraphs for line in wrap(paragraph, _WIDTH)]
    pc.notices.clear()
    for first in range(0, len(lines), _MOST_LINES):
        page = lines[first : first + _MOST_LINES]
        with pc.modal(*keep):
            pc.screen()
            paper = 0 if pc.mono else 4
            top = (20 - len(page)) // 2 + 1
            frame(pc, top, 3, len(page) + 4, _WIDTH + 4, attribute(15, paper))
            centre(pc, top, " PLEASE NOTE ", 0x70)
            for row, line in enumerate(page, top + 2):
                pc.write(row, 5, line, attribute(15, paper))
            way = "PRESS A KEY, OR CLICK," if pc.pointing else "PRESS A KEY"
            centre(pc, top + len(page) + 3, f" {way} TO GO ON ", 0x70)
            with click_anywhere(pc):
                await fresh_key(pc)
