"""Plays a batch of hands to the end, by rules of thumb that see only the player's own bones."""

from collections.abc import Iterator
from functools import cache
from itertools import cycle
from math import ceil
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from retrotoys.toys.dominoes.computer.batch import Batch, Deals
from retrotoys.toys.dominoes.computer.bits import (
    CLOSED,
    CODES,
    END_DOUBLET,
    ENDS_CHANGE,
    ONE_END,
    ONE_FACE,
    PLAIN_END,
    TWO_FACES,
    Ints,
)
from retrotoys.toys.dominoes.computer.findings import Thinking
from retrotoys.toys.dominoes.rules.options import Game

SLICE = 4096  # This many playouts are made together.
_PLAYS_BETWEEN_YIELDS = 4 * SLICE


class RuleOfThumb(NamedTuple):
    """What each trait adds to the merit of a play."""

    scoring: int
    point: int  # This counts for each point that a scoring play adds to the ends.
    matched_pip: int
    shown_pip: int
    doublet: int = 0
    closing: int = 0  # The play covers the only open face of its number.
    spinner_side: int = 0  # The play takes a spare face of a spinner, so every end stays open.
    suit_bone: int = 0  # This counts for each bone held that has the matched number.


# The other player is expected to take the most points, or else to lay the heaviest bone.
OBVIOUS = RuleOfThumb(scoring=208, point=16, matched_pip=1, shown_pip=1)
# The expert's own side of a playout also weighs doublets, open numbers and its suits.
SHREWD = RuleOfThumb(200, 14, 4, -4, doublet=48, closing=80, spinner_side=-48, suit_bone=-56)

_EXPERT, _OTHER = range(2)  # A playout's result has a row for each.
_RULES = {_EXPERT: SHREWD, _OTHER: OBVIOUS}
_LEAST_MERIT = 1024  # This keeps every play's rank above 0.


@cache
def _ranked_plays(game: Game, rule: RuleOfThumb) -> NDArray[np.int32]:
    """Tabulates the best play on one number, as its merit * CODES + its code, or 0 for none.

    The indices are the number, the remainder of the sum of the ends, the number's byte of the
    table, and its byte of the hand.
    """
    a, remainder, faces = np.ogrid[:7, : game.unit, :64]
    closing = np.isin(faces, (ONE_END, ONE_FACE, END_DOUBLET))
    best = np.zeros((7, game.unit, 64, 128), np.int32)
    for b in range(7):
        rank = np.zeros(best.shape[:3], np.int32)
        for place, is_open in ((PLAIN_END, faces >= ONE_END), (faces & 7, faces & 7 != CLOSED)):
            code = 64 * place + 8 * a + b
            change = ENDS_CHANGE[code]
            scores = ((remainder + change) % game.unit == 0) & (game is not Game.PLAIN)
            merit = (
                _LEAST_MERIT
                + scores * (rule.scoring + rule.point * change)
                + a * rule.matched_pip
                + b * rule.shown_pip
                + (a == b) * rule.doublet
                + closing * rule.closing
                + np.isin(place, (ONE_FACE, TWO_FACES)) * rule.spinner_side
            )
            rank = np.maximum(rank, is_open * (merit * CODES + code))
        best[..., 1 << b : 2 << b] = np.maximum(best[..., : 1 << b], rank[..., None])
    held = np.array([suit.bit_count() for suit in range(128)], np.int32)
    best += (best > 0) * (held * rule.suit_bone * CODES)
    return best.reshape(7, -1)


def tables() -> Iterator[object]:
    """Builds each table in turn, so that the first thought need not."""
    return (_ranked_plays(game, rule) for game in Game for rule in _RULES.values())


def quick_plays(batch: Batch, game: Game, rule: RuleOfThumb) -> Ints:
    """Returns the code of the play with the most merit in each position."""
    remainder = batch.ends - batch.ends // game.unit * game.unit << 13
    best = np.zeros(batch.size, np.int32)
    for number, ranked in enumerate(_ranked_plays(game, rule)):
        index = batch.table >> 8 * number
        index &= 63
        index <<= 7
        index |= batch.hand >> 8 * number & 127
        index |= remainder
        np.maximum(best, ranked.take(index), out=best)
    return (best & CODES - 1).astype(np.int64)


def _play_slice(deals: Deals, batch: Batch, sides: tuple[int, int]) -> Thinking[Ints]:
    needs = np.empty((2, batch.size), np.int64)
    rows, plays = np.arange(batch.size), batch.size
    for side, waiting in cycle((sides, sides[::-1])):
        batch, over = deals.settled(batch)
        done = np.flatnonzero(over)
        if len(done):
            needs[side, rows[done]] = batch.need[done]
            needs[waiting, rows[done]] = batch.other_need[done]
            going = np.flatnonzero(~over)
            batch, rows = batch.rows(going), rows[going]
        if not batch.size:
            break
        batch = deals.after_play(batch, quick_plays(batch, deals.options.game, _RULES[side]))
        if (plays := plays + batch.size) >= _PLAYS_BETWEEN_YIELDS:
            plays = 0
            yield
    return needs


def play_out(deals: Deals, batch: Batch, expert_to_move: bool = False) -> Thinking[Ints]:
    """Returns the points still needed after each hand: a row for the expert, then the other."""
    needs = np.empty((2, batch.size), np.int64)
    sides = (_EXPERT, _OTHER) if expert_to_move else (_OTHER, _EXPERT)
    slices = ceil(batch.size / SLICE)
    for part in range(slices):
        rows = slice(part * batch.size // slices, (part + 1) * batch.size // slices)
        needs[:, rows] = yield from _play_slice(deals, batch.rows(rows), sides)
        yield
    return needs
