"""The original's summary of the sitting, and its offer of another game."""

from collections.abc import Iterator

from retrotoys.pc import PC, Choice
from retrotoys.toys.cribbage.rules.sitting import Sitting
from retrotoys.toys.cribbage.screens.original.inks import (
    CYAN,
    PAGE_TIME,
    YELLOW,
    centred,
    new_page,
    signed,
)
from retrotoys.toys.cribbage.screens.painting import Painting, Text, written

_HEADINGS = ((9, 1, "PLAYER"), (9, 17, "LAST"), (9, 26, "ACCUM."), (9, 36, "AVE."))
_HEADINGS_BELOW = ((10, 2, "NAME"), (10, 17, "GAME"), (10, 26, "SCORE"), (10, 36, "SCORE"))
_FIGURE_COLUMNS = (18, 26, 38)
_QUESTION = "SHALL WE PLAY AGAIN? (Y/N)"


def draw_summary(pc: PC, sitting: Sitting) -> Painting:
    new_page(pc)
    yield from written(pc, list(_texts(pc, sitting)), PAGE_TIME)
    pc.say(5, "SUMMARY", f"# GAMES = {sitting.games}")
    pc.say(9, ("PLAYER", "LAST GAME", "ACCUM. SCORE", "AVE. SCORE"), *sitting.scores)
    pc.say(23, _QUESTION)
    pc.offer(Choice("Y", "Yes, play again", "move"), (22, centred(pc, 26), 5, 3), first=True)
    pc.offer(Choice("N", "No more games", "move"), (22, centred(pc, 32), 5, 3))


def _texts(pc: PC, sitting: Sitting) -> Iterator[Text]:
    yield Text(5, centred(pc, 11), "**  S U M M A R Y  **", CYAN._replace(mono=0x0F))
    yield Text(7, centred(pc, 15), f"# GAMES = {sitting.games}", CYAN)
    for row, column, heading in _HEADINGS + _HEADINGS_BELOW:
        yield Text(row, _stretched(pc, column), heading, CYAN)
    yield Text(11, 1, "=" * pc.columns, CYAN)
    for place, (name, *figures) in enumerate(sitting.scores):
        row = 14 + 2 * place
        yield Text(row, _stretched(pc, 1), name, CYAN)
        for column, figure in zip(_FIGURE_COLUMNS, map(signed, figures), strict=True):
            last_that_fits = pc.columns + 1 - len(figure)
            yield Text(row, min(_stretched(pc, column) - 1, last_that_fits), figure, CYAN)
    yield Text(23, centred(pc, 8), _QUESTION, YELLOW)


def _stretched(pc: PC, column: int) -> int:
    """Converts a column of a 40-column table, so that the table fills this screen."""
    return column if pc.columns == 40 else 2 * column + 1
