"""The halt, and the questions before a loss. Each is drawn over whatever is on the screen."""

from collections.abc import Sequence

from retrotoys.pc import PC
from retrotoys.toys.common.text import centre
from retrotoys.toys.cribbage.screens.legends import IN_REVERSE, clear_spots, legend
from retrotoys.toys.cribbage.screens.style import GREY, bar, is_wide

_GO_ON = "HALTED: ESC CONTINUES"
_GIVE_UP = "Q QUITS THIS GAME"
_WAY_BACK = "W BRINGS IT BACK"
_CLOCK_WIDTH = 8  # The graphics board's clock stays in view at the right.


def draw_halt_in_play(pc: PC) -> None:
    halts = [spot for spot in pc.spots if spot.key == "Esc"]
    clear_spots(pc)
    pc.write(23, 1, " " * (pc.columns - _CLOCK_WIDTH))
    pc.cls(24, 25)
    column = centre(pc, 23, _GO_ON, GREY.on(pc))
    has_legends = not pc.settings.purist
    if pc.pointing and has_legends:
        for spot in halts:  # A click where the game was halted continues it.
            pc.write(25, spot.column, "ESC=PLAY", GREY.on(pc))
            pc.spot("Esc", *spot.area)
        _draw_give_up_button(pc)
    else:
        if has_legends:
            centre(pc, 25, _WAY_BACK, GREY.on(pc))
        pc.spot("Q", 24, centre(pc, 24, _GIVE_UP, GREY.on(pc)), len(_GIVE_UP), 2)
    pc.spot("Esc", 22, column, len(_GO_ON), 2, first=True)


def draw_halt_in_scoring(pc: PC) -> None:
    clear_spots(pc)
    pc.cls(25, 25)
    column = pc.columns // 2 - 14
    pc.write(25, column, _GO_ON, GREY.on(pc))
    # The spot reaches the left edge, so that a click where the count was halted continues it.
    pc.spot("Esc", 24, 1, column - 1 + len(_GO_ON), 2, first=True)
    _draw_give_up_button(pc)


def _draw_give_up_button(pc: PC) -> None:
    """Draws it over the game's name, where no other screen has a spot for a stray click."""
    top, left, width = (2, 50, 23) if is_wide(pc) else (3, 24, len(_GIVE_UP))
    rule, way_back = "─" * width, "" if pc.settings.purist else _WAY_BACK
    lines = (rule, _GIVE_UP, "", way_back, rule)
    for row, line in enumerate(lines, top):
        pc.write(row, left, line.center(width), GREY.on(pc))
    pc.spot("Q", top, left, width, len(lines))


def draw_question(pc: PC, lines: Sequence[str], yes: str, no: str) -> None:
    """Asks in two lines. The answers keep off rows 24 and 25, where a second click would land."""
    clear_spots(pc)
    pc.cursor(False)
    for row, text in enumerate((*lines, "", "", "", ""), 20):
        bar(pc, row, text, IN_REVERSE[0])
    legend(pc, 23, [f"Y={yes}", f"N={no}"], IN_REVERSE, height=2, first="N")
