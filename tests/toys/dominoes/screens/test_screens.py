"""The house style, the worst cases for room, and the table as it would lie."""

import re

import pytest
from hypothesis import given, settings

from retrotoys.resources import resource
from retrotoys.toys.common.pager import paginate
from retrotoys.toys.dominoes.rules.bones import FULL_SET, Bone, in_order
from retrotoys.toys.dominoes.rules.deal import Player
from retrotoys.toys.dominoes.rules.options import Mode
from retrotoys.toys.dominoes.rules.position import Position
from retrotoys.toys.dominoes.rules.table import Chain, End, Table
from retrotoys.toys.dominoes.screens.scene import Marks, Scene, Tag
from retrotoys.toys.dominoes.screens.stage import Stage
from tests.sitting import Sitting
from tests.toys.dominoes.play.test_entry import MANUALS_TABLE
from tests.toys.dominoes.playing import FIVES, dominoes, my_bones, resumed, staged_hand, table_rows
from tests.toys.dominoes.positions import any_options, any_seed, random_hand

both_displays = pytest.mark.parametrize("mono", [False, True])
PRACTICE = FIVES._replace(mode=Mode.PRACTICE)
ALL_28 = "0 0 1 1 2 2 3 3 4 4 5 5 6 6 0 2 4 6 1 3 5 0 3 6 2 5 1 4 0"


def bones_on(rows):
    return [Bone(int(a), int(b)) for a, b in re.findall(r"(\d)-(\d)", "\n".join(rows))]


def shown(position, mono, letters=None, aids=False):
    tags = {end: Tag(letter) for end, letter in (letters or {}).items()}

    async def toy(pc):
        scene = Scene(0, "normal", position=position, marks=Marks(tags=tags))
        Stage(pc, scene).show()

    return Sitting(toy, mono=mono, text=True, aids=aids)


def test_the_house_style_in_colour():
    sitting = resumed(staged_hand(["4-5", "5-1 1R"], scores=(75, 60)))
    expected = {"╔": 0x05, "12:00:00": 0x47, "4-5": 0x1F, "AFTER TOMMY": 0x1F}
    expected |= {"F1=": 0x57, "F2=": 0x47, "F5=": 0x17, "F7=": 0x47, "F10=": 0x17}
    assert {text: sitting.attribute(*sitting.find(text)) for text in expected} == expected
    assert re.search(r"YOU: +75 +BOOKS 1 +XO/", sitting.row(2))
    assert (sitting.machine.video.border, sitting.machine.video.cursor_visible) == (1, False)
    colours = {sitting.do("wait 1").attribute(*sitting.find("DOMINOES")) for _ in range(15)}
    assert colours == set(range(1, 16)) and "12:00:15" in sitting.row(2)


def test_mono_uses_only_attributes_that_were_meant_for_it():
    sitting, used = dominoes("wait 5", "key Space 5 F2", mono=True, show=True), set()
    for second in range(400):
        used |= set(sitting.do("wait 1", "key F3" * (second % 50 == 0)).machine.video.cells[1::2])
    assert used == {0x01, 0x07, 0x09, 0x0F, 0x70, 0x78}


@both_displays
def test_spinners_and_the_last_bone_stand_out(mono):
    sitting = resumed(staged_hand(["4-5", "5-5 1R", "5-1 1R"]), mono=mono)
    assert len({sitting.attribute(*sitting.find(bone)) for bone in ("4-5", "5-5", "5-1")}) == 3


@both_displays
def test_the_longest_chain_fits_beside_seven_spinners_rows(mono):
    numbers = [int(number) for number in ALL_28.split()]
    chain = tuple(map(Bone, numbers, numbers[1:]))
    doublets = tuple(bone for bone in chain if bone.is_doublet)
    table = Table((Chain(False, chain), *(Chain(True, (d,)) for d in doublets)), doublets)
    assert table.bones() == set(FULL_SET)
    position = Position(PRACTICE, ((), ()), (), Player.YOU, (0, 0), table)
    letters = {End(0, False): "A", End(0, True): "B", End(7, True): "C"}
    sitting = shown(position, mono, letters)
    assert bones_on(sitting.rows[6:15]) == [*chain, *doublets]
    assert re.findall("A►0-0|4-0◄B|6-6◄C", sitting.text) == ["A►0-0", "4-0◄B", "6-6◄C"]
    assert not "".join(sitting.rows[15:23]).strip()


@both_displays
def test_a_hand_of_21_shows_whole(mono):
    hand = staged_hand([])
    sitting = resumed(hand, mono=mono).do("type " + "d" * 14)
    assert my_bones(sitting) == list(in_order(hand.deal.hands[0] + hand.deal.boneyard))
    assert len(my_bones(sitting)) == 21


@both_displays
def test_the_computers_hand_of_21_shows_whole_in_practice(mono):
    position = Position(PRACTICE, (FULL_SET[:7], FULL_SET[7:]), (), Player.YOU, (0, 0))
    assert bones_on(shown(position, mono).rows[4:6]) == list(FULL_SET[7:])


