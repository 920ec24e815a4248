"""The search with an empty boneyard, against plain minimax on the rules."""

from itertools import count

import numpy as np
import pytest
from hypothesis import given, settings

from retrotoys.pc import Dice
from retrotoys.toys.dominoes.computer import expert
from retrotoys.toys.dominoes.computer.odds import CERTAIN, match_chance
from retrotoys.toys.dominoes.rules.options import Game
from tests.toys.dominoes.positions import any_options, any_seed, choices, finish


def minimax(position, me):
    """The chance of the match and the lead, with best play on both sides."""
    if position.is_over:
        need, other_need = (position.options.target - position.scores[s] for s in (me, me.other))
        chance = match_chance(np.array(need), np.array(other_need), position.options.game)
        return int(chance), other_need - need
    pick = max if position.turn == me else min
    return pick(minimax(position.after(play), me) for play in position.plays())


def ending(options, seed):
    """The first position, in a run of random hands, that is small enough for plain minimax."""
    return next(
        position
        for hand in count(seed)
        for position in choices(options._replace(bones=11, strict=False), hand)
        if not position.boneyard and sum(map(len, position.hands)) <= 8
    )


@pytest.mark.slow
@settings(max_examples=25, derandomize=True, deadline=None)
@given(any_options, any_seed)
def test_a_solved_hand_agrees_with_minimax(options, seed):
    position = ending(options._replace(spinners=max(options.spinners, 1)), seed)
    me = position.turn
    verdict = finish(expert.think(position.view(), Dice(seed)))
    chance, lead = minimax(position, me)
    assert verdict.proven
    assert minimax(position.after(verdict.best.move), me) == (chance, lead)
    assert verdict.best.chance == chance
    assert verdict.best.gain == 10 * (lead - position.scores[me] + position.scores[me.other])


def test_the_chance_of_the_match_is_even_handed_and_rises_with_the_lead():
    need, other_need = np.meshgrid(np.arange(1, 301), np.arange(1, 301), indexing="ij")
    for game in Game:
        chance = match_chance(need, other_need, game)
        assert (chance == -chance.T).all()
        assert (np.diff(chance, axis=1) >= 0).all()
        assert (abs(chance) < CERTAIN).all()
        ended = match_chance(np.array([0, 1]), np.array([1, -20]), game)
        assert ended.tolist() == [CERTAIN, -CERTAIN]
