"""Playing a batch of hands to the end, by a rule of thumb that sees only its own bones."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from retrotoys.toys.dominoes.opponent.batch import (
    CLOSED,
    CODES,
    ENDS_CHANGE,
    PLAIN_END,
    Batch,
    Deals,
    Ints,
)
from retrotoys.toys.dominoes.opponent.verdict import Thinking
from retrotoys.toys.dominoes.rules.options import Game

SLICE = 4096  # playouts between two yields


@cache
def _ranked_plays(game: Game) -> NDArray[np.int32]:
    """The best play on one number, as its merit * CODES + its code, or 0 for none.

    Indexed by the number, the remainder of the sum of the ends, the number's byte of the table,
    and its byte of the hand.
    """
    a, remainder, faces = np.ogrid[:7, : game.unit, :64]
    best = np.zeros((7, game.unit, 64, 128), np.int32)
    for b in range(7):
        rank = np.zeros(best.shape[:3], np.int32)
        for place, is_open in ((PLAIN_END, faces >= 8), (faces & 7, faces & 7 != CLOSED)):
            code = 64 * place + 8 * a + b
            change = ENDS_CHANGE[code]
            scores = ((remainder + change) % game.unit == 0) & (game is not Game.PLAIN)
            merit = scores * (change + 13) * 16 + a + b + 1
            rank = np.maximum(rank, is_open * (merit * CODES + code))
        best[..., 1 << b : 2 << b] = np.maximum(best[..., : 1 << b], rank[..., None])
    return best.reshape(7, -1)


def obvious_plays(batch: Batch, game: Game) -> Ints:
    """In each position the play that scores most, or else the heaviest."""
    remainder = batch.ends - batch.ends // game.unit * game.unit << 13
    best = np.zeros(batch.size, np.int32)
    for number, ranked in enumerate(_ranked_plays(game)):
        index = batch.table >> 8 * number
        index &= 63
        index <<= 7
        index |= batch.hand >> 8 * number & 127
        index |= remainder
        np.maximum(best, ranked.take(index), out=best)
    return (best & CODES - 1).astype(np.int64)


def _play_slice(deals: Deals, batch: Batch) -> Ints:
    needs = np.empty((2, batch.size), np.int64)
    rows = np.arange(batch.size)
    side = 0
    while True:
        batch, over = deals.settled(batch)
        done = np.flatnonzero(over)
        if len(done):
            needs[side, rows[done]] = batch.need[done]
            needs[1 - side, rows[done]] = batch.other_need[done]
            going = np.flatnonzero(~over)
            batch, rows = batch.rows(going), rows[going]
        if not batch.size:
            return needs
        batch = deals.after_play(batch, obvious_plays(batch, deals.options.game))
        side = 1 - side


def play_out(deals: Deals, batch: Batch) -> Thinking[Ints]:
    """Two rows: what the side now to move, and the other, still need when each hand is over."""
    needs = np.empty((2, batch.size), np.int64)
    slices = -(-batch.size // SLICE)
    for part in range(slices):
        rows = slice(part * batch.size // slices, (part + 1) * batch.size // slices)
        needs[:, rows] = _play_slice(deals, batch.rows(rows))
        yield
    return needs