@both_displays
def test_practice_with_eight_rows_shows_every_bone(mono):
    moves = ["0-0"]
    for number in range(1, 7):
        moves += [f"{number - 1}-{number} 1R", f"{number}-{number} 1R"]
    hand = staged_hand(moves, options=PRACTICE._replace(bones=11))
    sitting = resumed(hand, mono=mono)
    assert len(table_rows(sitting)) == 8 and "YOUR BONE" in sitting.row(18)
    assert bones_on(sitting.rows[4:6]) == [*hand.position.hands[1], *hand.deal.boneyard]
    assert my_bones(sitting) == list(hand.position.hands[0])


def test_memory_lists_the_unseen_bones_in_order_and_normal_play_hides_them():
    hand = staged_hand([], options=FIVES._replace(mode=Mode.MEMORY))
    unseen = sorted(set(FULL_SET) - set(hand.deal.hands[0]), reverse=True)
    assert bones_on(resumed(hand).rows[4:6]) == unseen
    assert bones_on(resumed(staged_hand([])).rows[4:6]) == []


def test_no_page_of_the_instructions_overflows():
    text = resource("assets/dominoes/instructions.txt").read_text("utf-8")
    assert max(map(len, text.splitlines())) <= 80
    assert len(paginate(text, 80, 20)) == text.count("\f") + 1


@both_displays
def test_the_text_picture_shows_every_half(mono):
    hand = staged_hand(MANUALS_TABLE[:7])
    sitting = resumed(hand, mono=mono, text=True)
    before = table_rows(sitting)
    picture = re.sub(r"[\d+]*\+[\d+=]+", "", " ".join(sitting.do("key F3").rows[2:15]))
    assert sorted(re.findall(r"\d", picture)) == sorted(
        "".join(move[0:3:2] for move in MANUALS_TABLE[:7])
    )
    assert table_rows(sitting.do("key F3")) == before


def test_a_table_too_big_for_the_picture_scrolls():
    def hidden(sitting):
        return [spot.key.upper() for spot in sitting.spots if spot.key.startswith("Pg")]

    sitting = dominoes("type p1s7n", "key Enter p F3 F2", "until MORE", text=True)
    assert hidden(sitting.do("key" + " PgUp" * 9)) == ["PGDN"]
    assert hidden(sitting.do("key" + " PgDn" * 9)) == ["PGUP"]


def test_in_memory_mode_the_deal_does_not_tell_the_computers_bones():
    sitting = dominoes("type 57s7n", "key Enter m", "until ONE FOR YOU")
    for _ in range(7):
        yours = [Bone(*bone) for bone in my_bones(sitting)]
        assert sorted([*yours, *bones_on(sitting.rows[4:6])]) == sorted(FULL_SET)
        sitting.do("wait 0.08")


def test_changing_the_view_and_back_leaves_nothing_behind():
    sitting = resumed(staged_hand(MANUALS_TABLE), level="expert", text=True)
    before = sitting.rows[:22]
    assert "Ends" in sitting.do("key F3").text and "expert level" in sitting.text
    assert sitting.do("key F3").rows[:22] == before


@settings(derandomize=True, deadline=None, max_examples=60)
@given(any_options, any_seed)
def test_the_picture_shows_every_ends_letter_even_when_it_is_out_of_view(options, seed):
    *_, position = random_hand(options._replace(mode=Mode.PRACTICE), seed)
    ends = sorted({play.end for play in position.plays() if play.end})
    letters = dict(zip(ends, "ABCEFGHIJKLMNOPQ", strict=False))
    text = "".join(shown(position, False, letters, aids=True).rows[2:15])
    assert sorted(re.findall("[►↑↓]([A-Q])", text)) == list(letters.values())


def test_at_1986s_pace_the_first_screen_takes_a_quarter_of_a_second():
    sitting = dominoes("wait 0.1", drawing="period")
    assert "YOU:" in sitting.text and "F1=" not in sitting.text
    assert sitting.do("until WHICH GAME").machine.now == pytest.approx(250_000, abs=10)
    assert sitting.machine.video.cells == dominoes().machine.video.cells


def test_a_key_finishes_the_first_screen_and_does_not_answer_it():
    text = dominoes("wait 0.1", "key 5", drawing="period").text
    assert "WHICH GAME" in text and "HOW MANY BONES" not in text


def test_at_1986s_pace_the_pager_paints_a_line_every_25_ms():
    sitting = dominoes("wait 0.3", "key F5", drawing="period")
    for lines in range(1, 21):
        assert sum(sitting.attribute(row, 80) == 0x1E for row in range(2, 22)) == lines
        sitting.do("wait 0.025")
    assert sitting.machine.video.cells == dominoes("key F5").machine.video.cells


@both_displays
def test_there_is_air_round_the_prompt_and_between_chains(mono):
    sitting = resumed(staged_hand(MANUALS_TABLE), mono=mono).do("key F4", "until HINT:")
    assert [row for row in range(8, 19) if not sitting.row(row).strip()] == [8, 10, 12, 14, 17]


def test_a_chains_bones_are_parted_by_black_which_none_of_their_figures_is():
    sitting = resumed(staged_hand(MANUALS_TABLE))
    inks = sitting.machine.video.cells[8 * 160 + 1 : 9 * 160 : 2]
    places = [found.span() for found in re.finditer(r"\d-\d", sitting.row(9))]
    assert len(places) == 6
    for start, end in places:
        assert inks[end] >> 4 == 0 and all(ink >> 4 and ink & 15 for ink in inks[start:end])
