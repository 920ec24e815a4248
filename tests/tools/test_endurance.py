"""Short runs of the tools that try to break things."""

import pytest

from retrotoys.pc.settings import Settings
from tests.probe_toy import main as probe
from tests.sitting import Sitting
from tools import fuzz, kills, monkey, soak
from tools.stress.rehearsal import PARTS
from tools.walking.walk import starts

pytestmark = pytest.mark.usefixtures("two_games")
WALKED = "dominoes", "cribbage", "launcher", "dos", "kiosk"


@pytest.mark.parametrize("program", WALKED)
def test_a_short_walk_finds_no_fault(program):
    # Each face is walked on one display, and the slow test takes them all.
    faults, tally = monkey.run(starts([program])[::5], 25)
    assert not [monkey.headline(fault) for fault in faults]
    assert tally["screens"] >= 3


@pytest.mark.slow
@pytest.mark.parametrize("program", WALKED)
def test_a_long_walk_finds_no_fault_and_finishes_games(program):
    faults, tally = monkey.run(starts([program]), 500, seed=2)
    assert not [monkey.headline(fault) for fault in faults]
    assert tally[{"dominoes": "match_end", "cribbage": "game"}.get(program, "screens")] >= 3


@pytest.mark.parametrize("mono", [False, pytest.param(True, marks=pytest.mark.slow)])
def test_the_kiosk_outlasts_its_visitors(mono):
    [visitors] = soak.hours_of(0.4, 1, Settings(mono=mono))
    assert visitors > 2


def test_so_does_the_kiosk_of_the_prompt():
    [visitors] = soak.hours_of(0.2, 1, Settings(), dos=True)
    assert visitors > 1


def test_real_kills_lose_nothing():
    kills.run(6, seed=1)  # it asserts after each kill


@pytest.mark.parametrize("part", PARTS, ids=lambda part: part.name)
def test_the_check_after_a_kill_would_notice_a_loss(part):
    with pytest.raises(AssertionError, match="lost"):
        part.check({}, part.rehearse({}, 1), steps=8)


@pytest.mark.parametrize("name", fuzz.TARGETS)
def test_a_parser_gives_only_its_own_errors(name):
    for number in range(25):
        fuzz.try_one(name, number)


def test_a_wait_may_end_in_a_separator_that_float_does_not_strip():
    assert Sitting(probe).do("wait 1.\x1d").machine.now == 1_000_000
