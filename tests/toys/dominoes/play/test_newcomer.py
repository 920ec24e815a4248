"""The quick game, the lesson, and what the prompts tell someone who has read nothing."""

import re

import pytest

from retrotoys.pc import Dice
from retrotoys.toys.dominoes.about import ABOUT
from retrotoys.toys.dominoes.computer import simple
from retrotoys.toys.dominoes.rules.deal import Player, new_deal
from retrotoys.toys.dominoes.rules.options import QUICK, Game, Options
from retrotoys.toys.dominoes.rules.position import DRAW, opening
from tests.sitting import Sitting
from tests.toys.dominoes.play.test_entry import USELESS, at_four_five, plays
from tests.toys.dominoes.playing import dominoes, events, resumed, said, staged_hand
from tests.toys.dominoes.positions import bones

QUICK_TERMS = ("match", "fives", 7, "sigma", 1, True, 100, "normal", 0)
LESSON_KEYS = (
    *("Enter Enter", "Enter 3 1", "Enter Enter 4 2", "Enter 5 4 b", "d", "6 2"),
    *("Enter Enter Enter 3 3", "Enter 1 1", "2 2", "3 2 a"),
)
RULES_TAUGHT = ("must match", "boneyard", "spinner", "multiple of five", "Only 2, 0 and 3 count")


def mode(sitting):
    return sitting.machine.video.mode


@pytest.mark.parametrize(
    "start",
    [
        lambda: dominoes("key q"),
        lambda: Sitting(ABOUT.load({"quick": True}), show=True),
    ],
)
def test_a_quick_game_opens_at_once_on_the_real_table(start):
    sitting = start()
    assert tuple(events(sitting, "match")[0].values()) == QUICK_TERMS
    assert mode(sitting.do("until Your")) == "320x200"
    assert sitting.machine.now < 6_000_000


@pytest.mark.parametrize("seed", range(4))
def test_in_a_quick_game_nobody_refuses_a_deal(seed):
    sitting = dominoes(quick=True, text=True, seed=seed)
    assert "refuse" not in sitting.do("until Your").text and len(events(sitting, "deal")) == 1


@pytest.mark.parametrize("key", ["Enter", "Space", "y"])
def test_between_quick_hands_the_count_waits_for_a_key_and_a_new_deal_follows(key):
    sitting = dominoes("key F2", "until pips.", "key F2", "wait 30", quick=True, seed=3)
    assert "NEXT HAND" in sitting.text and "for 9 pips" in said(sitting)
    assert "Move " in sitting.click("F6").text and "NEXT" in sitting.do("key Esc").text
    assert len(events(sitting.do("key 5"), "deal")) == 1
    assert [deal["replay"] for deal in events(sitting.do(f"key {key}"), "deal")] == [False] * 2


@pytest.mark.parametrize("setting", ["mono", "text"])
def test_without_graphics_it_opens_on_the_text_picture(setting):
    sitting = dominoes("until Boneyard 14", quick=True, **{setting: True})
    assert mode(sitting) == "80x25" and "CHAIN" not in sitting.text


def test_a_saved_match_resumes_first_and_then_the_quick_game_starts():
    sitting = resumed(staged_hand([], "55", scores=(240, 0)), quick=True)
    assert not sitting.events
    sitting.do("type 55", "until PLAY AGAIN", "key y")
    assert tuple(events(sitting, "match")[0].values()) == QUICK_TERMS


def test_the_same_options_give_another_quick_game_with_no_bet_to_ask():
    sitting = dominoes("wait 3", "key F8 y", "until PLAY AGAIN", "key y y", quick=True)
    assert [tuple(event.values()) for event in events(sitting, "match")] == [QUICK_TERMS] * 2


@pytest.mark.parametrize("why", ["the setting", "a resumed quick game"])
def test_with_both_digits_one_never_plays(why):
    hand = staged_hand(["4-5"], "64 53", QUICK, rest=USELESS)
    hand = hand._replace(match=hand.match._replace(quick=why != "the setting"))
    sitting = resumed(hand, both_digits=why == "the setting").do("key 6", "wait 5")
    assert plays(sitting) == [] and "6 AND WHAT" in sitting.text.upper()
    assert plays(sitting.do("key 4")) == [(4, 6)]


def test_the_setting_reaches_the_game():
    disk = resumed(staged_hand(["4-5"], "64 53", rest=USELESS)).disk
    assert not Sitting(ABOUT.load({"both_digits": True}), disk=disk).do("key 6").events


def test_the_match_point_question_says_how_long_the_match_will_be():
    sitting = dominoes("key" + " Enter" * 5, aids=True)
    assert "100 takes about 40 hands" in sitting.text
    assert "60 takes about 25 hands" in sitting.do("type 60").text


