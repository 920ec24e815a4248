"""Several copies on one data folder. What the launcher does beside a game is in its own tests."""

import sys

import pytest

from retrotoys.app.catalogue import GAMES
from retrotoys.host.disk.folder import FolderDisk
from retrotoys.pc import DiskError
from tests.sitting import Sitting
from tests.toys.cribbage.playing import at_the_first_card, finish
from tests.toys.dominoes.playing import dominoes
from tools.drivers.programs import launcher
from tools.stress.sample_folders import files_in

SAVING = {name: game for name, game in GAMES.items() if game.files}
STARTS = {
    f"{game.name} {action.label if action else ''}": (game, action)
    for game in SAVING.values()
    for action in (None, *(action for action in game.actions if action.prominent))
}


def notice(sitting):
    """Its words, wherever the data folder's name has made its lines break."""
    return " ".join(sitting.text.replace("║", " ").split())


def test_both_games_save_at_once_beside_the_launcher(tmp_path):
    menu = Sitting(launcher, disk=FolderDisk(tmp_path))
    bones = dominoes("key 5 F2", "wait 10", disk=FolderDisk(tmp_path))
    cards = finish(at_the_first_card(["Ann"], disk=FolderDisk(tmp_path))).do("until AGAIN")
    menu.do("key s c Esc", "until Your match waits")
    before = files_in(tmp_path)
    assert b"Ann" in before["CRIBBAGE.TOP"] and b"crt = true" in before["settings.toml"]
    bones.do("wait 10")
    assert files_in(tmp_path)["DOMINOES.TMP"] != before["DOMINOES.TMP"]
    assert "NOT SAVED" not in bones.text + cards.text


@pytest.mark.parametrize("show", [False, True])
@pytest.mark.parametrize(("game", "action"), STARTS.values(), ids=STARTS)
def test_a_second_copy_says_so_before_the_first_move(tmp_path, monkeypatch, game, action, show):
    monkeypatch.setattr(FolderDisk.claim, "__defaults__", ("", 0))  # no use waiting for this one
    first = Sitting(game.load(), disk=FolderDisk(tmp_path))
    toy = game.load(start=action and action.run)
    second = Sitting(toy, disk=FolderDisk(tmp_path), show=show).do("until Another copy")
    assert game.title in notice(second) and not second.events
    before = files_in(tmp_path)
    first.close()  # what the second has loaded may be out of date, so it still must not save
    second.do("key Space", "wait 30", "key F2", "wait 30", "key F2", "wait 30").close()
    assert files_in(tmp_path) == before


@pytest.mark.parametrize("game", SAVING.values(), ids=SAVING)
def test_the_notice_is_whole_however_long_the_folders_name_is(tmp_path, monkeypatch, game):
    monkeypatch.setattr(FolderDisk.claim, "__defaults__", ("", 0))
    Sitting(game.load(), disk=FolderDisk(tmp_path))
    for length in (1, 20, 56, 124, 200):
        disk = FolderDisk(tmp_path)
        disk.place = "/" * length
        told = notice(Sitting(game.load(), disk=disk).do("until Another copy"))
        assert game.title in told and "will save nothing" in told and told.count("/") == length


@pytest.mark.skipif(sys.platform == "win32", reason="Windows loads filelock at once")
def test_a_reserved_lock_keeps_others_out_before_and_after_the_first_save(tmp_path, monkeypatch):
    first = FolderDisk(tmp_path)
    first.may_reserve = True
    with monkeypatch.context() as patch:
        patch.delitem(sys.modules, "filelock", raising=False)
        assert first.claim("GAME") and "filelock" not in sys.modules
    assert not FolderDisk(tmp_path).claim("GAME", 0)
    first.write("GAME.DAT", b"1")
    assert not FolderDisk(tmp_path).claim("GAME", 0)
    first.release("GAME")
    assert FolderDisk(tmp_path).claim("GAME", 0)


def test_outside_toys_save_beside_a_game_and_one_at_a_time(tmp_path):
    game = dominoes("key 5", disk=FolderDisk(tmp_path))
    first, second = FolderDisk(tmp_path), FolderDisk(tmp_path)
    first.write("MINE.DAT", b"1")
    assert first.claim() and not second.claim() and second.read("mine.dat") == b"1"
    with pytest.raises(DiskError, match="another copy"):
        second.write("OTHER.DAT", b"2")
    assert "NOT SAVED" not in game.do("key F2", "wait 10").text
