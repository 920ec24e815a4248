"""The search's fast form of a position agrees with the rules."""

import numpy as np
from hypothesis import given, settings

from retrotoys.toys.dominoes.computer.batch import Deals, joined
from retrotoys.toys.dominoes.computer.bits import hand_bits, play_code, table_bits
from retrotoys.toys.dominoes.computer.playout import OBVIOUS, SHREWD, play_out, quick_plays
from retrotoys.toys.dominoes.rules.position import DRAW
from tests.toys.dominoes.positions import (
    any_options,
    any_seed,
    choices,
    finish,
    random_hand,
)


def true_deal(position):
    hidden = (*position.boneyard, *position.hands[position.turn.other])
    return Deals(position.view(), np.array([[hand_bits([bone]) for bone in hidden]], np.int64))


def with_forced_draws(position):
    while not position.is_over and not position.plays():
        position = position.after(DRAW)
    return position


def needs(position, player):
    return [position.options.target - position.scores[seat] for seat in (player, player.other)]


def in_numbers(position, boneyard_at_first):
    mover = position.turn
    return [
        hand_bits(position.hands[mover]),
        hand_bits(position.hands[mover.other]),
        table_bits(position.table, position.options),
        position.table.ends_sum(),
        *needs(position, mover),
        boneyard_at_first - len(position.boneyard),
    ]


@settings(max_examples=120, derandomize=True, deadline=None)
@given(any_options, any_seed)
def test_every_play_has_the_same_result_in_both_forms(options, seed):
    for position in choices(options, seed):
        deals, plays = true_deal(position), position.plays()
        codes = [play_code(position.table, play) for play in plays]
        assert sorted(deals.start.plays()[1]) == sorted(set(codes))
        played = deals.after_play(joined([deals.start] * len(plays)), np.array(codes))
        batch, over = deals.settled(played)
        for row, play in enumerate(plays):
            expected = with_forced_draws(position.after(play))
            assert [column[row] for column in batch] == in_numbers(expected, len(position.boneyard))
            assert over[row] == expected.is_over


@settings(max_examples=30, derandomize=True, deadline=None)
@given(any_options, any_seed)
def test_draws_by_choice_are_the_same_in_both_forms(options, seed):
    position = choices(options._replace(strict=False), seed)[:3][-1]
    deals, left = true_deal(position), len(position.boneyard)
    for count in range(left + 2):
        drawn = deals.after_draws(deals.start, count)
        assert [column[0] for column in drawn] == in_numbers(position, left)
        if position.boneyard:
            position = position.after(DRAW)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(any_options, any_seed)
def test_a_playout_is_a_legal_hand_in_which_the_other_player_takes_points(options, seed):
    start = position = list(random_hand(options, seed))[1:4][-1]
    while not (position := with_forced_draws(position)).is_over:
        style = OBVIOUS if position.turn == start.turn else SHREWD
        (code,) = quick_plays(true_deal(position).start, options.game, style)
        points = {
            play: options.muggins(position.table.with_play(play, options.spinners).ends_sum())
            for play in position.plays()
        }
        play = next(play for play in points if play_code(position.table, play) == code)
        assert style is SHREWD or points[play] == max(points.values())
        position = position.after(play)
    deals = true_deal(start)
    found = finish(play_out(deals, deals.start, expert_to_move=False))
    assert found[:, 0].tolist() == needs(position, start.turn.other)
