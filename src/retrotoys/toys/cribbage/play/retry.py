"""Playing on from a card of a finished game. Nothing here is saved, logged or counted."""

from contextlib import suppress

from retrotoys.pc import PC
from retrotoys.toys.cribbage.play.keys import Back, escape_goes_back, key_raises
from retrotoys.toys.cribbage.play.paging import read_key
from retrotoys.toys.cribbage.play.placing import Placing
from retrotoys.toys.cribbage.play.visit import board_for, lay_out
from retrotoys.toys.cribbage.rules.grid import Grid
from retrotoys.toys.cribbage.rules.sitting import Attempt, Seat
from retrotoys.toys.cribbage.screens.review import draw_retry

_LEGEND = ("F4=TIP", "BACKSPACE=TAKE BACK", "ESC=RETURN")


class _TakeBack(Exception):
    """Backspace was pressed."""


async def retry(pc: PC, real: Attempt, par: Grid, cards_down: int) -> None:
    """Starts with that many of the real game's cards in place, and goes on until Esc."""
    # The real game's penalty stays, so that any difference comes from the squares.
    empty = Attempt(Seat(real.seat.name), real.stack, penalty=real.penalty, helped=True)
    squares = real.squares[:cards_down]
    with suppress(Back):
        while True:
            attempt = await _play_on(pc, empty, squares)
            draw_retry(pc, attempt, real, par)
            await read_key(pc, (), ["Backspace"])
            squares = attempt.squares[:-1]


async def _play_on(pc: PC, empty: Attempt, squares: list[int]) -> Attempt:
    def keep(attempt: Attempt) -> None:
        nonlocal squares
        squares = attempt.squares

    await lay_out(pc, board := board_for(pc))
    with escape_goes_back(pc), key_raises(pc, "Backspace", _TakeBack):
        while True:
            try:
                return await Placing(pc, board, empty.with_squares(squares), keep, _LEGEND).play()
            except _TakeBack:
                squares = squares[:-1]
