"""Sampling the hidden bones."""

import pytest
from hypothesis import given, settings

from retrotoys.pc import Dice
from retrotoys.toys.dominoes.computer.bits import hand_bits
from retrotoys.toys.dominoes.computer.hidden import Sampler, lacking
from retrotoys.toys.dominoes.rules.bones import FULL_SET, Bone
from retrotoys.toys.dominoes.rules.options import Game, Options
from tests.toys.dominoes.positions import any_options, any_seed, choices, staged

STRICT = Options(bones=7, strict=True)
FREE = Options(bones=7)
BONE_OF = {hand_bits([bone]): bone for bone in FULL_SET}
MINE = "66 65 54 43 32 21 10"
NO_SIXES = "55 53 52 44 42 33 20"


def sampled_hands(position, count):
    rows = Sampler(position.view(), Dice(1)).sample(count)
    return [[BONE_OF[bits] for bits in row[len(position.boneyard) :]] for row in rows.tolist()]


def share(hands, wanted):
    return sum(any(map(wanted, hand)) for hand in hands) / len(hands)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(any_options, any_seed)
def test_a_sample_holds_each_unseen_bone_once(options, seed):
    for position in choices(options, seed):
        view = position.view()
        for row in Sampler(view, Dice(seed)).sample(4).tolist():
            assert sorted(BONE_OF[bits] for bits in row) == sorted(view.unseen())


@settings(max_examples=60, derandomize=True, deadline=None)
@given(any_options, any_seed)
def test_under_strict_draw_what_is_said_to_be_lacking_is(options, seed):
    for position in choices(options._replace(strict=True, spinners=seed % 2), seed):
        numbers = set(lacking(position.view()))
        for hand in (position.hands[position.turn.other], *sampled_hands(position, 8)):
            assert not numbers.intersection(half for bone in hand for half in bone)


def test_a_forced_draw_rules_out_the_open_number():
    position = staged(STRICT, MINE, NO_SIXES, "66 D D 61", boneyard="00 61")
    assert lacking(position.view()) == [6]
    assert share(sampled_hands(position, 500), lambda bone: 6 in bone) == 0


def test_a_bone_drawn_later_may_show_what_was_lacking_before():
    # With no sixes they draw the 6-1; then, with no ones or fives, two more and the 5-0.
    position = staged(
        STRICT._replace(spinners=0),
        mine=MINE,
        theirs="44 42 40 33 30 22 20",
        moves="66 D 61 65 D D D 50",
        boneyard="61 62 00 50",
    )
    assert lacking(position.view()) == [1, 5]
    hands = sampled_hands(position, 4000)
    # Unseen, without a one or a five: 6-0 6-2 6-3 6-4 and eight others, seven of them dealt.
    # So the two kept draws are any two of the four sixes and the one bone left over.
    sixes = [sum(6 in bone for bone in hand) for hand in hands]
    assert set(sixes) == {1, 2}
    assert sixes.count(2) / len(hands) == pytest.approx(6 / 10, abs=0.03)


def test_with_nothing_known_every_bone_is_as_likely():
    hands = sampled_hands(staged(STRICT, MINE, NO_SIXES), 4000)
    for bone in (Bone(0, 0), Bone(4, 1), Bone(6, 4)):
        assert share(hands, bone.__eq__) == pytest.approx(7 / 21, abs=0.03)


def test_points_passed_up_make_the_scoring_bone_unlikely():
    # On the 6-6, the 6-3 would have made 15.
    position = staged(STRICT._replace(game=Game.FIVES), MINE, "64 55 53 52 44 42 33", "66 64")
    hands = sampled_hands(position, 4000)
    assert 0 < share(hands, Bone(6, 3).__eq__) < share(hands, Bone(6, 2).__eq__) / 5


def test_a_draw_that_may_have_been_by_choice_is_only_a_strong_sign():
    hands = sampled_hands(staged(FREE, MINE, NO_SIXES, "66 D 61", boneyard="61"), 4000)
    assert 0 < share(hands, lambda bone: 6 in bone) < 0.2


def test_draws_prove_nothing_once_one_is_shown_to_have_been_by_choice():
    position = staged(FREE, MINE, "62 55 53 52 44 42 33", "66 D 61 10 62", boneyard="61")
    assert lacking(position.view()) == []
    assert share(sampled_hands(position, 1000), lambda bone: 6 in bone) > 0.4