@pytest.mark.parametrize("options", [QUICK, Options(Game.THREES, 9, spinners=0, target=180)])
def test_that_figure_is_roughly_right(options):
    hands, matches = 0, 12
    for match in range(matches):
        scores = (0, 0)
        while max(scores) < options.target:
            deal = new_deal(options.bones, Dice("length", match, hands := hands + 1))
            position = opening(options, deal, Player(hands % 2), scores)
            while not position.is_over:
                position = position.after(
                    simple.normal(position.view()) if position.plays() else DRAW
                )
            scores = position.scores
    assert abs(options.likely_hands() - hands / matches) < 1


@pytest.mark.parametrize(
    ("keys", "laid"),
    [
        ("Enter", []),
        ("Right Enter", [(4, 6)]),
        ("Left Enter", [(5, 3)]),
        ("Right Right Right Enter", [(4, 6)]),
        ("Right Esc Enter", []),
        ("F4 Enter", []),
        ("Right 7 Enter", []),
    ],
)
def test_enter_plays_only_a_bone_picked_by_left_or_right(keys, laid):
    sitting = at_four_five("66 64 53")
    for key in keys.split():
        sitting.do(f"key {key}", "wait 1")
    assert plays(sitting) == laid


def test_my_draws_and_play_stay_readable_while_you_draw():
    rest = bones("00 10 11 20 21 22 30 31 32 33 61 60 50 63 62 64")
    hand = staged_hand([], "44", rest=rest[:6] + rest[6:12] + bones("66 41 55 52") + rest[12:])
    sitting = resumed(hand).do("key 4", "until I DREW")
    told = re.search(r"I DREW \d\. I SET THE \d-\d", sitting.text)[0]
    for _ in range(40):
        assert told in sitting.do("wait 0.25").text


def test_the_last_count_stays_in_view_at_the_next_question():
    sitting = dominoes("type p7s1n60", "key Enter F2", "until ANOTHER MATCH")
    assert f"SCORE {events(sitting, 'hand_end')[-1]['points']}." in sitting.text


def test_a_purist_has_1987s_face_even_in_a_quick_game():
    assert "CHAIN" in dominoes("key q", "until YOU'RE UP", purist=True).text


def take_lesson(sitting):
    told = []
    for keys in LESSON_KEYS:
        sitting.do("wait 8")
        for key in keys.split():
            told.append(said(sitting))
            assert mode(sitting) == "320x200" or not sitting.row(18).strip()  # for a terminal
            sitting.do(f"key {key}", "wait 1.5" * (key == "Enter"))
    sitting.do("until Going out", "key Enter", "until That is all")
    return told


@pytest.mark.parametrize("mono", [False, True])
def test_the_lesson_teaches_leaves_no_record_and_leads_into_a_game(mono):
    sitting = dominoes("key l", mono=mono)
    told = take_lesson(sitting)
    for topic in RULES_TAUGHT:
        assert any(topic in screen for screen in told), topic
    assert "You 45, the computer 5." in said(sitting)  # 10, 10 and 15, and 10 for the 6-6
    assert (sitting.events, sitting.disk.files) == ([], {})
    if mono:
        assert events(sitting.click("T"), "deal")[0]["number"] == 870101  # That is today's deal.
    else:
        assert tuple(events(sitting.do("key Enter"), "match")[0].values()) == QUICK_TERMS


def test_the_lesson_refuses_another_move_says_if_it_is_good_and_can_be_left():
    sitting = dominoes("key l", "until NEXT", "key Enter Enter", "wait 5", "key Enter 3 2")
    assert "good move too, but this lesson needs the 3-1" in said(sitting)
    sitting.do("key 3 1", "wait 8", "key Enter Enter 2 2")
    assert "good move" in said(sitting)  # The 2-2 leaves 6+2+2, which also scores 10.
    assert "That would make 6+3=9. Try the 4-2." in said(sitting.do("key 3 2"))
    assert "Which game?" in sitting.do("key F8").text


def test_someone_who_has_finished_the_lesson_is_not_offered_it_again():
    sitting = dominoes(aids=True, remembering=True).click("L")
    take_lesson(sitting)
    assert "LESSON" not in sitting.click("N").text and "Which game?" in sitting.text


def test_the_lesson_leaves_a_saved_hand_as_it_was():
    sitting = resumed(staged_hand(["4-5"], "64"), lesson=True)
    before = dict(sitting.disk.files)
    take_lesson(sitting)
    assert sitting.disk.files == before
    assert "Back where you left off" in sitting.do("key y").text and not sitting.events


def test_the_lesson_has_a_flag():
    assert "Lesson" in Sitting(ABOUT.load({"lesson": True}), show=True).do("until NEXT").row(1)


@pytest.mark.parametrize("look", [{}, {"text": True}, {"mono": True}], ids=str)
def test_why_a_hand_ended_and_its_count_stay_until_you_go_on(look):
    sitting = dominoes("key F2", "until pips.", "key F2", quick=True, seed=3, **look)
    sitting.do("wait 60", "key 5 Up F6", "wait 1", "key Esc")
    points = events(sitting, "hand_end")[0]["points"]
    assert "You are stuck" in sitting.text and f"The computer gets {points} for" in sitting.text
    assert "stuck" not in sitting.do("key Enter").text
