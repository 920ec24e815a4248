"""REN, the dates of saves, and all else that must know a renamed hand."""

import io
import os
import zipfile
from datetime import datetime

import pytest

from retrotoys.app import saves_zip
from retrotoys.host.disk import holds
from retrotoys.host.disk.folder import FolderDisk
from retrotoys.host.web.disk import BrowserDisk
from retrotoys.pc.disk import MemoryDisk
from retrotoys.toys.dominoes.about import ABOUT
from retrotoys.toys.launcher.visitors_disk import VisitorsDisk
from tests.sitting import command
from tests.toys.dominoes.playing import resumed, staged_hand
from tests.toys.dos.at_the_prompt import enter, printed, rows, switched_on

TAKEN = ["Duplicate file name or File not found"]


def with_a_hand(disk):
    for name, data in resumed(staged_hand(["4-5"])).disk.files.items():
        disk.write(name, data)
    return disk


def listed(disk):
    """The names in DIR, on a PC that has just been switched on."""
    return {".".join(row[:12].split()) for row in printed("dir", switched_on(disk=disk))[4:-1]}


def contents(disk):
    return {name: disk.read(name) for name in disk.names() if not name.startswith(".")}


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Keep.me", "KEEP.ME"),
        ("*.old", "DOMINOES.OLD"),
        ("a:afternoons.hand", "AFTERNOO.HAN"),
        ("notes.txt", "NOTES.TXT"),
        ("y", "Y"),
        ("nul", "NUL"),
    ],
)
def test_a_hand_that_is_renamed_and_renamed_back_is_the_same_hand(tmp_path, typed, name):
    disk = with_a_hand(FolderDisk(tmp_path))
    disk.write("NOTES.TXT", b"the owner's")
    before, names, sitting = contents(disk), listed(disk), switched_on(disk=disk)
    assert printed(f"ren dominoes.tmp {typed}", sitting) == []
    assert listed(disk) == names - {"DOMINOES.TMP"} | {name}
    assert rows(enter(sitting, "dir").press("Y"))[-1] == "A>Y"
    assert printed(f"RENAME {name} DOMINOES.TMP", switched_on(disk=disk)) == []
    assert contents(disk) == before


def test_it_resumes_at_the_same_move_after_a_look_at_the_menu():
    def after(*lines):
        sitting = enter(switched_on(disk=with_a_hand(MemoryDisk())), *lines, "dominoes")
        return sitting.wait(30).text, sitting.events

    assert after("ren *.tmp x", "menu", "a", "ren x dominoes.tmp") == after()


@pytest.mark.parametrize(
    "name",
    [
        "dominoes.tmp",
        "dominoes.scr",
        "dominoes.cfg",
        "cribbage.tmp",
        "cribbage.ins",
        "menu.exe",
        "settings.toml",
        "window.pos",
        "../x",
        "..\\x",
        "a/b",
        "a.b.c",
        "..",
        "é",
    ],
)
def test_a_name_that_is_ours_or_no_name_is_refused(name):
    before = contents(disk := with_a_hand(MemoryDisk()))
    assert printed(f"ren dominoes.tmp {name}", switched_on(disk=disk)) == TAKEN
    assert contents(disk) == before


def test_no_hand_is_written_over_and_del_asks_once_about_all():
    sitting = enter(switched_on(disk=with_a_hand(MemoryDisk())), "ren dominoes.tmp one")
    disk = with_a_hand(sitting.disk)
    assert printed("ren one dominoes.tmp", sitting) == printed("ren *.tmp one", sitting) == TAKEN
    assert "Drop the saved" in enter(sitting, "del *.*").text and "Delete ONE," in sitting.text
    assert listed(sitting.press("n").disk) >= {"ONE", "DOMINOES.TMP"}
    enter(sitting, "del one", "y")
    assert listed(disk) & {"ONE", "DOMINOES.TMP"} == {"DOMINOES.TMP"}


def test_a_hand_that_another_copy_is_playing_stays(tmp_path, monkeypatch):
    monkeypatch.setattr("retrotoys.pc.disk._WAIT_FOR_A_WRITE", 0)
    assert (other := with_a_hand(FolderDisk(tmp_path))).claim("DOMINOES")
    answer = printed("ren dominoes.tmp x", switched_on(disk=FolderDisk(tmp_path)))
    assert "another copy" in answer[0] and other.exists("DOMINOES.TMP")


class Killed(BaseException):
    pass


@pytest.mark.parametrize(("moved", "name"), [(False, "DOMINOES.TMP"), (True, "X")])
def test_a_kill_leaves_it_under_one_name_or_the_other(tmp_path, monkeypatch, moved, name):
    """The kill comes just before or just after the first change, which must be the only one."""
    before = contents(disk := with_a_hand(FolderDisk(tmp_path)))

    def replace(old, new):
        if moved:
            old.replace(new)
        raise Killed

    monkeypatch.setattr(holds, "replace", replace)
    with pytest.raises(Killed):
        enter(switched_on(disk=disk), "ren dominoes.tmp x")
    disk = FolderDisk(tmp_path)
    assert listed(disk) & {"DOMINOES.TMP", "X"} == {name}
    assert sorted(contents(disk).values()) == sorted(before.values())


def test_the_zip_of_saves_carries_it_to_a_browser_and_no_visitor_sees_it():
    disk = enter(switched_on(disk=with_a_hand(MemoryDisk())), "ren dominoes.tmp x.y").disk
    saves, browser = saves_zip.unpack(saves_zip.pack(disk)), BrowserDisk()
    assert "hand named X.Y" in saves_zip.question(saves, browser)
    saves_zip.load(saves, browser)
    (reloaded := BrowserDisk()).follow({change.name: change.new for change in browser.changes()})
    assert contents(reloaded) == contents(disk) and "X.Y" in listed(reloaded)
    assert "X.Y" not in listed(VisitorsDisk(disk, [ABOUT]))


def test_a_zip_brings_no_other_file_under_such_a_name():
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for name in ("dominoes.tmp-x", "DOMINOES.TMP-A.B.PY", "OTHER.TMP-X"):
            archive.writestr(name, "")
    assert list(saves_zip.unpack(data.getvalue()).files) == ["DOMINOES.TMP-X"]


def test_a_save_is_dated_when_it_was_written():
    sitting = enter(switched_on().wait(3 * 3600), "dominoes").do("key 5 F2", "wait 9", "key F7")
    assert printed("dir *.scr", sitting.wait(3600))[4].endswith("1-01-87   3:00p")


def test_a_recording_holds_it_and_the_true_dates(tmp_path):
    disk = with_a_hand(FolderDisk(folder := tmp_path / "data"))
    os.utime(folder / "DOMINOES.TMP", (0, datetime(2026, 12, 25, 15, 45).timestamp()))
    enter(switched_on(disk=FolderDisk(folder)), "ren dominoes.tmp x")
    script = "type ren x y\nkey Enter\ntype dir\nkey Enter\ntype z\nkey Break\nscreen"
    disk.release()
    played = command("dos", "*", "--record", "r", "--data-dir", folder, script=script, cwd=tmp_path)
    assert any(row[:2] == "Y " and "12-25-26   3:45p" in row for row in played.stdout.split("\n"))
    assert command("replay", "r", "--no-window", cwd=tmp_path).stdout == played.stdout
