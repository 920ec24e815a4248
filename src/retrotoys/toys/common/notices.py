"""Telling the user about files that need their attention."""

from itertools import groupby

from retrotoys.pc import PC, Choice
from retrotoys.toys.common.keys import click_anywhere, fresh_key
from retrotoys.toys.common.look import MARGIN, TEXT, bar, page, rule
from retrotoys.toys.common.text import wrap

_ROWS = range(5, 22, 2)


async def show_notices(pc: PC, *keep: str) -> None:
    """Shows `pc.notices` until a key is pressed. The traps named in `keep` stay on."""
    lines = [
        (number, line)
        for number, notice in enumerate(pc.notices)
        for paragraph in notice.splitlines()
        for line in wrap(paragraph, 82 - 2 * MARGIN)
    ]
    pc.notices.clear()
    for first in range(0, len(lines), len(_ROWS)):
        with pc.modal(*keep):
            page(pc, "Please note")
            row = _ROWS[0]
            for _, part in groupby(lines[first : first + len(_ROWS)], key=lambda line: line[0]):
                row = _draw(pc, row, [line for _, line in part])
            bar(pc, Choice(" ", "Go on", "main"))
            with click_anywhere(pc):
                await fresh_key(pc)


def _draw(pc: PC, top: int, lines: list[str]) -> int:
    if top != _ROWS[0]:
        rule(pc, top - 1)
    for place, line in enumerate(lines):
        pc.write(top + 2 * place, MARGIN, line, TEXT.on(pc))
    pc.say(top, " ".join(lines))
    return top + 2 * len(lines)
