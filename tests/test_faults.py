"""A real data folder, with a fault at each file operation in turn, and with a second copy."""

import errno
import os
import signal
import subprocess
import sys
from contextlib import suppress
from itertools import count

import pytest

from retrotoys.host.folder import FolderDisk
from tests.faults import Faults, PowerCut, error_at, power_cut_at
from tests.sitting import command
from tests.toys.dominoes.playing import dominoes, my_bones, prompt
from tools import kills

SEED = 4


def match_with(folder, strike):
    """Plays a match for a bet as far as the faults allow."""
    sitting = dominoes(disk=FolderDisk(folder), seed=SEED)
    with pytest.MonkeyPatch.context() as patch, suppress(PowerCut):
        faults = Faults(patch, strike)
        sitting.do(*kills.script_for({})).close()
    return sitting, faults.operations


@pytest.fixture(scope="module")
def rehearsed():
    return kills.rehearse({}, SEED)


def test_a_power_cut_at_each_operation_leaves_the_move_made_or_not_made(tmp_path, rehearsed):
    for fatal in count(1):
        sitting, operations = match_with(tmp_path / str(fatal), power_cut_at(fatal))
        files = kills.files_in(tmp_path / str(fatal))
        kills.check(files, rehearsed, len(sitting.events))
        if len(operations) < fatal:
            break
        if kills.position(files) != rehearsed[-1]:  # then the rest of the match is the same too
            assert kills.rehearse(files, SEED)[-1] == rehearsed[-1]
    assert fatal > len(rehearsed) and sorted(rehearsed[-1][1]) == [99_50, 100_50]


def test_an_error_at_each_operation_is_made_good(tmp_path, rehearsed):
    total = len(match_with(tmp_path / "sound", lambda number: None)[1])
    for failing in range(1, total + 1):
        match_with(tmp_path / str(failing), error_at(failing))
        assert kills.position(kills.files_in(tmp_path / str(failing))) == rehearsed[-1]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems sync in their own ways")
def test_a_write_reaches_the_disk_before_it_takes_the_name(tmp_path, monkeypatch):
    faults = Faults(monkeypatch, lambda number: None)
    FolderDisk(tmp_path).write("FILE", b"data")
    assert faults.operations == ["open", "sync", "replace", "sync folder"]


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
def test_on_a_full_disk_it_says_so_once_plays_on_and_catches_up(tmp_path, monkeypatch, code):
    def strike(number):
        raise OSError(code, os.strerror(code))

    sitting, alarms = dominoes(disk=FolderDisk(tmp_path)), ""
    with monkeypatch.context() as patch:
        Faults(patch, strike)
        sitting.do("key 5 F2")
        for _ in range(60):
            alarms += "!" if os.strerror(code).upper() in sitting.do("wait 1").text else " "
        assert len(alarms.split()) == 1 and "NOT SAVED" in sitting.text
    prompt(sitting.do("wait 3", "until YOU'RE UP", "key F2"))
    assert "NOT SAVED" not in sitting.text
    assert kills.position(kills.files_in(tmp_path))[0].position.hands[0] == tuple(my_bones(sitting))


@pytest.fixture
def first_copy(tmp_path):
    words = ["dominoes", "--no-show", "--script", "-", "--data-dir", tmp_path]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-m", "retrotoys", *words], bufsize=0, **pipes) as game:
        game.stdin.write(b"key F2\nwait 15\nstate\n")
        game.stdout.readline()
        yield game
        game.kill()


def test_a_second_copy_says_so_and_changes_nothing(tmp_path, first_copy):
    before = kills.files_in(tmp_path)
    script = "until Another copy\nkey Space F2\nuntil DOMINO.\nkey F7\nwait 9"
    assert command("dominoes", "--no-show", "--data-dir", tmp_path, script=script).returncode == 0
    assert kills.files_in(tmp_path) == before != {}


@pytest.mark.parametrize("name", ["SIGKILL", "SIGTERM", "SIGHUP"])
@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
def test_an_ended_copy_leaves_its_hand_and_no_lock(tmp_path, first_copy, name):
    first_copy.send_signal(getattr(signal, name))
    assert first_copy.wait(30) == (-9 if name == "SIGKILL" else 0)
    again = command("dominoes", "--no-show", "--data-dir", tmp_path, script="screen")
    assert "BACK TO WHERE WE LEFT OFF" in again.stdout
