"""The function keys and the delay, at a prompt and during the computer's turn."""

import re

import pytest

from retrotoys.toys.dominoes.rules.options import Game, Options
from tests.toys.dominoes.playing import dominoes, events, prompt, resumed, said, staged_hand


@pytest.fixture(params=["a question", "your turn", "the computer's turn"])
def sitting(request):
    if request.param == "a question":
        return dominoes()
    sitting = resumed(staged_hand(["4-5"], "64"))
    return sitting if request.param == "your turn" else sitting.do("key 6", "until I'M UP")


def test_f1_mutes_and_its_legend_names_the_mode_to_come(sitting):
    assert "F1=MUTE" in sitting.row(24)
    muted_at = sitting.machine.now + 1
    assert "F1=SOUND" in sitting.do("key F1 x", "wait 5").row(24)
    assert sitting.tones(since=muted_at) == []
    assert sitting.do("key F1 x", "wait 2").tones(since=muted_at)


def test_f2_takes_your_seat_and_gives_it_back(sitting):
    assert "F2=PLAY" in sitting.do("key F2", "wait 25").row(24) and "DEMO" in sitting.row(4)
    assert sum(event["player"] == "you" for event in events(sitting, "play")) > 1
    prompt(sitting.do("key F2"))
    logged = len(sitting.events)
    assert len(sitting.do("wait 60").events) == logged and "F2=DEMO" in sitting.row(24)


def test_f5_pages_round_and_comes_back_to_the_same_screen(sitting):
    before, logged = bytes(sitting.machine.video.cells), len(sitting.events)
    first = sitting.do("key F5").text
    assert [sitting.attribute(row, 80) for row in (1, 2, 21, 22)] == [0x4F, 0x1E, 0x1E, 0x4F]
    pages = int(re.search(r"PAGE 1 OF (\d+)", first)[1])
    assert f"PAGE {pages} OF" in sitting.do("key PgUp").text
    assert sitting.do("key Space F2 F1 F10", "wait 100").text == first
    assert sitting.do("key Esc").machine.video.cells == before and len(sitting.events) == logged


@pytest.mark.parametrize("keys", ["F7", "F5 F7"])
def test_f7_leaves_by_a_farewell_page(sitting, keys):
    sitting.do(f"key {keys}")
    assert sitting.attribute(*sitting.find("THANK YOU")) == 0x1E
    assert not sitting.do("wait 2").program.running
    assert [hertz for hertz, _ in sitting.tones()[-5::4]] == [520, 780]


def test_f10_steps_the_border_and_wraps(sitting):
    borders = [sitting.do("key F10").machine.video.border for _ in range(16)]
    assert borders == [*range(2, 16), 0, 1]


def test_mono_has_no_border_key():
    sitting = dominoes("key F10", mono=True)
    assert sitting.machine.video.border == 0 and "F10" not in sitting.text


def test_the_delay_runs_from_a_tenth_to_9_9(sitting):
    shown = [
        sitting.do("key" + f" {key}" * count).row(24).split()[-1]
        for key, count in (("Up", 1), ("Down", 3), ("Up", 20), ("Down", 120))
    ]
    assert shown == ["0.9", "1.2", "0.1", "9.9"]


@pytest.mark.parametrize(("keys", "delay"), [(" Up" * 5, 0.5), (" Down" * 20, 3)])
def test_the_computer_waits_the_delay_and_narrates_its_move(keys, delay):
    sitting = resumed(staged_hand(["4-5"], "64")).do(f"key{keys} 6", "until I'M UP")
    assert len(sitting.do(f"wait {delay - 0.01}").events) == 1
    assert len(sitting.do("wait 0.02").events) == 2
    assert re.search(r"I (SET THE \d-\d|DRAW)", sitting.row(18))


@pytest.mark.parametrize("view", ["Space", "F3"])
def test_a_hint_names_a_play_that_can_be_typed_and_gives_its_points(view):
    sitting = resumed(staged_hand(["6-1", "1-0 1R", "0-5 1R"], "54", scores=(240, 0)))
    sitting.do(f"key {view} F4", "wait 3")
    assert "HINT: THE 5-4. SCORES 10" in said(sitting).upper()
    sitting.do("key 5 4")
    assert events(sitting, "match_end")[0]["winner"] == "you"


def test_the_letter_that_a_hint_shows_makes_its_play():
    sitting = resumed(
        staged_hand(["6-1", "1-4 1R"], "64", Options(Game.THREES, 7, target=90), (87, 0))
    )
    letter = re.search(r"HINT: THE \S+ AT (\w)", sitting.do("key F4", "until HINT:").text)[1]
    assert events(sitting.do(f"key {letter}"), "play")[0]["points"] == 12
