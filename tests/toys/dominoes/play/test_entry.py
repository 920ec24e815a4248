"""Making a play with the fewest keys, in the real program."""

import random

import pytest

from retrotoys.pc import Key
from retrotoys.toys.dominoes.play.entry import KeysSoFar, Made, WrongKey, press
from retrotoys.toys.dominoes.rules.options import HAND_SIZES
from tests.toys.dominoes.playing import (
    BUZZ,
    FIVES,
    events,
    my_bones,
    play,
    prompt,
    resumed,
    staged_hand,
    table_rows,
)
from tests.toys.dominoes.positions import bones, choices

MANUALS_TABLE = [
    *("6-4", "6-3 1L", "4-4 1R", "4-0 1R", "0-1 1R", "1-1 1R"),
    *("4-5 2R", "4-2 2L", "2-0 2L", "5-6 2R", "6-6 2R"),
]
EXAMPLES = [
    (["6-1", "1-0 1R", "0-5 1R", "5-4 1R"], ["H 6-1 1-0 0-5 5-4"], 10),
    (["5-5"], ["H 5-5", "V 5-5"], 10),
    (["4-5", "5-5 1R"], ["H 4-5 5-5", "V 5-5"], 14),
    (["4-5", "5-5 1R", "5-1 1R"], ["H 4-5 5-5 5-1", "V 5-5"], 5),
    (["4-5", "5-5 1R", "5-1 2R"], ["H 4-5 5-5", "V 5-5 5-1"], 5),
    (
        MANUALS_TABLE,
        ["H 3-6 6-4 4-4 4-0 0-1 1-1", "V 0-2 2-4 4-4 4-5 5-6 6-6", "V 1-1", "H 6-6"],
        17,
    ),
]
USELESS = bones("00 10 11 20 21 22 30 31 32")


def keys_for(view, move):
    places = view.table.plays([move.bone])
    return f"{move.bone.a}{move.bone.b}{'ABCEFGHI'[places.index(move)]}"


@pytest.mark.parametrize(("moves", "rows", "ends"), EXAMPLES)
def test_a_worked_example_is_laid_by_keys(moves, rows, ends):
    hand = staged_hand(moves[:-1], moves[-1][0:3:2])
    position = hand.dealt(hand.leader)
    for move in map(play, moves):
        view, entry = position.view(), KeysSoFar()
        keys = iter(typed := keys_for(view, move))
        while not isinstance(entry, Made):
            entry = press(view, entry, Key(next(keys)))
        position = position.after(entry.move)
    sitting = resumed(hand).do(f"type {typed}")
    assert (table_rows(sitting), position.table.ends_sum()) == (rows, ends)
    assert f"ENDS: {ends} " in sitting.text
    assert events(sitting, "play")[0]["points"] == (0 if ends % 5 else ends)


def at_four_five(holding, **options):
    return resumed(staged_hand(["4-5"], holding, FIVES._replace(**options), rest=USELESS))


def plays(sitting):
    return [tuple(event["bone"]) for event in events(sitting, "play") if event["player"] == "you"]


@pytest.mark.parametrize(
    ("keys", "bone"),
    [("4", (4, 6)), ("3", (5, 3)), ("65", (5, 6)), ("5 6", (5, 6)), ("5-,6", (5, 6))],
)
def test_a_play_is_made_as_soon_as_the_keys_name_one_bone(keys, bone):
    sitting = at_four_five("64 65 53")
    for key in keys:
        assert plays(sitting) == []
        sitting.do(f"type {key}")
    assert plays(sitting) == [bone]


def holding_three_fours():
    """Of the 6-4, 5-4 and 4-1, only the 6-4 fits. No other bone has a 5 or a 6."""
    return resumed(staged_hand(["6-6"], "64 54 41", rest=USELESS))


@pytest.mark.parametrize("keys", ["4 5", "5 4", "5-4"])
def test_a_bone_that_fits_nowhere_says_so_and_its_second_digit_begins_nothing(keys):
    sitting = holding_three_fours().do(f"type {keys}")
    assert f"THE {keys[0]}-{keys[2]} FITS NOWHERE" in sitting.text
    assert "AND WHAT" not in sitting.text and plays(sitting) == []
    assert plays(sitting.do("type 46a")) == [(6, 4)]


def test_enter_after_a_digit_plays_the_only_bone_with_it_that_fits():
    sitting = holding_three_fours().do("key 4")
    assert "4 AND WHAT (6, ENTER=6-4, ESC=CANCEL)?" in sitting.text
    assert plays(sitting.do("key Enter a")) == [(6, 4)]
    sitting = at_four_five("64 65").do("key 6 Enter")
    assert "MORE THAN ONE 6 FITS" in sitting.text and plays(sitting) == []


def test_the_second_digit_of_a_bone_that_you_lack_plays_nothing():
    sitting = resumed(staged_hand(["4-5"], "43", rest=USELESS)).do("key 6")
    assert "6 AND WHAT (NONE FITS, ESC=CANCEL)?" in sitting.text
    assert "YOU HAVE NO 6-4" in sitting.do("key 4").text and plays(sitting) == []


