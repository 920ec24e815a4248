"""The copy of the browser's storage that a toy works on."""

import pytest

from retrotoys.host.web.disk import BrowserDisk
from retrotoys.pc import DiskError


@pytest.fixture
def disk():
    disk = BrowserDisk()
    disk.follow({"GAME.SCR": b"history", "GAME.TMP": b"hand", "OTHER.TMP": b"other"})
    return disk


def test_the_changes_say_what_the_storage_must_still_hold(disk):
    assert disk.changes() is None
    disk.write("game.scr", b"longer")
    disk.rename("GAME.TMP", "GAME.TMP.BAD1")
    assert disk.changes() == [
        ("GAME.SCR", b"history", b"longer"),
        ("GAME.TMP", b"hand", None),
        ("GAME.TMP.BAD1", None, b"hand"),
    ]
    disk.note_stored()
    assert disk.changes() is None


def test_another_tabs_save_replaces_that_games_files_as_a_set(disk):
    disk.write("GAME.SCR", b"mine")
    disk.write("OTHER.TMP", b"mine")
    disk.follow({"GAME.SCR": b"history", "GAME.TMP": b"theirs", "OTHER.TMP": b"other"})
    assert disk.files == {"GAME.SCR": b"history", "GAME.TMP": b"theirs", "OTHER.TMP": b"mine"}


def test_a_refusal_lasts_until_the_game_ends(disk):
    disk.claimed_elsewhere = {"GAME"}
    assert not disk.claim("game")
    disk.claimed_elsewhere = set()
    assert not disk.claim("game")
    with pytest.raises(DiskError, match="another tab"):
        disk.delete("GAME.TMP")
    disk.release("game")
    assert disk.claim("game")
    assert disk.claims == {"GAME"}


def test_a_claim_that_loses_a_race_stores_nothing(disk):
    disk.claim("GAME")
    disk.write("GAME.TMP", b"mine")
    disk.lose_claim("GAME")
    assert disk.changes() is None
    with pytest.raises(DiskError, match="another tab"):
        disk.write("GAME.TMP", b"mine")


def test_a_full_storage_is_tried_again_at_each_save_and_no_oftener(disk):
    disk.write("GAME.TMP", b"next")
    disk.trouble = "there is no room left"
    assert disk.changes() is None
    with pytest.raises(DiskError, match="no room"):
        disk.write("GAME.TMP", b"later")
    assert disk.changes() == [("GAME.TMP", b"hand", b"next")]
    assert disk.changes() is None
    disk.note_stored()
    disk.write("GAME.TMP", b"later")
    assert disk.changes() == [("GAME.TMP", b"next", b"later")]
