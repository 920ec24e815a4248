"""The copy of the browser's storage that a toy works on."""

import pytest

from retrotoys.host.web.disk import BrowserDisk

STORED = {"GAME.SCR": b"history", "GAME.TMP": b"hand", "OTHER.TMP": b"other"}
THEIRS = STORED | {"GAME.TMP": b"theirs"}


@pytest.fixture
def disk():
    disk = BrowserDisk()
    disk.follow(STORED)
    return disk


def test_the_changes_say_what_the_storage_must_still_hold(disk):
    assert disk.changes() == [] and disk.stems_in_use() == []
    disk.write("game.scr", b"longer")
    disk.rename("GAME.TMP", "GAME.TMP.BAD1")
    assert disk.changes() == [
        ("GAME.SCR", b"history", b"longer"),
        ("GAME.TMP", b"hand", None),
        ("GAME.TMP.BAD1", None, b"hand"),
    ]
    assert disk.stems_in_use() == ["GAME"]
    disk.note_stored()
    assert disk.changes() == []


def test_another_tabs_save_replaces_that_games_files_as_a_set(disk):
    disk.write("GAME.SCR", b"never shown")
    disk.write("OTHER.TMP", b"mine")
    assert disk.follow(THEIRS) == {}
    assert disk.files == THEIRS | {"OTHER.TMP": b"mine"} and disk.contested == "GAME"


def test_a_game_that_is_not_in_use_here_follows_quietly(disk):
    disk.claim("other")
    assert disk.follow(THEIRS) == {}
    assert disk.files == THEIRS and not disk.contested


def test_what_a_cleared_storage_has_lost_is_stored_again(disk):
    assert disk.follow({"OTHER.TMP": b"other"}) == {}
    assert disk.changes() == [("GAME.SCR", None, b"history"), ("GAME.TMP", None, b"hand")]


def test_a_move_that_was_shown_but_not_stored_is_handed_back_when_it_is_replaced(disk):
    disk.write("GAME.TMP", b"shown")
    disk.note_shown()
    assert disk.follow(THEIRS) == {"GAME.SCR": b"history", "GAME.TMP": b"shown"}


def test_after_a_cut_nothing_is_taken_to_be_stored(disk):
    disk.note_cut_off()
    assert disk.follow({"OTHER.TMP": b"begun afresh"}) == {"OTHER.TMP": b"other"}


def test_a_save_whose_answer_was_lost_is_not_taken_for_another_tabs(disk):
    disk.write("GAME.TMP", b"next")
    disk.note_cut_off()
    assert disk.follow(STORED | {"GAME.TMP": b"next"}) == {}
    assert disk.changes() == [] and not disk.contested


def test_unstored_changes_last_over_a_reload(disk):
    disk.write("GAME.SCR", b"longer")
    disk.delete("GAME.TMP")
    reloaded = BrowserDisk()
    for file in disk.state():
        reloaded.recall(*file)
    assert reloaded.follow(STORED) == {}
    assert reloaded.changes() == [("GAME.SCR", b"history", b"longer"), ("GAME.TMP", b"hand", None)]
