"""The startup show, and the questions before a match."""

import pytest

from tests.toys.dominoes.playing import BUZZ, dominoes, events, is_your_move, prompt

DEFAULTS = {
    "event": "match",
    "game": "plain",
    "bones": 11,
    "scoring": "sigma",
    "spinners": 7,
    "strict": False,
    "target": 100,
    "mode": "normal",
    "stake": 0,
}


def test_the_show_lasts_six_seconds_with_a_tune_and_leads_into_the_first_question():
    sitting, pictures = dominoes(show=True), set()
    for _ in range(11):
        pictures.add(bytes(sitting.do("wait 0.5").machine.video.cells))
    assert len(pictures) == 11 and len({hertz for hertz, _ in sitting.tones()}) > 6
    assert sitting.do("until WHICH GAME").machine.now == 6_000_000


def test_the_shows_tune_reaches_its_last_note_before_the_first_question_beeps():
    sitting = dominoes(show=True)
    sitting.machine.speaker.recording = True
    *tune, beep = sitting.do("wait 7").tones()
    assert len(tune) == 6 + 5 + 5 + 4 + 6 + 4  # the notes of its six phrases
    assert beep == (1999, 50) and sitting.machine.speaker.cuts == 0


def test_a_key_cuts_the_show_short_and_answers_nothing():
    sitting = dominoes("wait 1", "key 5", show=True)
    assert "WHICH GAME" in prompt(sitting) and sitting.machine.now == 1_000_000
    assert sitting.tones(since=1_000_000) == [(1999, 50)]  # the timer's nearest to 2000 Hz


def test_f1_during_the_show_also_mutes():
    assert "F1=SOUND" in dominoes("wait 1", "key F1", show=True).row(24)


@pytest.mark.parametrize(
    ("keys", "changed"),
    [
        ("Enter " * 8, {}),
        ("5" + " Enter" * 7, {"game": "fives", "target": 250}),
        ("3" + " Enter" * 7, {"game": "threes", "target": 90}),
        ("p 9 d 0 n Enter n n", {"bones": 9, "scoring": "delta", "spinners": 0}),
        ("p 1 s 7 y 6 1 Enter n 0", {"strict": True, "target": 61, "stake": 100}),
        ("5 7 Esc Esc P 1 S 7 N 9 Backspace Enter M", {"mode": "memory"}),
    ],
)
def test_answers_and_defaults(keys, changed):
    assert events(dominoes(f"key {keys}"), "match") == [DEFAULTS | changed]


@pytest.mark.parametrize(
    ("right", "wrong", "told"),
    [
        ("F10", "x", "P, 5 OR 3"),
        ("p", "8", "7, 9, OR 1"),
        ("p 7 s", "8", "0 TO 7"),
        ("p 7 s 7 n", "5 9 Enter", "60-300"),
        ("p 7 s 7 n", "1 0 0 0 Enter", "60-300"),
        ("5 7 s 7 n", "1 0 1 Enter", "100-300, A MULTIPLE OF 5"),
        ("3 7 s 7 n", "1 8 3 Enter", "60-180, A MULTIPLE OF 3"),
        ("p 7 s 7 n Enter n", "y", "1 TO 9"),
    ],
)
def test_a_wrong_answer_buzzes_and_says_what_is_allowed(right, wrong, told):
    sitting = dominoes(f"key {right}", "wait 1")
    asked = prompt(sitting)
    sitting.do(f"key {wrong}")
    assert told in sitting.text and prompt(sitting) == asked
    assert sitting.tones(since=1_000_000) == [BUZZ]


@pytest.mark.parametrize(("game", "target"), [("Enter", 120), ("3", 90)])
def test_the_last_matchs_answers_are_the_defaults(game, target):
    first = dominoes("type 59d2y120", "key Enter F2", "until WIN THE MATCH")
    first.close()
    second = dominoes(f"key {game}" + " Enter" * 7, disk=first.disk)
    same = events(first, "match")[0] | {"target": target}
    assert events(second, "match") == [same | {"game": "threes"} if game == "3" else same]


def test_you_may_refuse_two_deals_a_hand():
    sitting = dominoes("key" + " Enter" * 9)  # the one too many must not answer for the deal
    for left in ("TWO REFUSALS", "ONE REFUSAL"):
        assert left in prompt(sitting)
        sitting.do("key y")
    assert is_your_move(prompt(sitting))


def test_a_deal_that_either_player_threw_in_never_comes_back():
    refusers = set()
    for seed in range(12):
        sitting = dominoes("type p7", "key" + " Enter" * 6, "until REFUSE", "key y", seed=seed)
        prompt(sitting)
        deals = [str(deal["boneyard"]) for deal in events(sitting, "deal")]
        assert len(set(deals)) == len(deals) > 1
        refusers |= {event["player"] for event in events(sitting, "refuse")}
    assert refusers == {"you", "computer"}


@pytest.mark.parametrize(("enters", "keys"), [(3, "01234567"), (7, "N0123456789")])
def test_each_answer_in_a_range_has_a_spot(enters, keys):
    sitting = dominoes("key" + " Enter" * enters)
    assert set(keys) <= {spot.name for spot in sitting.spots}


def test_only_todays_face_explains_the_questions():
    then, today = dominoes(), dominoes(aids=True)
    for advice in ("scores when a hand ends", "The rest go to the boneyard"):
        assert advice in today.text and not then.text.splitlines()[21].strip()
        then.do("key Enter")
        today.do("key Enter")


@pytest.mark.parametrize(("key", "game", "target"), [("P", "plain", 60), ("3", "threes", 120)])
def test_play_now_starts_the_quick_game_of_the_game_just_chosen(key, game, target):
    sitting = dominoes(aids=True).do(f"choose {key}", "choose Q", "until which bone")
    (match,) = events(sitting, "match")
    assert (match["game"], match["target"], match["bones"]) == (game, target, 7)


def test_the_menu_names_the_level_and_changes_it():
    sitting = dominoes("wait 1", "key Tab a")
    assert sitting.spot("F9").label == "Level: normal"
    assert sitting.click("F9").spot("F9").label == "Level: expert"
    assert "Level: expert" in sitting.click("Esc").words
