"""What a move cost, compared with the expert's. A loss within the sampling noise is ignored.

The expert's move, or the same bone at an equivalent end, is free. With bones in the boneyard,
another is charged its mean loss on fresh samples, and a draw the least that it loses if followed
by the expert's bone, a quick play or the whole boneyard. In a solved endgame the loss is exact; in
one too wide to solve it is the smaller loss that searches of two widths find.
"""

from typing import NamedTuple

import numpy as np

from retrotoys.pc import Dice
from retrotoys.toys.dominoes.computer import endgame, expert
from retrotoys.toys.dominoes.computer.batch import Batch, Deals
from retrotoys.toys.dominoes.computer.bits import Ints, play_code
from retrotoys.toys.dominoes.computer.findings import Step, Thinking, Verdict
from retrotoys.toys.dominoes.computer.hidden import Sampler
from retrotoys.toys.dominoes.computer.odds import Judge, percent
from retrotoys.toys.dominoes.computer.reasons import reason, remark
from retrotoys.toys.dominoes.rules.position import DRAW, Move, View
from retrotoys.toys.dominoes.rules.table import Play

_DEALS = 2048
_TEETER_DEALS = 256  # Taking the whole boneyard needs a playout for every play, so it gets few.
_STANDARD_ERRORS = 3
_WIDTHS = (endgame.WIDEST // 10, endgame.WIDEST)
_LEAST_COST = 10  # Playouts cannot judge a loss of fewer tenths of a point than this.
# A move that loses no points is a mistake only if it loses this many per cent of the match.
_LEAST_ODDS = 5


class _Loss(NamedTuple):
    """How far a move falls behind a better one, in the units of an Outlook."""

    better: Move
    chance: int
    gain: int
    solved: bool = False


def judged(view: View, move: Move, dice: Dice) -> Thinking[Step]:
    """Judges one move. Given a hint's dice, the expert chooses as that hint did."""
    step = Step(len(view.moves), move, best=move)
    if len(expert.distinct_plays(view)) == 1 and not view.may_draw():
        return step._replace(remark="YOU HAD NO REAL CHOICE.")
    verdict = yield from expert.think(view, dice)
    if _code(view, move) == _code(view, verdict.best.move):
        return step._replace(remark="MY CHOICE TOO.")
    if move == DRAW or view.boneyard_count:
        loss = yield from _on_sampled_deals(view, verdict, move, dice)
    else:
        loss = yield from _with_nothing_hidden(view, verdict.play, move)
    step = _charged(step, loss)
    why = "" if step.best == move else reason(view, verdict, brief=True)
    return step._replace(remark=remark(step), reason=why)


def _code(view: View, move: Move) -> int | None:
    return None if move == DRAW else play_code(view.table, move)


def _charged(step: Step, loss: _Loss) -> Step:
    """Fills in the cost. Lost points count only if they lowered the chance of the match."""
    if loss.chance <= 0:
        return step._replace(best=step.move if loss.solved else loss.better, solved=loss.solved)
    cost = loss.gain if loss.gain >= _LEAST_COST else 0
    odds = percent(loss.chance)
    if not cost and not loss.solved and odds < _LEAST_ODDS:
        odds = 0
    return step._replace(best=loss.better, cost=cost, solved=loss.solved, odds=odds)


def _on_sampled_deals(view: View, verdict: Verdict, move: Move, dice: Dice) -> Thinking[_Loss]:
    """Compares the moves on new deals, since those on which the expert chose favour its choice."""
    better = verdict.best.move
    hidden = Sampler(view, dice).sample(_TEETER_DEALS if verdict.whole_boneyard else _DEALS)
    deals, few = Deals(view, hidden), Deals(view, hidden[:_TEETER_DEALS])
    if verdict.whole_boneyard:
        best = yield from expert.teeter_totter(view, few)
        yours = list((yield from expert.trial(view, deals, [expert.after_move(deals, view, move)])))
    else:
        tries = [
            expert.after_move(deals, view, better),
            *_turn_endings(view, deals, move, verdict.play),
        ]
        best, *yours = yield from expert.trial(view, deals, tries)
    if move == DRAW:
        yours.append((yield from expert.teeter_totter(view, few)))
    # Nobody knows what a draw was meant for, so it is charged the least of its losses.
    return _least([_clear_loss(better, best[: len(worths)], worths) for worths in yours])


def _turn_endings(view: View, deals: Deals, move: Move, best_play: Play) -> list[Batch]:
    """Lists how your turn may end. After a draw, the expert's bone can still be played."""
    if move != DRAW:
        return [expert.after_move(deals, view, move)]
    codes = np.full(deals.start.size, play_code(view.table, best_play))
    with_best = deals.after_play(deals.after_draws(deals.start, 1), codes)
    # A quick play needs an end to match, so there is none for the lead.
    return [with_best, expert.after_move(deals, view, DRAW)] if view.table.chains else [with_best]


def _least(losses: list[_Loss]) -> _Loss:
    chance, gain = min(loss.chance for loss in losses), min(loss.gain for loss in losses)
    return losses[0]._replace(chance=chance, gain=gain)


def _clear_loss(better: Move, best: Ints, yours: Ints) -> _Loss:
    chances, gains = np.subtract(Judge.parts(best), Judge.parts(yours))
    return _Loss(better, clear_mean(chances), clear_mean(gains))


def clear_mean(differences: Ints) -> int:
    """Gives the mean if it is above 0 by more than noise could explain, and else 0."""
    count, total, squares = differences.size, int(differences.sum()), int((differences**2).sum())
    scatter = squares * count - total * total
    is_clear = total > 0 and total * total * count > _STANDARD_ERRORS**2 * scatter
    return round(total / count) if is_clear else 0


def _with_nothing_hidden(view: View, better: Play, play: Play) -> Thinking[_Loss]:
    """A search that is cut short is noisy, so it is charged the smaller loss of two widths."""
    losses = []
    for width in _WIDTHS:
        values = yield from endgame.search(view, width)
        pair = [values.codes.index(play_code(view.table, each)) for each in (better, play)]
        chances, gains = Judge.parts((values.sure if values.solved else values.likely)[pair])
        loss = _Loss(better, int(chances[0] - chances[1]), int(gains[0] - gains[1]), values.solved)
        if loss.solved:
            return loss
        losses.append(loss)
    return _least(losses)
