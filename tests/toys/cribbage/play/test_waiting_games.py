"""Which game on the shelf is resumed or dropped, and how the list describes each."""

from tests.toys.cribbage.playing import at_the_first_card, cribbage, quick_game, table_rows, words
from tools.stress.sample_folders import SAMPLES, disk_with, files_in


def the_list(disk):
    return cribbage("key w", show=True, disk=disk)


def test_the_chosen_game_is_the_one_that_is_dropped():
    disk = None
    for deal in "123":
        disk = quick_game(deal=deal, disk=disk).disk
    sitting = the_list(disk).do("key Down d y")
    assert [row[1] for row in table_rows(sitting)] == ["3", "1"]


def test_the_list_counts_the_players_that_it_does_not_name():
    assert "Ann and 2 more" in words(the_list(at_the_first_card(["Ann", "Bo", "Cy"]).disk))


def test_a_daily_game_from_release_1_1_0_is_dated_by_its_deal():
    # The sample's daily game is deal 870101.
    assert "1987-01-01 daily" in words(the_list(disk_with(files_in(SAMPLES / "2"))))


def test_a_pointer_is_asked_which_game_to_drop():
    disk = quick_game(deal="2", disk=quick_game(deal="1").disk).disk
    sitting = the_list(disk).click("D", "Row 2")
    assert "deal 1" in words(sitting)
    assert [row[1] for row in table_rows(sitting.click("Y"))] == ["2"]


def test_giving_up_a_game_that_was_dropped_meanwhile_spares_the_others():
    disk = quick_game(deal="1").do("key a").disk
    sitting = quick_game(deal="2", disk=disk).do("type abcdefghijklmnop", "key Tab w d y Esc F8 y")
    notes = {row[1]: row[-1] for row in table_rows(sitting.do("key w"))}
    assert notes == {"1": "", "2": "given up"}
