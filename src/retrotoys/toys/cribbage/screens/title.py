"""The title page."""

from retrotoys.pc import PC
from retrotoys.toys.common.text import Ink, centre
from retrotoys.toys.cribbage.rules.deals import DEAL_RANGE
from retrotoys.toys.cribbage.screens.legends import ON_BLACK, clear_spots, legend
from retrotoys.toys.cribbage.screens.painting import Painting, Text, written
from retrotoys.toys.cribbage.screens.style import (
    ALARM,
    CYAN,
    PAGE_TIME,
    WHITE,
    YELLOW,
    in_the_middle,
    is_wide,
    new_page,
)

_BOX = Ink(0x1F, 0x70)
_BAR = Ink(0x3F, 0x0F), Ink(0x30, 0x07)
_MENU = {17: "[I]NFORMATION", 19: "[P]LAY", 21: "[B]ACK"}
_OUR_MENU = {17: "[Q]UICK GAME", 19: "T[O]DAY'S DEAL", 21: "[D]EAL NUMBER"}
_TO_OUR_MENU = 16  # Our own choices stand this many columns right of the original's.


def draw_title(pc: PC, *, can_resume: bool) -> Painting:
    new_page(pc)
    left, has_aids = _menu_column(pc), not pc.settings.purist
    menu = [Text(row, left, choice, YELLOW) for row, choice in _MENU.items()]
    if has_aids:
        menu += [Text(row, left + _TO_OUR_MENU, choice, CYAN) for row, choice in _OUR_MENU.items()]
    notice = [
        in_the_middle(pc, 12, "THIS IS A NEW PORT OF THE GAME", CYAN),
        in_the_middle(pc, 14, "THAT CAME ON BIG BLUE DISK 4", CYAN),
    ]
    yield from written(pc, [*_box(pc), *notice, *menu], PAGE_TIME)
    for row, column, choice, _ in menu:
        key = choice[choice.index("[") + 1]
        pc.spot(key, row, column, _TO_OUR_MENU - 2, 2, first=key == "P")
    pc.guard("B")
    if has_aids:
        legend(pc, 10, ["L=LESSON", "C=CALENDAR", "W=WAITING"], _BAR)
        keys = ["R=RESUME SAVED GAME"] if can_resume else []
        legend(pc, 25, [*keys, "T=TOP TEN", "G=FIGURES"], ON_BLACK, first="R")
    _prompt(pc, left, "YOUR CHOICE? ")


def draw_deal_question(pc: PC, complaint: str) -> None:
    clear_spots(pc)
    pc.cls(min(_MENU), 25)
    _prompt(pc, _menu_column(pc) - 8, f"DEAL NUMBER ({DEAL_RANGE})? ")
    if complaint:
        centre(pc, 25, complaint, ALARM.on(pc))
    else:
        legend(pc, 25, ["ESC=BACK"], ON_BLACK)


def _menu_column(pc: PC) -> int:
    if not is_wide(pc):
        return 10
    return 33 if pc.settings.purist else 26


def _box(pc: PC) -> list[Text]:
    left, inside = 21 if is_wide(pc) else 10, pc.columns // 2 - 2
    name = "C R I B B A G E   S Q U A R E S" if is_wide(pc) else "CRIBBAGE SQUARES"
    lines = ("", name, "", "1985", "", "BY", "", "RON O'LAUGHLIN", "")
    return [Text(row, left, f"*{line:^{inside}}*", _BOX) for row, line in enumerate(lines, 1)]


def _prompt(pc: PC, column: int, text: str) -> None:
    pc.locate(23, column)
    pc.color(WHITE.on(pc))
    pc.print(text, end="")
    pc.cursor(True, block=True)
