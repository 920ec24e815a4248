"""The list of the latest finished games."""

from collections.abc import Sequence

from retrotoys.pc import PC
from retrotoys.toys.common.text import centre
from retrotoys.toys.cribbage.rules.results import Result
from retrotoys.toys.cribbage.screens.legends import legend
from retrotoys.toys.cribbage.screens.shelf import game_key
from retrotoys.toys.cribbage.screens.style import BLUE_BAR, CYAN, GREY, RED_BAR, WHITE, bar

GAMES_ON_A_PAGE = 9
_ROW = " {:>3}  {:10}  {:8}  {:>6}  {:>5}  {:>3}  {:>7}  {:8} "


def draw_past_games(pc: PC, results: Sequence[Result], chosen: int) -> None:
    pc.screen("80x25")
    bar(pc, 1, "L A T E S T   G A M E S", RED_BAR)
    heading = _ROW.format("", "DATE", "NAME", "DEAL", "SCORE", "PAR", "VS. PAR", "")
    centre(pc, 3, heading, WHITE.on(pc))
    first = chosen - chosen % GAMES_ON_A_PAGE
    for index, result in list(enumerate(results))[first : first + GAMES_ON_A_PAGE]:
        row, text = 5 + 2 * (index - first), _line(index + 1, result)
        column = centre(pc, row, text, (BLUE_BAR if index == chosen else CYAN).on(pc))
        pc.spot(game_key(index), row, column, len(text), 2, first=index == chosen)
    centre(pc, 23, f"GAME {chosen + 1} OF {len(results)}, THE LATEST FIRST", GREY.on(pc))
    turning = ["PGUP=NEWER", "PGDN=OLDER"] if len(results) > GAMES_ON_A_PAGE else []
    legend(pc, 25, ["ENTER=REVIEW", *turning, "ESC=RETURN"])


def _line(number: int, result: Result) -> str:
    deal = result.deal if isinstance(result.deal, int) else ""
    note = "HELPED" if result.helped else "A REPEAT" if result.is_repeat else ""
    figures = result.score, result.par, f"{result.lead:+}"
    return _ROW.format(f"{number}.", str(result.day), result.name, deal, *figures, note)
