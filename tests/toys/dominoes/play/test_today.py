"""Today's face: its menu, the New game page, the endings, and what its screens declare."""

import re

import pytest

from retrotoys.pc.disk import MemoryDisk
from retrotoys.toys.dominoes import program
from retrotoys.toys.dominoes.rules.options import QUICK
from tests.sitting import Sitting
from tests.toys.dominoes.play.test_entry import USELESS, plays
from tests.toys.dominoes.playing import dominoes, events, resumed, said, staged_hand

TWO_ENDS = staged_hand(["5-1", "1-4 1R"], "54 66", QUICK, rest=USELESS)
looks = pytest.mark.parametrize("look", [{}, {"text": True}, {"mono": True}], ids=str)


def terms(sitting):
    match = events(sitting, "match")[-1]
    return match["game"], match["spinners"], match["target"]


def test_1987_shows_nothing_of_today_and_the_menu_can_change_the_face():
    sitting = dominoes()
    assert not re.search("QUICK|LESSON|I PLAY|RECONSTRUCTION|TAKES ABOUT", sitting.text)
    sitting = resumed(TWO_ENDS).do("key 5")
    assert re.findall(r"F\d+", sitting.row(24)) == ["F1", "F2", "F5", "F7", "F10"]
    assert " ".join(sitting.row(25).replace("█", "").split()) == "DOMINOES AFTER TOMMY'S TOYS, 1987"
    assert "+" not in sitting.text and "║ 5-4" not in sitting.text
    before = sitting.text
    assert "Which end for the 5-4?" in sitting.do("key Tab a Esc").text
    assert sitting.do("key Tab a Esc").text == before


def test_the_show_the_instructions_and_the_farewell_say_that_it_is_a_reconstruction():
    for lines, show in ((["wait 1"], True), (["key F5 End"], False), (["key F7"], False)):
        assert "A RECONSTRUCTION" in dominoes(*lines, show=show).text


@looks
def test_each_end_has_one_spot_on_the_table_that_says_what_it_scores(look):
    sitting = resumed(TWO_ENDS, aids=True, **look)
    hand = [spot.area for spot in sitting.spots if "-" in spot.key]
    assert sitting.spot("6-6").label == "The 6-6, which does not fit"
    ends = [spot for spot in sitting.click("5-4").spots if spot.key in "AB"]
    assert [end.label for end in ends] == [
        "End A: the 5 of the 5-1",
        "End B: the 4 of the 1-4, scores 10",
    ]
    assert all(end.touches(*sitting.machine.video.panels["table"]) for end in ends)
    assert [spot.area for spot in sitting.spots if "-" in spot.key] == hand
    assert events(sitting.click("B"), "play")[0]["points"] == 10


@pytest.mark.parametrize("look", [{}, {"aids": True}, {"aids": True, "text": True}], ids=str)
def test_a_bone_can_be_dragged_to_either_end(look):
    sitting = resumed(TWO_ENDS, **look)
    left, right, _ = sitting.spot("5-4").drags
    assert (left.then, right.then) == ("A", "B") and left.target[1] < right.target[1]
    assert not sitting.spot("6-6").drags and plays(sitting) == []


def test_the_words_tell_the_whole_position_but_no_hidden_bone():
    words = said(resumed(staged_hand(["4-5"], "64", scores=(75, 60)), aids=True))
    for fact in ("You 75, the computer 60.", "holds 6 bones. ", "has 14 bones. ", "4+5=9", "6-4"):
        assert fact in words


def test_a_new_game_asks_first_and_resigns_only_once_one_is_chosen():
    sitting = resumed(TWO_ENDS, aids=True).click("Tab", "N")
    assert sitting.spot("Y").role == "harmful" and "loss" in said(sitting)
    assert "Your turn" in sitting.click("Y", "Esc").text and not sitting.events
    sitting.click("Tab", "N", "Y", "P")
    assert events(sitting, "match_end")[0]["resigned"] and terms(sitting) == ("plain", 0, 60)
    assert sitting.do("wait 2").machine.video.mode == "320x200"


def test_the_game_and_the_level_are_remembered():
    first = dominoes(remembering=True, aids=True).click("Tab", "N", "X", "3")
    assert terms(first) == ("threes", 1, 120)
    first.do("wait 2", "key F8 y").close()
    again = dominoes("wait 2", disk=first.disk, remembering=True, quick=True, text=True)
    assert "All threes to 120, expert level" in again.text


def test_all_the_questions_are_behind_options():
    sitting = dominoes("wait 2", quick=True).click("Tab", "N", "Y", "O")
    assert "Which game?" in said(sitting)
    sitting.click("3", "9", "D", "4", "Y", "Enter", "P")
    assert terms(sitting) == ("threes", 4, 90)


def test_an_ending_says_who_won_by_how_much_and_plays_again_in_one_click():
    hand = staged_hand([], "55", QUICK, scores=(90, 55))
    sitting = resumed(hand._replace(match=hand.match._replace(quick=True)))
    sitting.do("type 55", "until PLAY AGAIN")
    assert "You win by 45: 100 to 55." in said(sitting) and "5-5" not in sitting.text
    assert "Fives 100 Normal 100 55 Won" in said(sitting.click("Tab", "S"))
    assert terms(sitting.click("Esc", "Again")) == ("fives", 1, 100)


def test_how_to_play_leads_to_the_full_rules_and_has_the_menu():
    sitting = resumed(TWO_ENDS, aids=True).do("key F5")
    assert "boneyard" in said(sitting) and "PAGE 1 OF" in sitting.click("F").text
    assert "Your turn" in sitting.do("key Tab Esc").text


def test_the_launchers_news_changes_no_file():
    async def toy(pc):
        pc.print(program.news(pc), program.is_waiting(pc))

    assert "Try the lesson. False" in Sitting(toy, disk=MemoryDisk()).text
    disk = resumed(staged_hand([], scores=(20, 55))).disk
    before = dict(disk.files)
    assert "waits: 20 to 55. True" in Sitting(toy, disk=disk).text and disk.files == before


def test_the_kiosks_demo_shows_both_tables_and_no_menu():
    sitting = Sitting(program.demo, seed=3).do("until CHAIN", "until COMPUTER")
    assert sitting.machine.video.mode == "320x200" and not sitting.spots
