"""The original's title page."""

from retrotoys.pc import PC, Choice
from retrotoys.toys.cribbage.screens.original.inks import (
    BLUE_BAR,
    CYAN,
    PAGE_TIME,
    WHITE,
    YELLOW,
    new_page,
)
from retrotoys.toys.cribbage.screens.painting import Painting, Text, written
from retrotoys.toys.cribbage.screens.style import is_wide

_MENU = {17: "Information", 19: "Play", 21: "Back"}
_NOTICE = {12: "THIS IS A NEW PORT OF THE GAME", 14: "THAT CAME ON BIG BLUE DISK 4"}


def draw_title(pc: PC) -> Painting:
    new_page(pc)
    left, texts = 33 if is_wide(pc) else 10, _box(pc)
    for row, line in _NOTICE.items():
        texts.append(Text(row, (pc.columns - len(line)) // 2 + 1, line, CYAN))
    for row, word in _MENU.items():
        texts.append(Text(row, left, f"[{word[0]}]{word[1:].upper()}", YELLOW))
    yield from written(pc, texts, PAGE_TIME)
    for row, word in _MENU.items():
        pc.offer(Choice(word[0], word, "move"), (row, left, 14, 2), first=word == "Play")
    pc.say(2, "CRIBBAGE SQUARES, 1985, BY RON O'LAUGHLIN", " ".join(_NOTICE.values()))
    pc.say(23, "YOUR CHOICE?")
    pc.locate(23, left)
    pc.color(WHITE.on(pc))
    pc.print("YOUR CHOICE? ", end="")
    pc.cursor(True, block=True)


def _box(pc: PC) -> list[Text]:
    left, inside = 21 if is_wide(pc) else 10, pc.columns // 2 - 2
    name = "C R I B B A G E   S Q U A R E S" if is_wide(pc) else "CRIBBAGE SQUARES"
    lines = ("", name, "", "1985", "", "BY", "", "RON O'LAUGHLIN", "")
    return [Text(row, left, f"*{line:^{inside}}*", BLUE_BAR) for row, line in enumerate(lines, 1)]
