"""The search once the boneyard is empty, when the unseen bones are the other hand.

Every line is followed a turn at a time, and lines that meet are merged. If they all end, the hand
is solved. If they grow too many first, each is finished by a playout.
"""

from typing import NamedTuple

import numpy as np

from retrotoys.toys.dominoes.computer.batch import Batch, Deals, Flags
from retrotoys.toys.dominoes.computer.bits import Ints, hand_bits
from retrotoys.toys.dominoes.computer.findings import Thinking
from retrotoys.toys.dominoes.computer.odds import Judge
from retrotoys.toys.dominoes.computer.playout import OBVIOUS, play_out, quick_plays
from retrotoys.toys.dominoes.rules.position import View

WIDEST = 12_000  # plays followed in one turn
_PLAYS_IN_A_SLICE = 4000
UNKNOWN = -1 << 62
_MIXERS = (0x2545F4914F6CDD1D, 0x1B03738712FAD5C9, 0x369DEA0F31A53F85)


class Values(NamedTuple):
    """The worth of each first play."""

    codes: list[int]
    likely: Ints  # if each reply is as likely to be the obvious one as the best
    sure: Ints  # against every reply; UNKNOWN where some line was cut short
    solved: bool


class _Turn(NamedTuple):
    positions: Batch
    over: Flags
    rows: Ints  # for each play, its position among those not over
    codes: Ints
    leads_to: Ints  # for each play, its result's row in the next turn


def _merged(batch: Batch) -> tuple[Batch, Ints]:
    """The distinct positions, told apart by a 64-bit hash, and which of them each row is."""
    key = batch.need << 32 ^ batch.other_need
    for column, mixer in zip((batch.hand, batch.other, batch.table), _MIXERS, strict=True):
        key = (key ^ key >> 29) * mixer + column
    distinct, which = np.unique(key, return_inverse=True)
    sample = np.empty(len(distinct), np.int64)
    sample[which] = np.arange(batch.size)
    return batch.rows(sample), which


def _is_mine(depth: int) -> bool:
    return depth % 2 == 0


def search(view: View, widest: int = WIDEST) -> Thinking[Values]:
    deals, judge = Deals(view, np.array([[hand_bits(view.unseen())]], np.int64)), Judge(view)
    turns: list[_Turn] = []
    positions, over = deals.start, np.zeros(1, np.bool_)
    while True:
        going = positions.rows(np.flatnonzero(~over))
        rows, codes = going.plays()
        if not going.size or len(rows) > widest:
            break
        following, leads_to = _merged(deals.after_play(going.rows(rows), codes))
        turns.append(_Turn(positions, over, rows, codes, leads_to))
        positions, over = deals.settled(following)
        if len(rows) > _PLAYS_IN_A_SLICE:
            yield

    def worth(batch: Batch, depth: int) -> Ints:
        needs = np.stack([batch.need, batch.other_need])
        return judge.worth(needs if _is_mine(depth) else needs[::-1])

    likely = worth(positions, len(turns))
    sure = np.where(over, likely, UNKNOWN)
    needs = yield from play_out(deals, going, expert_to_move=_is_mine(len(turns)))
    likely[~over] = judge.worth(needs)
    for depth in range(len(turns) - 1, 0, -1):
        positions, over, rows, codes, leads_to = turns[depth]
        firsts = np.flatnonzero(np.diff(rows, prepend=-1))
        pick = np.maximum if _is_mine(depth) else np.minimum
        picked = pick.reduceat(likely[leads_to], firsts)
        if not _is_mine(depth):
            obvious = quick_plays(positions, deals.options.game, OBVIOUS)[~over]
            picked = judge.halfway(picked, likely[leads_to[codes == obvious[rows]]])
        assured = pick.reduceat(sure[leads_to], firsts)
        likely = worth(positions, depth)
        sure = likely.copy()
        likely[~over], sure[~over] = picked, assured
    first = turns[0]
    return Values(
        first.codes.tolist(), likely[first.leads_to], sure[first.leads_to], solved=not going.size
    )
