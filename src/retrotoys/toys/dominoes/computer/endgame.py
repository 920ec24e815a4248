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

WIDEST = 12_000  # At most this many plays are followed in one turn.
_PLAYS_IN_A_SLICE = 4000
UNKNOWN = -1 << 62
_MIXERS = (0x2545F4914F6CDD1D, 0x1B03738712FAD5C9, 0x369DEA0F31A53F85)


class Values(NamedTuple):
    """The worth of each first play."""

    codes: list[int]
    likely: Ints  # This assumes that a reply is as likely to be the obvious one as the best.
    sure: Ints  # This holds against every reply. It is UNKNOWN where a line was cut short.
    solved: bool


class _Turn(NamedTuple):
    positions: Batch
    over: Flags
    rows: Ints  # Each play is made from this row of the positions that are not over.
    codes: Ints
    leads_to: Ints  # Each play leads to this row of the next turn's positions.


def _merged(batch: Batch) -> tuple[Batch, Ints]:
    """Merges positions that have the same 64-bit hash, and says where each row has gone."""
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
