"""The menu stays open while other copies play on its data folder."""

import tomllib

import pytest

from retrotoys.app.catalogue import GAMES
from retrotoys.host.disk.folder import FolderDisk
from tests.sitting import Sitting
from tests.toys.dominoes.playing import resumed, staged_hand
from tests.toys.dos.at_the_prompt import enter
from tools.drivers.programs import launcher


def save_a_hand(folder):
    for name, data in resumed(staged_hand(["4-5"])).disk.files.items():
        (folder / name).write_bytes(data)


@pytest.mark.parametrize("keys", ["x", "h", "s c", "a", "d F7", "c F7 y"])
def test_it_holds_no_lock_while_it_waits(tmp_path, keys):
    save_a_hand(tmp_path)
    menu = Sitting(launcher, disk=FolderDisk(tmp_path), remembering=True).do(
        f"key {keys}", "wait 10"
    )
    other = FolderDisk(tmp_path)
    for stem in ("", "DOMINOES", "CRIBBAGE", "LAUNCHER", "settings"):
        assert other.claim(stem, 0), f"{stem}:\n{menu.text}"
        other.release(stem)


def test_it_shows_what_is_on_the_disk_now(tmp_path):
    menu = Sitting(launcher, disk=FolderDisk(tmp_path))
    assert "CONTINUE" not in menu.text
    save_a_hand(tmp_path)
    assert "Your match waits" in menu.do("wait 5").text and "CONTINUE" in menu.text
    for file in tmp_path.glob("DOMINOES.*"):
        file.unlink()
    assert "CONTINUE" not in menu.do("wait 5").text


def test_a_hand_that_is_being_played_is_not_dropped(tmp_path):
    save_a_hand(tmp_path)
    menu = enter(Sitting(launcher, disk=FolderDisk(tmp_path)).do("key a"), "del dominoes.tmp")
    game = Sitting(GAMES["dominoes"].load(), disk=FolderDisk(tmp_path)).do("wait 5")
    assert "cannot be dropped: another copy" in menu.do("key y").text
    assert (tmp_path / "DOMINOES.TMP").exists()
    game.close()
    enter(menu.do("key Space"), "del dominoes.tmp").do("key y")
    assert not (tmp_path / "DOMINOES.TMP").exists()


def test_two_launchers_each_keep_the_setting_that_they_change(tmp_path):
    one, other = (Sitting(launcher, disk=FolderDisk(tmp_path)).do("key s") for _ in range(2))
    one.do("key c")
    other.do("key p")
    one.do("key u")
    kept = tomllib.loads((tmp_path / "settings.toml").read_text())
    assert kept == {"crt": True, "phosphor": "amber", "purist": True}
