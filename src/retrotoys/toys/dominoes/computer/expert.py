"""The expert: it tries each move on sampled deals, and searches when nothing is hidden.

Each move, a draw among them, is played out on the same samples, thousands at a time, and those
that fall behind are dropped. Without strict draw it also weighs taking the whole boneyard, and in a
quarter of the samples assumes that you will.
"""

import numpy as np

from retrotoys.pc import Dice
from retrotoys.toys.dominoes.computer import endgame
from retrotoys.toys.dominoes.computer.batch import Batch, Deals, joined
from retrotoys.toys.dominoes.computer.bits import Ints, play_code
from retrotoys.toys.dominoes.computer.findings import Outlook, Thinking, Verdict
from retrotoys.toys.dominoes.computer.hidden import Sampler
from retrotoys.toys.dominoes.computer.odds import CERTAIN, Judge
from retrotoys.toys.dominoes.computer.playout import SHREWD, SLICE, play_out, quick_plays
from retrotoys.toys.dominoes.rules.position import DRAW, Move, View
from retrotoys.toys.dominoes.rules.table import Play

_ROUNDS = 3
_MOST_DEALS = 1024  # One round samples at most this many deals.
_TEETER_DEALS = 128
# Where it is allowed, the other player takes the whole boneyard in one deal out of this many.
_GRABS = 4


def distinct_plays(view: View) -> dict[int, Play]:
    """Maps codes to plays. Of plays that differ only in where they lie, the first is kept."""
    plays: dict[int, Play] = {}
    for play in view.plays():
        plays.setdefault(play_code(view.table, play), play)
    return plays


def _merit(outlook: Outlook) -> tuple[int, bool, int]:
    """The chance of the match decides. At the same chance, a play is safer than a draw."""
    return outlook.chance, outlook.move != DRAW, outlook.gain


def _with_nothing_hidden(view: View) -> Thinking[Verdict]:
    codes, likely, sure, solved = yield from endgame.search(view)
    plays = distinct_plays(view)
    moves = [plays[code] for code in codes]
    # Even where some lines were cut short, a play that is sure to win the match comes first.
    trusted = sure if solved else np.where(Judge.parts(sure)[0] == CERTAIN, sure, endgame.UNKNOWN)
    first, *rest = sorted(range(len(moves)), key=lambda n: (-trusted[n], -likely[n]))
    if sure[first] != endgame.UNKNOWN:
        assured = Judge.outlook(moves[first], sure[first])
        if solved or assured.gain > 0 or assured.chance == CERTAIN:
            return Verdict(assured, proven=True)
    best, *others = (Judge.outlook(moves[n], likely[n]) for n in (first, *rest))
    return Verdict(best, next(iter(others), None))


def after_move(deals: Deals, view: View, move: Move) -> Batch:
    """Makes the move in each deal. A draw is followed by the most promising play."""
    if move == DRAW:
        drawn = deals.after_draws(deals.start, 1)
        return deals.after_play(drawn, quick_plays(drawn, view.options.game, SHREWD))
    return deals.after_play(deals.start, np.full(deals.start.size, play_code(view.table, move)))


def trial(view: View, deals: Deals, tries: list[Batch]) -> Thinking[Ints]:
    """Returns the worth of each way to end the turn (a row) on each deal (a column)."""
    batch = joined(tries)
    if not view.options.strict:
        grabs = (np.arange(deals.start.size) % _GRABS == _GRABS - 1) * view.boneyard_count
        batch = deals.after_draws(batch, np.tile(grabs, len(tries)) * (batch.other != 0))
    needs = yield from play_out(deals, batch)
    return Judge(view).worth(needs).reshape(len(tries), -1)


def _contenders(worths: Ints) -> list[int]:
    """The rows that are not behind the best by more than two standard errors."""
    count = worths.shape[1]
    chances, _ = Judge.parts(worths)
    best = int(chances.sum(axis=1).argmax())
    behind = chances[best] - chances
    sums, squares = behind.sum(axis=1).tolist(), (behind * behind).sum(axis=1).tolist()
    return [
        row
        for row, (total, square) in enumerate(zip(sums, squares, strict=True))
        if row == best or total * total * (count + 4) < 4 * square * count
    ]


def _race(view: View, sampler: Sampler) -> Thinking[list[Outlook]]:
    """Tries every move on the same deals, dropping those that fall behind. The best is first."""
    moves: list[Move] = [*distinct_plays(view).values()]
    if view.may_draw() and view.table.chains:
        moves.append(DRAW)
    worths = np.empty((len(moves), 0), np.int64)
    for _ in range(_ROUNDS):
        deals = Deals(view, sampler.sample(min(SLICE // len(moves), _MOST_DEALS)))
        tries = [after_move(deals, view, move) for move in moves]
        yield
        worths = np.hstack([worths, (yield from trial(view, deals, tries))])
        outlooks = [Judge.outlook(move, row) for move, row in zip(moves, worths, strict=True)]
        kept = _contenders(worths)
        if len(kept) == 1:
            break
        moves, worths = [moves[row] for row in kept], worths[kept]
    return sorted(outlooks, key=_merit, reverse=True)


def teeter_totter(view: View, deals: Deals) -> Thinking[Ints]:
    """Returns the worth, on each deal, of taking the whole boneyard.

    That shows the other hand, so the play that follows can suit it. The best of many playouts is
    partly luck, so it counts for only half.
    """
    judge = Judge(view)
    start = deals.after_draws(deals.start, view.boneyard_count)
    rows, codes = start.plays()
    needs = yield from play_out(deals, deals.after_play(start.rows(rows), codes))
    worths = judge.worth(needs)
    firsts = np.flatnonzero(np.diff(rows, prepend=-1))
    best, any_play = np.maximum.reduceat(worths, firsts), worths[firsts]
    return judge.halfway(best, any_play)


def think(view: View, dice: Dice) -> Thinking[Verdict]:
    play = max(view.plays(), key=view.points)
    points = view.points(play)
    if view.scores[view.me] + points >= view.options.target:
        return Verdict(Outlook(play, CERTAIN, 10 * points), proven=True)
    if not view.boneyard_count:
        return (yield from _with_nothing_hidden(view))
    sampler = Sampler(view, dice)
    best, *others = yield from _race(view, sampler)
    if view.may_draw():
        worths = yield from teeter_totter(view, Deals(view, sampler.sample(_TEETER_DEALS)))
        teeter = Judge.outlook(DRAW, worths)
        if _merit(teeter) > _merit(best):
            plays = (outlook for outlook in (best, *others) if outlook.move != DRAW)
            return Verdict(teeter, next(plays, None), whole_boneyard=True)
    return Verdict(best, next(iter(others), None))


def move(view: View, dice: Dice) -> Thinking[Move]:
    first, *others = distinct_plays(view).values()
    if not others and not view.may_draw():
        return first
    return (yield from think(view, dice)).best.move
