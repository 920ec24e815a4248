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
from tests.toys.dominoes.playing import FIVES, dominoes, events, prompt, resumed, staged_hand
from tests.toys.dominoes.positions import bones

QUICK_TERMS = ("match", "fives", 7, "sigma", 1, True, 100, "normal", 0)
LESSON_KEYS = (
    *("Enter Enter", "Enter 3 1", "Enter Enter 4 2", "Enter 5 4 b", "d", "6 2"),
    *("Enter Enter Enter 3 3", "Enter 1 1", "2 2", "3 2 a"),
)
RULES_TAUGHT = ("ONLY 2, 0 AND 3 COUNT", "THE PIPS LEFT IN THE OTHER HAND", "YOU LOSE THE HAND")


def mode(sitting):
    return sitting.machine.video.mode


def words(sitting):
    return " ".join(sitting.text.split())


@pytest.mark.parametrize(
    "start",
    [
        lambda: dominoes("key q"),
        lambda: Sitting(ABOUT.load({"quick": True}), show=True),
        lambda: Sitting(ABOUT.load(start=ABOUT.actions[0].run), show=True),
    ],
)
def test_a_quick_game_opens_at_once_on_the_real_table(start):
    sitting = start()
    assert tuple(events(sitting, "match")[0].values()) == QUICK_TERMS
    assert mode(sitting.do("until LEAD")) == "320x200"
    assert sitting.machine.now < 6_000_000


@pytest.mark.parametrize("seed", range(4))
def test_in_a_quick_game_nobody_refuses_a_deal(seed):
    sitting = dominoes(quick=True, text=True, seed=seed)
    assert "Y/N" not in prompt(sitting) and len(events(sitting, "deal")) == 1


@pytest.mark.parametrize("key", ["Enter", "Space", "y"])
def test_between_quick_hands_the_count_waits_for_a_key_and_a_new_deal_follows(key):
    sitting = dominoes("key F2", "until THE DOMINO", "key F2", "wait 30", quick=True, seed=3)
    assert "NEXT HAND (ENTER)?" in sitting.text and "PIPS COME TO" in words(sitting)
    assert "MOVE " in sitting.do("click 19 38").text and "NEXT" in sitting.do("key Esc").text
    assert len(events(sitting.do("key 5"), "deal")) == 1
    assert [deal["replay"] for deal in events(sitting.do(f"key {key}"), "deal")] == [False] * 2


@pytest.mark.parametrize("setting", ["mono", "text"])
def test_without_graphics_it_opens_on_the_text_picture(setting):
    sitting = dominoes("until YARD 14", quick=True, **{setting: True})
    assert mode(sitting) == "80x25" and "CHAIN" not in sitting.text


def test_a_saved_match_resumes_first_and_then_the_quick_game_starts():
    sitting = resumed(staged_hand([], "55", scores=(240, 0)), quick=True)
    assert not sitting.events
    sitting.do("type 55", "until ANOTHER MATCH", "key y")
    assert tuple(events(sitting, "match")[0].values()) == QUICK_TERMS


def test_the_same_options_give_another_quick_game_with_no_bet_to_ask():
    sitting = dominoes("until LEAD", "key F8 y", "until ANOTHER MATCH", "key y y", quick=True)
    assert [tuple(event.values()) for event in events(sitting, "match")] == [QUICK_TERMS] * 2


@pytest.mark.parametrize("why", ["the setting", "a resumed quick game"])
def test_with_both_digits_one_never_plays(why):
    hand = staged_hand(["4-5"], "64 53", QUICK, rest=USELESS)
    hand = hand._replace(match=hand.match._replace(quick=why != "the setting"))
    sitting = resumed(hand, both_digits=why == "the setting").do("key 6", "wait 5")
    assert (
        plays(sitting) == [] and "6 AND WHAT" in sitting.text and "(4, ENTER=6-4," in sitting.text
    )
    assert plays(sitting.do("key 4")) == [(4, 6)]


def test_the_setting_reaches_the_game():
    disk = resumed(staged_hand(["4-5"], "64 53", rest=USELESS)).disk
    assert not Sitting(ABOUT.load({"both_digits": True}), disk=disk).do("key 6").events


def test_the_match_point_question_says_how_long_the_match_will_be():
    sitting = dominoes("key" + " Enter" * 5)
    assert "100 TAKES ABOUT 40 HANDS" in sitting.text
    assert "60 TAKES ABOUT 25 HANDS" in sitting.do("type 60").text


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


def test_the_prompts_example_is_a_bone_of_yours_that_plays():
    sitting = at_four_five("66 53")
    assert "TYPE ITS NUMBERS (LIKE 5-3)" in sitting.row(18)
    assert plays(sitting.do("type 5-3")) == [(5, 3)]


@pytest.mark.parametrize(("purist", "marked"), [(False, ["6-4", "5-3"]), (True, [])])
def test_bones_that_fit_are_marked(purist, marked):
    sitting = resumed(staged_hand(["4-5"], "66 64 53", rest=USELESS), purist=purist)
    assert re.findall(r"║ (\d-\d) ║", sitting.row(21)) == marked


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


@pytest.mark.parametrize(
    ("game", "purist", "tags"),
    [
        ("fives", False, ("A=0►", "◄B=10")),
        ("fives", True, ("A►", "◄B ")),
        ("plain", False, ("A►",)),
    ],
)
def test_in_muggins_each_lettered_end_shows_its_score(game, purist, tags):
    hand = staged_hand(["5-1", "1-4 1R"], "54", FIVES._replace(game=Game(game)), rest=USELESS)
    sitting = resumed(hand, purist=purist).do("key 5")  # it leaves 4 and 4, or 5 and 5
    assert all(tag in sitting.row(9) for tag in tags)


