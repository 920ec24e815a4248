"""The halt, and the question before quitting. Each is drawn over whatever is on the screen."""

from retrotoys.pc import PC
from retrotoys.toys.common.text import centre
from retrotoys.toys.cribbage.screens.legends import IN_REVERSE, clear_spots, legend
from retrotoys.toys.cribbage.screens.style import GREY, bar, is_wide

_GO_ON = "HALTED: ESC CONTINUES"
_GIVE_UP = "Q QUITS THIS GAME"
_WAY_BACK = "W BRINGS IT BACK"
_RIGHT_OF_HALT = 8  # columns, which hold the graphics board's clock
_CLEAR_OF_STAYING = 15  # columns of _GIVE_UP; the question before quitting has its N on the rest


def draw_halt_in_play(pc: PC) -> None:
    halts = [spot for spot in pc.spots if spot.key == "Esc"]
    clear_spots(pc)
    pc.write(23, 1, " " * (pc.columns - _RIGHT_OF_HALT))
    pc.cls(24, 25)
    column = centre(pc, 23, _GO_ON, GREY.on(pc))
    has_legends = not pc.settings.purist
    if pc.pointing and has_legends:
        for spot in halts:  # the place that halted the game takes it up again
            pc.write(25, spot.column, "ESC=PLAY", GREY.on(pc))
            pc.spot("Esc", *spot.area)
        _draw_give_up_button(pc)
    else:
        if has_legends:
            centre(pc, 25, _WAY_BACK, GREY.on(pc))
        pc.spot("Q", 24, centre(pc, 24, _GIVE_UP, GREY.on(pc)), _CLEAR_OF_STAYING, 2)
    pc.spot("Esc", 22, column, len(_GO_ON), 2, first=True)


def draw_halt_in_scoring(pc: PC) -> None:
    clear_spots(pc)
    pc.cls(25, 25)
    column = pc.columns // 2 - 14
    pc.write(25, column, _GO_ON, GREY.on(pc))
    # It reaches to the left edge, to take in the place that halted the count.
    pc.spot("Esc", 24, 1, column - 1 + len(_GO_ON), 2, first=True)
    _draw_give_up_button(pc)


def _draw_give_up_button(pc: PC) -> None:
    """It covers the game's name, where no screen before or after it has anything to click."""
    top, left, width = (2, 50, 23) if is_wide(pc) else (3, 24, len(_GIVE_UP))
    rule, way_back = "─" * width, "" if pc.settings.purist else _WAY_BACK
    lines = (rule, _GIVE_UP, "", way_back, rule)
    for row, line in enumerate(lines, top):
        pc.write(row, left, line.center(width), GREY.on(pc))
    pc.spot("Q", top, left, width, len(lines))


def draw_offer_to_quit(pc: PC, *, is_saved: bool) -> None:
    clear_spots(pc)
    pc.cursor(False)
    lines = ("", "QUIT, AND END THE SITTING (Y/N)?", "")
    if is_saved:
        lines = ("QUIT, AND GO ON ANOTHER TIME (Y/N)?", "THE GAME IS SAVED", "")
    for row, text in enumerate(lines, 22):
        bar(pc, row, text, IN_REVERSE[0])
    answers = ("Y=QUIT; IT IS SAVED" if is_saved else "Y=YES, QUIT", "N=NO, STAY")
    legend(pc, 25, answers, IN_REVERSE, height=2, first="N")
