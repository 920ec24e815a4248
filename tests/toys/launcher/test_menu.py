"""The front page by key, click and pad, and the size of all that a finger must hit."""

from itertools import combinations

import pytest

from retrotoys.app.catalogue import GAMES
from retrotoys.pc import Key
from retrotoys.toys.launcher.look import length, letter_of
from tests.sitting import Sitting
from tests.toys.dominoes.playing import resumed, staged_hand
from tools.drivers.programs import launcher

ACTIONS = [action for game in GAMES.values() for action in game.actions]


@pytest.fixture
def disk():
    return resumed(staged_hand(["4-5"])).disk


@pytest.mark.parametrize(("on", "back"), [("Right", "Left"), ("Down", "Up"), ("Tab", "Left")])
def test_the_arrows_go_round_all_the_buttons(disk, on, back):
    sitting = Sitting(launcher, disk=disk)
    presses = len(ACTIONS) + len(GAMES) + 3
    lines = [sitting.row(24), *(sitting.press(on).row(24) for _ in range(presses))]
    assert len(set(lines)) == len(lines) and sitting.press(on).row(24) == lines[0]
    assert sitting.press(back).row(24) == lines[-1]


def test_the_games_texts_fit_and_no_two_buttons_share_a_letter():
    letters = [*"SKQMA", *(game.letter for game in GAMES.values() if game.letter)]
    letters += [letter_of(action.label) for action in ACTIONS]
    assert len(set(letters)) == len(letters)
    assert all(length(each.purpose) <= 70 for each in (*ACTIONS, *GAMES.values()))
    assert all(length(action.label) <= 14 for action in ACTIONS if action.prominent)
    for game in GAMES.values():
        assert (not game.poster or len(game.poster.blurb) <= 33) and len(game.keys) <= 12
        assert all(len(key) <= 3 and length(does) <= 28 for key, does in game.keys)


@pytest.mark.parametrize("mono", [False, True])
@pytest.mark.parametrize("way", ["", "S", "S PgDn", "K", "R", "H", "G"])
def test_every_spot_suits_a_finger_and_a_pad(disk, mono, way):
    sitting = Sitting(launcher, disk=disk, mono=mono).click(*way.split()).do("wait 3")
    spots = sitting.machine.video.all_spots()
    assert spots and set(sitting.routes()) == set(spots)
    columns = sitting.machine.video.columns
    assert [s for s in spots if 14 * s.height < 25 or 14 * s.width < columns] == []
    assert not any(a.touches(*b.area) for a, b in combinations(sitting.machine.video.spots, 2))
    assert any(not row.strip() for row in sitting.rows), "a terminal of 24 rows needs one to spare"


@pytest.mark.parametrize("how", ["click", "pad"])
@pytest.mark.parametrize(("answer", "kept"), [("N", True), ("Y", False)])
def test_the_question_by_pointing(disk, how, answer, kept):
    sitting = Sitting(launcher, disk=disk)
    getattr(sitting, how)("R")
    assert {spot.name for spot in sitting.spots} == {"N", "Y"}
    getattr(sitting, how)(answer)
    assert disk.exists("DOMINOES.TMP") == kept and "Drop the saved" not in sitting.text


def test_a_pad_starts_on_the_safe_answer(disk):
    Sitting(launcher, disk=disk).pad("R").do("pad A")
    assert disk.exists("DOMINOES.TMP")


def test_a_click_on_nothing_starts_nothing_and_the_keys_choice_makes_way():
    sitting = Sitting(launcher).do("key Right")
    by_keys = sitting.text
    assert "►" not in sitting.do("click 2 40", "click 12 40", "click 25 40").text
    assert sitting.do("key x").text == by_keys and "► C" in by_keys


def test_the_pads_back_button_quits_but_a_spare_f7_does_not():
    sitting = Sitting(launcher).do("key F7 s F7")
    assert "SETTINGS" in sitting.text
    assert "Tommy's Dominoes" in sitting.do("pad Back").text
    assert not sitting.do("pad Back").program.running


def test_a_letter_counts_by_its_place_on_a_russian_keyboard():
    sitting = Sitting(launcher)
    sitting.controls.do(Key("в", place="D"))
    sitting.do("until WHICH GAME")


def test_a_held_enter_starts_nothing():
    assert "Tommy's Dominoes" in Sitting(launcher).do("hold Enter", "wait 1").text
