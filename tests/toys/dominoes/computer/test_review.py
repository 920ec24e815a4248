"""The review of a hand: what each move cost, on what its player could know."""

from itertools import count

import numpy as np
import pytest
from hypothesis import given, settings

from retrotoys.pc import Dice
from retrotoys.toys.dominoes.computer import Review, Step, choose, hint, review
from retrotoys.toys.dominoes.computer.costs import clear_mean, judged
from retrotoys.toys.dominoes.computer.reasons import remark
from retrotoys.toys.dominoes.rules.bones import Bone
from retrotoys.toys.dominoes.rules.deal import Player, new_deal
from retrotoys.toys.dominoes.rules.options import Game, Options
from retrotoys.toys.dominoes.rules.position import DRAW, opening
from tests.toys.dominoes.computer.test_endgame import ending, minimax
from tests.toys.dominoes.positions import any_options, any_seed, finish, staged

FIVES = Options(Game.FIVES, bones=7, spinners=1, strict=True, target=250)


def dice_for(index):
    return Dice("hint", index)


def played(options, seed, your_move):
    """The start and the end of a hand against the normal level."""
    start = position = opening(options, new_deal(options.bones, Dice(seed)), Player.YOU, (0, 0))
    while not position.is_over:
        if not position.plays():
            move = DRAW
        elif position.turn is Player.YOU:
            move = your_move(position.view())
        else:
            move = finish(choose(position.view(), "normal", Dice(seed)))
        position = position.after(move)
    return start, position


def step_for(position, move):
    return finish(judged(position.view(), move, Dice(0)))


def play_of(position, a, b):
    return next(play for play in position.plays() if play.bone == Bone(a, b))


@settings(max_examples=5, derandomize=True, deadline=None)
@given(any_options, any_seed)
def test_following_every_hint_is_never_a_mistake(options, seed):
    hinted = {}

    def follow(view):
        hinted[len(view.moves)] = finish(hint(view, dice_for(len(view.moves)))).move
        return hinted[len(view.moves)]

    start, end = played(options, seed, follow)
    found = finish(review(start, end.moves, dice_for))
    assert {step.number: step.best for step in found.steps} == hinted
    assert found.costliest() == []


@pytest.mark.parametrize("game", Game)
def test_a_solved_cost_is_the_brute_force_count(game):
    mistakes = 0
    for seed in range(0, 600, 50):
        position = ending(Options(game, spinners=2, target=240), seed)
        outcomes = {play: minimax(position.after(play), position.turn) for play in position.plays()}
        best_chance, best_lead = max(outcomes.values())
        for play, (chance, lead) in outcomes.items():
            step = step_for(position, play)
            assert step.cost == (10 * max(best_lead - lead, 0) if chance < best_chance else 0)
            assert outcomes[step.best] == (best_chance, best_lead) or chance == best_chance
            assert step.solved or not step.is_mistake
            mistakes += step.is_mistake
    assert mistakes


def test_the_hidden_bones_change_no_cost():
    mine, reviews = "66 54 43 32 21 10 00", []
    for theirs in ("65 64 63 62 44 42 20", "65 55 53 52 51 50 11"):
        moves = staged(FIVES, mine, theirs, "66 65 54").moves
        reviews.append(finish(review(staged(FIVES, mine, theirs), moves, dice_for)))
    assert reviews[0] == reviews[1]
    assert [step.number for step in reviews[0].steps] == [0, 2]
    assert reviews[0].steps[0].remark != "MY CHOICE TOO."


def test_passing_up_fifteen_points_is_a_mistake_of_about_that_size():
    position = staged(FIVES, "66 54 43 32 21 10 00", "65 64 63 62 44 42 20", "66")
    step = step_for(position, play_of(position, 6, 2))
    assert step.best.bone == Bone(6, 3)
    assert 50 < step.cost < 250
    assert step.remark == f"That cost about {step.cost / 10:g} points."


def test_missing_the_play_that_wins_the_match_is_a_mistake():
    position = staged(
        FIVES, "66 54 43 32 21 10 00", "65 64 63 62 44 42 20", "66", scores=(245, 235)
    )
    step = step_for(position, play_of(position, 6, 2))
    assert step.best.bone == Bone(6, 3)
    assert step.odds > 20


def test_a_draw_before_the_lead_is_judged_as_if_a_real_bone_were_then_led():
    # Drawing first and then leading the 5-5 still scores its 10.
    position = staged(FIVES._replace(strict=False), "55 64 43 31 21 10 62", "65 63 44 42 20 11 30")
    assert step_for(position, DRAW).cost < 50


def test_noise_is_seldom_taken_for_a_loss_and_a_real_loss_is_found():
    noise = np.random.default_rng(0).integers(-300, 301, (1000, 2048))
    # Three standard errors are passed by chance once in 740 tries.
    assert sum(clear_mean(row) > 0 for row in noise) <= 5
    assert all(clear_mean(row + 40) == pytest.approx(40, abs=20) for row in noise[:50])
    assert clear_mean(noise[0] - 40) == 0


def test_a_review_thinks_in_slices_and_lists_every_choice():
    start, end = played(FIVES._replace(strict=False), 1, lambda view: view.plays()[0])
    thinking, slices = review(start, end.moves, dice_for), count()
    with pytest.raises(StopIteration) as finished:
        while next(slices) < 400:  # the PC counts 5 ms for each
            next(thinking)
    steps = finished.value.value.steps
    assert next(slices) > len(steps)
    yours = [
        (n, move) for n, (by, move) in enumerate(end.moves) if by is Player.YOU and move != DRAW
    ]
    assert [(step.number, step.move) for step in steps] == yours


def test_the_costliest_come_first():
    losses = [(20, 1), (0, 0), (0, 30), (150, 4)]
    steps = [Step(n, DRAW, DRAW, cost, odds=odds) for n, (cost, odds) in enumerate(losses)]
    assert [step.number for step in Review(tuple(steps)).costliest()] == [3, 0, 2]


@pytest.mark.parametrize(
    ("figures", "words"),
    [
        ({}, "Too close to call a mistake."),
        ({"solved": True}, "Just as good as any other."),
        ({"cost": 10, "solved": True}, "That cost 1 point."),
        ({"cost": 1054, "odds": 39}, "That cost about 105.4 points, and 39% of your chance."),
        ({"odds": 12}, "That cut your chance by 12%."),
        ({"odds": 100, "solved": True}, "That threw away a won match."),
    ],
)
def test_a_remark_tells_an_estimate_from_a_count(figures, words):
    assert remark(Step(0, DRAW, DRAW, **figures)) == words
