"""The list of unfinished games."""

from collections.abc import Sequence

from retrotoys.pc import PC
from retrotoys.toys.common.text import centre
from retrotoys.toys.cribbage.rules.grid import SQUARES
from retrotoys.toys.cribbage.rules.sitting import Sitting
from retrotoys.toys.cribbage.screens.legends import ON_BLACK, legend
from retrotoys.toys.cribbage.screens.style import (
    BLUE_BAR,
    CYAN,
    RED_BAR,
    WHITE,
    bar,
    new_page,
    plural,
)

GAMES_ON_A_PAGE = 5
_FIRST_ROW, _ROWS_FOR_A_GAME = 3, 3


def game_key(index: int) -> str:
    """Returns the name of a game's spot in the list."""
    return f"Game {index + 1}"


def draw_shelf(pc: PC, sittings: Sequence[Sitting], chosen: int) -> None:
    new_page(pc)
    bar(pc, 1, "W A I T I N G   G A M E S", RED_BAR)
    if not sittings:
        centre(pc, 10, "NO GAME IS WAITING", CYAN.on(pc))
        legend(pc, 25, ["ESC=RETURN"])
        return
    first = chosen - chosen % GAMES_ON_A_PAGE
    for index in range(first, min(first + GAMES_ON_A_PAGE, len(sittings))):
        row = _FIRST_ROW + _ROWS_FOR_A_GAME * (index - first)
        _draw_game(pc, row, index, sittings[index], is_chosen=index == chosen)
    if len(sittings) > GAMES_ON_A_PAGE:
        legend(pc, 20, ["PGUP=NEWER", "PGDN=OLDER"], ON_BLACK)
        centre(pc, 18, f"GAME {chosen + 1} OF {len(sittings)}", WHITE.on(pc))
    legend(pc, 25, ["ENTER=RESUME", "D=DROP", "ESC=RETURN"])


def _draw_game(pc: PC, row: int, index: int, sitting: Sitting, *, is_chosen: bool) -> None:
    """A click chooses a game, and a click on the chosen one resumes it."""
    width = 38 if pc.columns == 40 else 60
    left = (pc.columns - width) // 2 + 1
    inks = (BLUE_BAR, BLUE_BAR) if is_chosen else (WHITE, CYAN)
    lines = (players_of(sitting), _when(sitting)), (_progress(sitting), _state(sitting))
    for at, ((text, note), ink) in enumerate(zip(lines, inks, strict=True)):
        room = width - len(note) - 3
        pc.write(row + at, left, f" {text:{room}.{room}} {note} ", ink.on(pc))
    pc.spot("Enter" if is_chosen else game_key(index), row, left, width, 2, first=is_chosen)


def players_of(sitting: Sitting) -> str:
    names = [seat.name for seat in sitting.seats]
    return ", ".join(names) if len(names) < 3 else f"{names[0]} AND {len(names) - 1} MORE"


def _when(sitting: Sitting) -> str:
    day = str(sitting.begun or "")
    return f"DAILY {day}" if sitting.current and sitting.daily_date else day


def _progress(sitting: Sitting) -> str:
    if not sitting.current:
        return f"AFTER {plural(sitting.games, 'GAME')}"
    attempt = sitting.attempt
    deal = f"DEAL {attempt.stack.deal}, " if attempt.stack.deal else ""
    return f"{deal}{len(attempt.grid.cards())} OF {len(SQUARES)} DOWN"


def _state(sitting: Sitting) -> str:
    if sitting.is_given_up:
        return "GIVEN UP"
    return "A REPEAT" if sitting.current and sitting.attempt.stack.is_repeat else ""
