"""Which game on the shelf is resumed or dropped, and how the list describes each."""

import re

from tests.toys.cribbage.playing import at_the_first_card, cribbage, quick_game, words
from tools.stress.sample_folders import SAMPLES, disk_with, files_in


def the_list(disk):
    return cribbage("key w", show=True, disk=disk)


def test_the_chosen_game_is_the_one_that_is_dropped():
    disk = None
    for deal in "123":
        disk = quick_game(deal=deal, disk=disk).disk
    sitting = the_list(disk).do("key Down d y")
    assert re.findall(r"DEAL (\d)", sitting.text) == ["3", "1"]


def test_the_list_counts_the_players_that_it_does_not_name():
    assert "Ann AND 2 MORE" in words(the_list(at_the_first_card(["Ann", "Bo", "Cy"]).disk))


def test_a_daily_game_from_release_1_1_0_is_dated_by_its_deal():
    # The sample's daily game is deal 870101.
    assert "DAILY 1987-01-01" in words(the_list(disk_with(files_in(SAMPLES / "2"))))
