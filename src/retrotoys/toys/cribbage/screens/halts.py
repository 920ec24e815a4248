"""The halt, and the question before quitting. Each is drawn over whatever is on the screen."""

from retrotoys.pc import PC
from retrotoys.toys.common.legends import mark_words
from retrotoys.toys.common.text import centre
from retrotoys.toys.cribbage.screens.legends import IN_REVERSE, clear_spots, legend
from retrotoys.toys.cribbage.screens.style import GREY, bar

_GO_ON = "HALTED: ESC CONTINUES"
_RIGHT_OF_HALT = 8  # columns, which hold the graphics board's clock


def draw_halt_in_play(pc: PC) -> None:
    clear_spots(pc)
    pc.write(23, 1, " " * (pc.columns - _RIGHT_OF_HALT))
    pc.cls(24, 25)
    for row, top, key, text in ((23, 22, "Esc", _GO_ON), (24, 24, "Q", "Q QUITS THIS GAME")):
        pc.spot(key, top, centre(pc, row, text, GREY.on(pc)), len(text), 2)


def draw_halt_in_scoring(pc: PC) -> None:
    clear_spots(pc)
    pc.cls(25, 25)
    text = f"{_GO_ON}, Q QUITS"
    column = centre(pc, 25, text, GREY.on(pc))
    mark_words(pc, 24, column, text, {_GO_ON: "Esc", "Q QUITS": "Q"}, height=2)


def draw_offer_to_quit(pc: PC, *, is_saved: bool) -> None:
    clear_spots(pc)
    pc.cursor(False)
    for row, text in enumerate(("", "QUIT, AND END THE SITTING (Y/N)?", ""), 22):
        bar(pc, row, text, IN_REVERSE[0])
    answers = ("Y=QUIT; IT IS SAVED" if is_saved else "Y=YES, QUIT", "N=NO, STAY")
    legend(pc, 25, answers, IN_REVERSE, height=2, first="N")
