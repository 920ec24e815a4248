"""Playing by mouse, finger and pad, and on other keyboards."""

import re
from itertools import combinations

import pytest

from retrotoys.pc import Dice, Key
from tests.toys.dominoes.log_referee import LogReferee
from tests.toys.dominoes.play.test_entry import at_four_five, plays
from tests.toys.dominoes.playing import FIVES, dominoes, events, prompt, resumed, said, staged_hand

both_views = pytest.mark.parametrize("view", ["Space", "F3"])


def names(sitting):
    return [spot.name for spot in sitting.spots]


def is_an_answer(spot):
    return re.fullmatch(r"\d-\d|[A-Z]|Enter", spot.name)


def point_through_a_match(sitting, point):
    """It knows only the spots: it tries bones at random, and so also those that do not fit."""
    dice = Dice("pointer")
    while not events(sitting, "match_end"):
        answers = [spot for spot in sitting.spots if is_an_answer(spot)]
        if not answers:
            sitting.do("wait 0.5")
            continue
        assert not any(one.touches(*other.area) for one, other in combinations(sitting.spots, 2))
        if sitting.machine.video.dots is not None:
            assert all(spot.width >= 3 and spot.height >= 2 for spot in answers)
        offered = sorted({spot.name for spot in answers} - {"D", "Y"})
        point(dice.choice([name for name in offered if name.isalpha()] or offered))


@pytest.mark.parametrize("mono", [False, True])
@pytest.mark.parametrize("how", ["click", "pad"])
def test_a_quick_game_is_played_by_spots_alone(how, mono):
    sitting = dominoes(mono=mono, seed=len(how) + mono, aids=True)
    point = getattr(sitting, how)
    point("Q")
    point_through_a_match(sitting, point)
    assert len(LogReferee(quick=True).read(sitting.events).winners) == 1
    sitting.do("until PLAY AGAIN")
    point("Tab", "F7")
    assert not sitting.do("wait 2").program.running


@pytest.mark.parametrize("how", ["click", "pad"])
def test_every_question_is_answered_by_spots_and_the_number_on_a_keypad(how):
    sitting = dominoes()
    answers = "P Esc 3 9 D 4 Y 1 2 9 Backspace 0 Enter N 7"
    getattr(sitting, how)(*answers.split())
    terms = ("threes", 9, "delta", 4, True, 120, "normal", 70)
    assert tuple(events(sitting, "match")[0].values())[1:] == terms


def test_the_keypad_is_not_shown_to_someone_who_types():
    assert "DELETE" not in dominoes("type 57s1n").text


@both_views
def test_a_click_plays_a_bone_that_fits_one_end(view):
    assert plays(at_four_five("64 65 53").do(f"key {view}").click("6-4")) == [(4, 6)]


@both_views
def test_a_bone_that_does_not_fit_says_why_and_plays_no_other(view):
    sitting = at_four_five("64 61").do(f"key {view}").click("6-1")
    assert plays(sitting) == [] and "NO END IS 6 OR 1" in said(sitting).upper()


@both_views
@pytest.mark.parametrize(("second", "laid"), [("B", [(6, 4)]), ("6-4", []), ("6-1", [])])
def test_a_bone_that_fits_several_ends_waits_for_a_click_that_chooses_or_cancels(
    view, second, laid
):
    sitting = resumed(staged_hand(["4-5", "5-5 1R", "5-6 1R"], "64 53 61")).do(f"key {view}")
    assert plays(sitting.click("6-4")) == [] and names(sitting).count("B") == 1
    assert plays(sitting.click(second)) == laid
    assert "B" not in names(sitting)


@both_views
def test_d_draws_and_no_bone_can_be_clicked_before_the_prompt(view):
    sitting = at_four_five("64 65").do(f"key {view}")
    bone = sitting.spot("6-5")
    sitting.click("D")
    assert [event["event"] for event in sitting.events] == ["draw"]
    sitting.click("6-4").do(f"click {bone.row} {bone.column}", "pad A", "wait 9")
    assert plays(sitting)[0] == (4, 6) and (5, 6) not in plays(sitting)


@both_views
def test_the_pad_starts_on_a_bone_that_fits_and_on_a_questions_default(view):
    assert plays(at_four_five("66 53").do(f"key {view}", "pad A")) == [(5, 3)]
    sitting = dominoes("key" + " F3" * (view == "F3") + " Enter" * 9, "wait 5", "pad A")
    assert events(sitting, "lead") and not any(
        e["player"] == "you" for e in events(sitting, "refuse")
    )


def test_a_hand_of_21_is_large_enough_for_a_finger():
    sitting = resumed(staged_hand([])).do("key F3", "type " + "d" * 14)
    bones = [spot for spot in sitting.spots if "-" in spot.name]
    assert len(bones) == 21 and {spot.area[2:] for spot in bones} == {(3, 2)}


def test_the_instructions_turn_and_close_by_clicks():
    sitting = dominoes().click("F5")
    assert "PAGE 2 OF" in sitting.click("PgDn").text
    assert "PAGE 1 OF" in sitting.click("PgUp").text
    assert "WHICH GAME" in sitting.click("Esc").text


def test_a_click_cuts_the_show_short_and_answers_nothing():
    sitting = dominoes("wait 1", "click 15 10", show=True)
    assert "WHICH GAME" in prompt(sitting) and sitting.machine.now == 1_000_000


def test_letters_go_by_their_place_on_a_russian_keyboard():
    sitting = at_four_five("64")
    sitting.program.press(Key("\N{CYRILLIC SMALL LETTER VE}", place="D"))
    sitting.do("key F8").program.press(Key("\N{CYRILLIC SMALL LETTER EN}", place="Y"))
    assert [event["event"] for event in sitting.events] == ["draw", "match_end"]


def test_a_letter_that_is_an_answer_wins_over_its_keys_digit():
    sitting = dominoes("key 5 Esc")
    sitting.program.press(Key("p", digit=9))
    assert sitting.row(6).split()[-2:] == ["PLAIN", "DRAW"] and "HOW MANY BONES" in prompt(sitting)


@pytest.mark.parametrize(
    ("lines", "held"),
    [
        ((), "Enter"),
        (("type 57s1n",), "Enter"),
        (("key" + " Enter" * 8, "until REFUSE"), "Enter"),
        (("key q", "until Your lead", "key F8"), "y"),
    ],
)
def test_a_held_key_answers_no_question(lines, held):
    sitting = dominoes(*lines)
    before = sitting.text, len(sitting.events)
    assert (sitting.do(f"hold {held}").text, len(sitting.events)) == before
    assert sitting.do(f"key {held}").text != before[0]


@pytest.mark.parametrize("held", ["3", "d"])
def test_a_held_key_makes_no_move(held):
    sitting = resumed(staged_hand(["4-5"], "53", FIVES, rest=()))
    assert sitting.do(f"hold {held}").events == [] and sitting.do(f"key {held}").events
