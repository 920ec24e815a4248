import re

import pytest

from retrotoys.pc import Dice
from retrotoys.toys.dominoes.rules.bones import Bone
from retrotoys.toys.dominoes.rules.deal import new_deal, would_refuse
from retrotoys.toys.dominoes.rules.options import Game, Options
from retrotoys.toys.dominoes.rules.position import DRAW
from tests.toys.dominoes.positions import staged
from tools import arena


@pytest.mark.parametrize(
    ("wins", "matches", "expected"),
    [(50, 100, (0.4038, 0.5962)), (10, 10, (0.7225, 1)), (0, 20, (0, 0.1611))],
)
def test_the_interval_is_wilsons(wins, matches, expected):
    assert arena.interval(wins, matches) == pytest.approx(expected, abs=1e-4)


@pytest.mark.parametrize(("game", "bone"), [(Game.FIVES, Bone(6, 3)), (Game.PLAIN, Bone(6, 5))])
def test_greedy_takes_points_or_else_the_heaviest_bone(game, bone):
    view = staged(Options(game), "66 10", "65 63 62 55", "66").view()
    assert arena.greedy(view, Dice(0)).bone == bone


def test_the_grabber_plays_only_when_the_boneyard_is_empty():
    position = staged(Options(), "66 10", "65 63 62 55", "66")
    while (move := arena.grabber(position.view(), Dice(0))) == DRAW:
        position = position.after(move)
    assert not position.boneyard


def test_swapping_seats_cancels_luck():
    row = arena.Row("greedy", "greedy", Options(Game.THREES, target=60), 20, 50)
    assert arena.count_wins(row, 20, 1, arena.Stopwatch()) == 10


def test_bad_deals_are_refused_by_both_seats():
    def bad(deal_with):
        deals = [deal_with(7, Dice(seed)) for seed in range(400)]
        return [sum(would_refuse(deal.hands[seat]) for deal in deals) for seat in (0, 1)]

    # About one hand in seven is bad, and it stays only if it is that seat's third.
    assert min(bad(new_deal)) > 35
    assert max(bad(arena.accepted_deal)) < 8


def test_a_row_prints_its_result_and_its_times(capsys):
    arena.main(["normal-threes", "teeter", "-n", "2"])
    lines = capsys.readouterr().out.splitlines()
    assert [line.split()[:4] for line in lines[::2]] == [
        ["normal-threes:", "normal", "beats", "easy"],
        ["teeter:", "expert", "beats", "grabber"],
    ]
    assert all(" of 2, " in line for line in lines[::2])
    assert all("median" in line and "worst" in line for line in lines[1::2])


@pytest.mark.parametrize(
    ("arguments", "complaint"), [(["sixes"], "'sixes'"), (["-n", "3"], "must be even")]
)
def test_bad_arguments_are_named(arguments, complaint, capsys):
    with pytest.raises(SystemExit):
        arena.main(arguments)
    assert complaint in capsys.readouterr().err


def test_the_review_row_charges_a_beginner_and_not_one_who_follows_the_hints():
    lines = arena.report("review", 1, seed=3)
    mistakes = dict(re.findall(r"^ +(.+): (\d+) mistakes", "\n".join(lines), re.MULTILINE))
    assert mistakes["following every hint"] == "0"
    assert int(mistakes["the easy level"]) > 0