def test_my_draws_and_play_stay_readable_while_you_draw():
    rest = bones("00 10 11 20 21 22 30 31 32 33 61 60 50 63 62 64")
    hand = staged_hand([], "44", rest=rest[:6] + rest[6:12] + bones("66 41 55 52") + rest[12:])
    sitting = resumed(hand).do("key 4", "until I DREW")
    said = re.search(r"I DREW \d\. I SET THE \d-\d", sitting.text)[0]
    for _ in range(40):
        assert said in sitting.do("wait 0.25").text


def test_the_last_count_stays_in_view_at_the_next_question():
    sitting = dominoes("type p7s1n60", "key Enter F2", "until ANOTHER MATCH")
    assert f"SCORE {events(sitting, 'hand_end')[-1]['points']}." in sitting.text


def test_a_purist_sees_no_aid_and_its_keys_still_work():
    sitting = dominoes(purist=True)
    assert not re.search("QUICK|LESSON|F[34689]=|I PLAY", sitting.text)
    sitting.do("key F9 q", "until LEAD", "key F3")
    assert "I PLAY EXPERT" in sitting.text and not re.search("F[34689]=", sitting.text)


def take_lesson(sitting):
    told = []
    for keys in LESSON_KEYS:
        sitting.do("wait 8")
        for key in keys.split():
            told.append(words(sitting))
            assert mode(sitting) == "320x200" or not sitting.row(17).strip()  # for a terminal
            sitting.do(f"key {key}", "wait 1.5" * (key == "Enter"))
    sitting.do("until GOING OUT", "key Enter", "until A QUICK GAME NOW")
    return told


@pytest.mark.parametrize("mono", [False, True])
def test_the_lesson_teaches_leaves_no_record_and_leads_into_a_quick_game(mono):
    sitting = dominoes("key l", mono=mono)
    told = take_lesson(sitting)
    for topic in (
        "MUST MATCH",
        "BONEYARD",
        "SPINNER",
        "MULTIPLE OF FIVE",
        "V 4-4 4-5 5-3",
        *RULES_TAUGHT,
    ):
        assert any(topic in screen for screen in told), topic
    assert re.search(r"YOU:? 45 .*ME:? 5 ", words(sitting))  # 10, 10 and 15, and 10 for the 6-6
    assert (sitting.events, sitting.disk.files) == ([], {})
    assert tuple(events(sitting.do("key Enter"), "match")[0].values()) == QUICK_TERMS


def test_the_lesson_refuses_another_move_and_can_be_left():
    sitting = dominoes("until GO ON", "key Enter Enter", "wait 5", "key Enter 3 2", lesson=True)
    assert "NOT THAT. IT WOULD MAKE 6+2=8." in sitting.text and "PLAY THE 3-1" in sitting.text
    assert "WHICH GAME" in prompt(sitting.do("key F1 F8")) and "F1=SOUND" in sitting.text


def test_the_lesson_leaves_a_saved_hand_as_it_was():
    sitting = resumed(staged_hand(["4-5"], "64"), lesson=True)
    before = dict(sitting.disk.files)
    take_lesson(sitting)
    assert sitting.disk.files == before
    assert "BACK TO WHERE WE LEFT OFF" in sitting.do("key y").text and not sitting.events


@pytest.mark.parametrize("start", [{"choices": {"lesson": True}}, {"start": ABOUT.actions[1].run}])
def test_the_lesson_has_a_flag_and_a_button(start):
    assert "LESSON" in Sitting(ABOUT.load(**start), show=True).do("until GO ON").row(1)


def test_the_lesson_names_no_key_that_is_off_its_legend_and_lights_what_it_asks_for():
    assert not re.search(r"\bF\d", " ".join(take_lesson(dominoes("key l"))))
    sitting = dominoes("key l", text=True)
    for keys in (*LESSON_KEYS[:3], "Enter"):
        sitting.do("wait 8", *(f"key {key}" for key in keys.split()))
    assert sitting.attribute(*sitting.find(" 5-4 ")) == 0x30 and "(LIKE 5-4)" in sitting.text
    sitting.click("5-4")
    buttons = {s.key: sitting.attribute(18, s.column) for s in sitting.spots if s.row == 18}
    assert (buttons["A"], buttons["B"]) == (0x1F, 0x2F)
    assert "THE LIT END, B. ENTER WOULD TAKE THE WRONG ONE." in sitting.text


@pytest.mark.parametrize("look", [{}, {"text": True}, {"mono": True}], ids=str)
def test_why_a_hand_ended_and_its_count_stay_until_you_go_on(look):
    sitting = dominoes("key F2", "until THE DOMINO", "key F2", quick=True, seed=3, **look)
    sitting.do("wait 60", "key 5 Up F6", "wait 1", "key Esc")
    points = events(sitting, "hand_end")[0]["points"]
    for said in ("YOU CAN'T PLAY, SO I AM THE DOMINO.", "LOSER'S PIPS", f"I SCORE {points}."):
        assert said in words(sitting)
    assert "THE DOMINO" not in sitting.do("key Enter").text


def test_the_first_screen_and_the_delay_explain_themselves_except_to_a_purist():
    for purist in (False, True):
        text = dominoes("key Up", purist=purist).text
        assert [w in text for w in ("MUGGINS", "PLAY MONEY", "SECONDS A MOVE")] == [not purist] * 3
