"""Playing on from a card of a finished game. Nothing here is saved, logged or counted."""

from contextlib import suppress

from retrotoys.pc import PC, Choice
from retrotoys.toys.common.asking import ask
from retrotoys.toys.common.look import BACK, bar
from retrotoys.toys.cribbage.play.placing import Placing
from retrotoys.toys.cribbage.play.visit import Back, key_raises
from retrotoys.toys.cribbage.rules.grid import Grid
from retrotoys.toys.cribbage.rules.sitting import Attempt, Seat
from retrotoys.toys.cribbage.screens.board import Board
from retrotoys.toys.cribbage.screens.today.review import draw_retry

_UNDO = Choice("Backspace", "Undo")


class _Undo(Exception):
    """A card is to be taken back."""


async def retry(pc: PC, real: Attempt, par: Grid, cards_down: int) -> None:
    """Starts with that many of the real game's cards in place, and goes on until Esc."""
    squares = real.squares[:cards_down]

    def keep(attempt: Attempt) -> None:
        nonlocal squares
        squares = attempt.squares

    # The real game's penalty stays, so that any difference comes from the squares.
    empty = Attempt(Seat(real.seat.name), real.stack, penalty=real.penalty, helped=True)
    board = Board(pc, is_ours=True)
    with suppress(Back), key_raises(pc, BACK.key, Back), key_raises(pc, _UNDO.key, _Undo):
        while True:
            with suppress(_Undo):
                placing = Placing(pc, board, empty.with_squares(squares), keep, _UNDO, BACK)
                draw_retry(pc, await placing.play(), real, par)
                bar(pc, _UNDO, BACK)
                await ask(pc)
            squares = squares[:-1]