def test_a_bone_whose_first_digit_is_not_the_habit_keeps_its_second():
    rest = bones("00 10 11 20 43 21 22 30 31 32")
    sitting = resumed(staged_hand(["4-5"], "65 64 33", rest=rest)).do("key" + " Up" * 9)
    assert "YOU HAVE NO 0-6" in sitting.do("key 5", "wait 1", "key 0 6").text


def type_bone(view, entry, digits, both_digits):
    for digit in digits:
        try:
            entry = press(view, entry, Key(str(digit)), both_digits=both_digits)
        except WrongKey as wrong:
            entry = wrong.entry
        if isinstance(entry, Made):
            break
    return entry


def test_no_bone_but_the_one_typed_is_ever_played():
    chance, turns = random.Random(1987), 0
    while turns < 2000:
        options = FIVES._replace(bones=chance.choice(HAND_SIZES), spinners=chance.randrange(8))
        for position in choices(options, chance.randrange(10**6)):
            view, entry, both_digits = position.view(), KeysSoFar(), chance.random() < 0.2
            for bone in chance.sample(view.bones, len(view.bones)):
                entry = type_bone(view, entry, chance.sample(bone, 2), both_digits)
                if view.table.plays([bone]):
                    break
                assert entry == KeysSoFar()
            if not isinstance(entry, Made):  # Another bone, typed at the letters, changes nothing.
                entry = type_bone(view, entry, chance.choice(view.bones), both_digits)
                entry = press(view, entry, Key("Enter"))
            assert entry.move.bone.upright() == bone
            turns += 1


def test_esc_drops_a_partial_entry():
    assert plays(at_four_five("64 65 53").do("key 6 Esc 3")) == [(5, 3)]


def test_the_top_rows_digit_wins_on_azerty():
    sitting = at_four_five("64 53")
    sitting.program.press(Key("-", digit=6))
    assert plays(sitting) == [(4, 6)]


@pytest.mark.parametrize(
    ("keys", "laid"),
    [
        ("6 Enter", "H 6-4 4-4"),
        ("6 4 b", "V 6-4 4-4"),
        ("6 C", "V 6-4 4-0"),
        ("4 6 e", "3-4 4-6"),
    ],
)
def test_ends_are_lettered_in_reading_order_without_d(keys, laid):
    moves = ["4-4", "4-1 1R", "1-1 1R", "1-2 1R", "1-3 3R", "3-4 3R", "1-0 3L", "0-4 3L", "4-2 2R"]
    sitting = resumed(staged_hand([*moves, "2-2 2R"], "64 45")).do(f"key {keys}")
    assert any(laid in line for line in table_rows(sitting))


@pytest.mark.parametrize(
    ("keys", "reason"),
    [
        ("7", "STOP AT 6"),
        ("0 Enter", "NO 0 OF YOURS FITS"),
        ("6 1", "YOU HAVE NO 6-1"),
        ("x", "A BONE'S NUMBERS"),
        ("Enter", "A BONE'S NUMBERS"),
        ("d", "STRICT DRAW"),
    ],
)
def test_a_wrong_key_buzzes_says_why_and_changes_nothing(keys, reason):
    sitting = at_four_five("64 65 53", strict=True).do("wait 1")
    before = table_rows(sitting), my_bones(sitting), dict(sitting.disk.files)
    sitting.do(f"key {keys}")
    assert reason in sitting.text and sitting.row(18).rstrip().endswith("?")
    assert sitting.tones(since=sitting.machine.now) == [BUZZ]
    assert (table_rows(sitting), my_bones(sitting), sitting.disk.files) == before
    assert plays(sitting.do("key 3")) == [(5, 3)]


def test_each_d_draws_one_bone_and_you_must_still_play():
    sitting = at_four_five("64").do("key d", "wait 5", "key D", "wait 5")
    assert [event["event"] for event in sitting.events] == ["draw", "draw"]
    assert len(my_bones(sitting)) == 9 and "YOU'RE UP" in sitting.row(4)


@pytest.mark.parametrize(("strict", "made"), [(True, [(4, 6)]), (False, [])])
def test_only_under_strict_draw_is_a_sole_play_made_for_you(strict, made):
    assert plays(at_four_five("64", strict=strict).do("wait 1.5")) == made


def test_with_no_play_the_program_draws_for_you():
    sitting = at_four_five("")
    prompt(sitting)
    *useless, last = [event["bone"] for event in events(sitting, "draw")]
    assert {4, 5} & set(last) and not any({4, 5} & set(bone) for bone in useless)


def test_keys_typed_before_the_prompt_make_no_play():
    sitting = at_four_five("64 65 53 52").do("key 4", "type 3526ad")
    prompt(sitting)
    assert plays(sitting) == [(4, 6)]
    assert all(event["player"] == "computer" for event in events(sitting, "draw"))


@pytest.mark.parametrize(("pause", "swallowed"), [(1.4, True), (1.6, False)])
def test_the_other_digit_typed_from_habit_is_swallowed(pause, swallowed):
    rest = bones("00 10 11 20 43 21 22 30 31 32")
    sitting = resumed(staged_hand(["4-5"], "65 64 33", rest=rest)).do("key" + " Up" * 9)
    sitting.do("key 5", f"wait {pause}")
    assert "YOUR BONE" in sitting.row(18)
    before = sitting.rows[15:18]
    assert (sitting.do("key 6").rows[15:18] == before) == swallowed
