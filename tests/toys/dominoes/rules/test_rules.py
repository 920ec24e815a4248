"""The rules, from the manual's worked examples and over all options."""

from itertools import pairwise

import pytest
from hypothesis import given, settings

from retrotoys.toys.dominoes.rules.bones import FULL_SET, Bone
from retrotoys.toys.dominoes.rules.deal import Player, would_refuse
from retrotoys.toys.dominoes.rules.match import street_marks
from retrotoys.toys.dominoes.rules.options import Game, Options, Scoring
from retrotoys.toys.dominoes.rules.position import DRAW, IllegalMove
from tests.toys.dominoes.playing import FIVES, play, staged_hand
from tests.toys.dominoes.positions import any_options, any_seed, bones, random_hand, staged


@settings(derandomize=True, deadline=None, max_examples=300)
@given(any_options, any_seed)
def test_every_hand_ends_and_keeps_the_set_and_the_table_in_order(options, seed):
    for moves, position in enumerate(random_hand(options, seed)):
        assert moves < 28 + 14
        chains = [chain.bones for chain in position.table.chains]
        everywhere = [*position.hands[0], *position.hands[1], *position.boneyard]
        assert sorted([*everywhere, *position.table.bones()]) == sorted(FULL_SET)
        assert all(left.b == right.a for chain in chains for left, right in pairwise(chain))
        doublets = sum(bone.is_doublet for bone in position.table.bones())
        assert len(chains) == bool(chains) + min(doublets, options.spinners)
        assert sum(-(-len(chain) // 17) for chain in chains) <= 9


def test_a_spinners_sides_may_be_filled_before_its_far_face():
    table = staged_hand(["3-6", "6-6 1R", "6-5 2R", "6-2 2L"]).position.table
    assert [face for _, face in table.open_faces()] == [3, 6, 2, 5]


def test_a_doublet_after_the_last_spinner_has_two_faces():
    hand = staged_hand(["6-6", "6-5 1R", "5-5 1R"], options=FIVES._replace(spinners=1))
    assert hand.position.table.spinners == (Bone(6, 6),)
    assert len(hand.position.table.chains) == 2


@pytest.mark.parametrize(
    ("game", "scoring", "domino", "loser", "points"),
    [
        ("plain", "sigma", 0, 12, 12),
        ("fives", "sigma", 0, 12, 10),
        ("threes", "sigma", 0, 12, 12),
        ("threes", "sigma", 30, 14, 12),
        ("plain", "delta", 5, 12, 7),
        ("plain", "delta", 40, 12, 28),
        ("fives", "delta", 40, 12, 25),
    ],
)
def test_the_count(game, scoring, domino, loser, points):
    assert Options(Game(game), scoring=Scoring(scoring)).hand_points(domino, loser) == points


def test_the_street_tally():
    marks = ["/", "X", "X/", "XO", "XO/", "XOX", "XOX/", "XOXO", "XOXO/", ""]
    assert [street_marks(score) for score in range(5, 101, 5)] == marks * 2


@pytest.mark.parametrize(("size", "too_many"), [(7, 4), (9, 4), (11, 5)])
def test_the_computer_refuses_no_doublet_or_too_many(size, too_many):
    doublets = [bone for bone in FULL_SET if bone.is_doublet]
    others = [bone for bone in FULL_SET if not bone.is_doublet]
    refused = [n for n in range(8) if would_refuse((*doublets[:n], *others[: size - n]))]
    assert refused == [0, *range(too_many, 8)]


def test_teeter_totter_freezes_out_a_player_who_cannot_follow():
    position = staged(Options(bones=7), "66 65", "10 21", "D " * 24 + "66")
    assert position.ending == (Player.YOU, 1 + 3)


def test_the_match_ends_in_the_middle_of_a_hand():
    position = staged_hand([], "55", scores=(240, 245)).position.after(play("5-5"))
    assert (position.winner, position.ending, position.scores) == (Player.YOU, None, (250, 245))


@pytest.mark.parametrize(
    "move", [DRAW, play("5-3 1R"), play("4-2 1R"), play("5-1 2R"), play("5-1")]
)
def test_an_illegal_move_is_refused(move):
    hand = staged_hand(["4-5"], "51 42", FIVES._replace(strict=True), rest=bones("00 10 11 20 21"))
    with pytest.raises(IllegalMove):
        hand.position.after(move)
