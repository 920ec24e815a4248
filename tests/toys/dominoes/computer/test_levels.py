"""The three levels and the hint, through the two calls that the program makes."""

import subprocess
import sys

import pytest
from hypothesis import given, settings

from retrotoys.pc import Dice
from retrotoys.toys.dominoes.computer import choose, hint
from retrotoys.toys.dominoes.rules.bones import Bone, in_order
from retrotoys.toys.dominoes.rules.deal import Player, with_item
from retrotoys.toys.dominoes.rules.options import Game, Options
from retrotoys.toys.dominoes.rules.position import DRAW
from tests.toys.dominoes.positions import any_options, any_seed, choices, finish, staged

LEVELS = ("easy", "normal", "expert")
FIVES = Options(Game.FIVES, bones=7, spinners=1, strict=True, target=250)


def move_of(position, level="expert", seed=0):
    return finish(choose(position.view(), level, Dice(seed)))


def hint_for(position, seed=0):
    return finish(hint(position.view(), Dice(seed)))


def with_hidden_bones_swapped(position, dice):
    other = position.turn.other
    held = len(position.hands[other])
    hidden = dice.shuffled((*position.hands[other], *position.boneyard))
    hands = with_item(position.hands, other, in_order(hidden[:held]))
    return position._replace(hands=hands, boneyard=tuple(hidden[held:]))


@settings(max_examples=30, derandomize=True, deadline=None)
@given(any_options, any_seed)
def test_swapping_the_hidden_bones_changes_no_choice(options, seed):
    position = Dice(seed).choice(choices(options, seed)[:6])
    swapped = with_hidden_bones_swapped(position, Dice(seed))
    for level in LEVELS:
        assert move_of(swapped, level, seed) == move_of(position, level, seed)
    assert hint_for(swapped, seed) == hint_for(position, seed)


@settings(max_examples=10, derandomize=True, deadline=None)
@given(any_options, any_seed)
def test_moves_are_legal_and_a_hint_is_the_experts_move_with_a_short_reason(options, seed):
    for position in choices(options, seed):
        legal = position.plays() + [DRAW] * position.view().may_draw()
        assert move_of(position, "easy", seed) in position.plays()
        assert move_of(position, "normal", seed) in position.plays()
        move, reason, play = hint_for(position, seed)
        assert move in legal
        assert move == move_of(position, "expert", seed)
        assert play in position.plays()
        assert move in (play, DRAW)
        assert 0 < len(reason) <= (42 if move == DRAW else 64)


def test_only_the_expert_yields():
    view = staged(FIVES, "66 65 54 43 32 21 10", "55 53 52 44 42 33 20").view()
    assert [bool(list(choose(view, level, Dice(0)))) for level in LEVELS] == [False, False, True]


def test_the_expert_is_not_loaded_at_the_start():
    code = "import sys, retrotoys.toys.dominoes.computer; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout
    assert "computer.simple" in loaded
    assert "computer.batch" not in loaded


def test_normal_takes_the_points_that_a_beginner_often_misses():
    position = staged(FIVES, "66 54 43 32 21 10 00", "65 64 63 62 44 42 20", "66")
    assert move_of(position, "normal").bone == Bone(6, 3)
    # One turn in three by adding up, and one in four of the rest by luck.
    taken = sum(move_of(position, "easy", seed).bone == Bone(6, 3) for seed in range(600))
    assert taken == pytest.approx(300, abs=40)


def test_a_play_that_wins_the_match_is_found():
    position = staged(FIVES, "66 54 43 32 21 10 00", "65 64 63 62 44 42 20", "66", scores=(0, 235))
    move, reason, _ = hint_for(position)
    assert (move.bone, reason) == (Bone(6, 3), "Scores 15 and wins the match.")


def test_fewer_chances_to_score_are_given_to_a_player_who_needs_only_one():
    def chances_given(scores):
        given = 0
        for seed in range(40):
            position = choices(FIVES, seed)[1]._replace(scores=scores)
            table = position.table.with_play(move_of(position), FIVES.spinners)
            replies = table.plays(position.view().unseen())
            sums = (table.with_play(reply, FIVES.spinners).ends_sum() for reply in replies)
            given += sum(total % 5 == 0 for total in sums)
        return given

    assert chances_given((245, 245)) < chances_given((0, 0))


def test_teeter_totter_is_played_when_it_freezes_the_other_player_out():
    # Their draw showed no sixes. The 5-6 leaves only sixes open, and the rest are in the boneyard.
    mine = "66 65 11 10 21 22 20 31 30 00 32"
    theirs = "55 54 53 52 51 50 44 43 42 41 40"
    position = staged(Options(spinners=0), mine, theirs, "66 D 61 10 05", boneyard="61")
    assert hint_for(position).reason == "Take them all, so the computer has none."
    while position.turn is Player.YOU:
        position = position.after(move_of(position))
    assert position.ending.domino is Player.YOU


def test_nothing_is_drawn_when_the_last_bone_wins_the_match():
    position = staged(Options(), "66 10", "61 55 54 53", "66 61", scores=(99, 99))
    move, reason, _ = hint_for(position)
    assert (move.bone, reason) == (Bone(1, 0), "Your last bone: it wins the hand.")


def test_a_teeter_totter_is_met_by_freezing_out_the_one_who_played_it():
    # They take the boneyard, which has no six. Leading on, the 2-6 leaves only sixes open.
    mine = "65 64 63 62 61 60 66 00 11 22 33"
    theirs = "55 54 53 52 51 50 44 43 42 41 40"
    position = staged(Options(spinners=0), mine, theirs, "65 D D D D D D 52")
    move, reason, _ = hint_for(position)
    assert move.bone == Bone(2, 6)
    # They hold the set's 168 pips less the 75 dealt to the leader and the 5-2.
    assert reason == "Played well, it is sure to gain 86 points."


def test_a_hint_tells_of_the_points_and_of_a_number_that_is_lacking():
    position = staged(FIVES, "66 54 43 32 21 10 00", "65 64 63 62 44 42 20", "66")
    assert hint_for(position).reason.startswith("Scores 15. Best by about ")
    position = staged(FIVES, "66 55 44 33 22 61 11", "54 53 52 43 42 32 20", "61 D 10", "10")
    assert hint_for(position).reason == "The computer has no sixes."
