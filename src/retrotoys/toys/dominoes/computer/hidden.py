"""What the other player's moves tell of their hand, and deals sampled to agree with it.

Their bones came in lots: the deal, and each run of draws. A move is evidence about the lots held
at the time, so each bone has a weight for each lot. A deal is sampled in proportion to the
product of its bones' weights.
"""

from math import prod
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from retrotoys.pc import Dice
from retrotoys.toys.dominoes.computer.bits import ENDS_CHANGE, Ints, hand_bits, play_code
from retrotoys.toys.dominoes.computer.chance import Chance
from retrotoys.toys.dominoes.rules.bones import Bone
from retrotoys.toys.dominoes.rules.options import Options
from retrotoys.toys.dominoes.rules.position import DRAW, View
from retrotoys.toys.dominoes.rules.table import Play, Table

# These say how likely a player is to hold a bone that fits, and yet do something else.
_KEPT_FOR_A_DRAW = 1 / 32
_KEPT_FOR_FEWER_POINTS = 1 / 16
_KEPT_FOR_A_LIGHTER_BONE = 1 / 2

Weights = NDArray[np.float64]


class Lots(NamedTuple):
    sizes: list[int]
    # Each bone that they played has a weight for each lot that they held at the time.
    played: list[list[float]]
    unseen: dict[Bone, list[float]]


def _most_points(table: Table, plays: list[Play], options: Options) -> dict[Bone, int]:
    ends = table.ends_sum()
    points: dict[Bone, int] = {}
    for play in plays:
        scored = options.muggins(ends + int(ENDS_CHANGE[play_code(table, play)]))
        bone = play.bone.upright()
        points[bone] = max(scored, points.get(bone, 0))
    return points


def _kept(table: Table, play: Play, bones: list[Bone], options: Options) -> dict[Bone, float]:
    """Weighs the bones that would have made a more obvious play than `play`."""
    (taken,) = _most_points(table, [play], options).values()
    return {
        bone: _KEPT_FOR_FEWER_POINTS if points > taken else _KEPT_FOR_A_LIGHTER_BONE
        for bone, points in _most_points(table, table.plays(bones), options).items()
        if (points, bone.pips) > (taken, play.bone.pips)
    }


def _lots(view: View, kept_for_a_draw: float) -> Lots:
    theirs = [move for player, move in view.moves if player != view.me]
    shown = [move.bone.upright() for move in theirs if move != DRAW]
    sizes = [view.other_count + 2 * len(shown) - len(theirs)]
    weights = {bone: [1.0] for bone in (*view.unseen(), *shown)}
    played = []
    table, draws = Table(), 0
    for player, move in view.moves:
        if move == DRAW:
            if player != view.me:
                draws += 1
            continue
        if player != view.me:
            own = weights.pop(move.bone.upright())
            if draws:
                # The last bone drawn is taken to be the one played, and the rest are a new lot.
                fitting = (play.bone.upright() for play in table.plays(weights))
                factors = dict.fromkeys(fitting, kept_for_a_draw if table.chains else 1.0)
                if draws > 1:
                    sizes.append(draws - 1)
                    weights = {bone: [*lots, 1.0] for bone, lots in weights.items()}
            else:
                played.append(own)
                factors = _kept(table, move, list(weights), view.options)
            for bone, factor in factors.items():
                weights[bone] = [weight * factor for weight in weights[bone]]
            draws = 0
        table = table.with_play(move, view.options.spinners)
    return Lots(sizes, played, weights)


class _Filling:
    """Shares out the bones one by one. A state is the room left in each lot, as one number."""

    def __init__(self, lots: Lots) -> None:
        radices = [size + 1 for size in lots.sizes]
        strides = [prod(radices[:lot]) for lot in range(len(radices))]
        states = np.arange(prod(radices))
        has_room = [
            states // stride % radix > 0 for stride, radix in zip(strides, radices, strict=True)
        ]
        self.start = len(states) - 1
        self.strides = np.array([0, *strides], np.int64)
        # Each bone has running totals of the weight of all ways to place the rest. The first is
        # with that bone in the boneyard, and the others add it to each lot in turn.
        self.totals: list[list[Weights]] = []
        rest = (states == 0).astype(np.float64)
        bones = [(0.0, w) for w in lots.played] + [(1.0, w) for w in lots.unseen.values()]
        for in_boneyard, weights in reversed(bones):
            totals = [rest * in_boneyard]
            for weight, stride, room in zip(weights, strides, has_room, strict=False):
                totals.append(totals[-1] + rest[states - stride] * room * weight)
            self.totals.insert(0, totals)
            rest = totals[-1]
        self.is_possible = bool(rest[self.start])

    def sample(self, chances: Weights) -> NDArray[np.bool_]:
        """Draws whether each bone is in a lot, given a row of numbers in [0, 1) for each bone."""
        state = np.full(chances.shape[1], self.start)
        held = np.empty(chances.shape, np.bool_)
        for bone, (*partial, total) in enumerate(self.totals):
            point = chances[bone] * total.take(state)
            place = sum(point >= bound.take(state) for bound in partial)
            state -= self.strides.take(place)
            held[bone] = place
        return held


def _draws_look_forced(view: View) -> bool:
    return _Filling(_lots(view, 0.0)).is_possible


def lacking(view: View) -> list[int]:
    """Lists the numbers that the other player cannot hold if all their draws were forced."""
    possible = list(view.unseen())
    if view.boneyard_count and _draws_look_forced(view):
        possible = [bone for bone, weights in _lots(view, 0.0).unseen.items() if any(weights)]
    return [number for number in range(7) if not any(number in bone for bone in possible)]


class Sampler:
    def __init__(self, view: View, dice: Dice) -> None:
        if view.options.strict:
            kept_for_a_draw = 0.0
        elif (view.me.other, DRAW) in view.moves and not _draws_look_forced(view):
            kept_for_a_draw = 1.0  # This player draws by choice, so a draw tells nothing.
        else:
            kept_for_a_draw = _KEPT_FOR_A_DRAW
        lots = _lots(view, kept_for_a_draw)
        self._filling = _Filling(lots)
        self._bits = np.array([hand_bits([bone]) for bone in lots.unseen], np.int64)
        self._chance = Chance(dice.below(2**53))

    def sample(self, count: int) -> Ints:
        """Returns rows of hidden bones: the boneyard in drawing order, and then the other hand."""
        bones, unseen = len(self._filling.totals), len(self._bits)
        raw = self._chance.words(bones * count).reshape(bones, count).view(np.int64)
        held = self._filling.sample((raw >> 32 & 0xFFFFFFFF) / 2**32)[bones - unseen :]
        # No two keys of a row are equal, so every way of sorting gives the same order.
        keys = held * (1 << 30) | raw[:unseen] & 0x3FFFFFE0 | np.arange(unseen)[:, None]
        order = np.sort(keys.T.astype(np.int32, order="C"), axis=1) & 31
        return self._bits.take(order)
