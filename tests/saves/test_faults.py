"""A real data folder, with a fault at each file operation in turn, and with a second copy."""

import errno
import os
import shutil
import signal
import subprocess
import sys

import pytest

from retrotoys.host.disk.folder import FolderDisk
from tests.faults import Faults, error_at
from tests.sitting import Sitting, command
from tests.toys.dominoes.playing import dominoes, my_bones, prompt
from tools.stress.rehearsal import CRIBBAGE, DOMINOES, LAUNCHER, PARTS, WINDOW
from tools.stress.sample_folders import files_in

SEED = 4


def play_with(part, folder, strike, steps=None):
    """Notes each step as it is done, and returns the count of file operations."""
    script, steps = part.script_for(files_in(folder)), [] if steps is None else steps
    with pytest.MonkeyPatch.context() as patch:
        faults = Faults(patch, strike)
        disk = FolderDisk(folder)
        sitting = Sitting(part.toy, disk=disk, seed=SEED, remembering=True, log=steps.append)
        for line in script:
            sitting.do(line)
            steps.append(line)
        sitting.close()
    return len(faults.operations)


@pytest.mark.parametrize("part", PARTS, ids=lambda part: part.name)
def test_a_power_cut_at_each_operation_leaves_the_move_made_or_not_made(tmp_path, part):
    rehearsed, steps, cuts, resumed = part.rehearse({}, SEED), [], [], []
    play_with(part, tmp_path, lambda _: cuts.append((files_in(tmp_path), len(steps))), steps)
    for files, done in cuts:
        part.check(files, rehearsed, done)
        if (
            part in (DOMINOES, CRIBBAGE)
            and files not in resumed
            and part.position(files) != rehearsed[-1]
        ):
            resumed.append(files)
            assert part.rehearse(files, SEED)[-1] == rehearsed[-1]  # the rest is the same too
    assert len(cuts) > len(set(map(str, rehearsed))) > 8


@pytest.mark.slow
@pytest.mark.parametrize(("part", "lines"), [(DOMINOES, 0), (CRIBBAGE, 32)], ids=["bones", "cards"])
def test_an_error_at_each_operation_is_made_good(tmp_path, part, lines):
    """One move is saved as another is, so those in the middle of a game are passed over."""
    start = tmp_path / "start"
    sitting = Sitting(part.toy, disk=FolderDisk(start), seed=SEED)
    sitting.do(*part.script_for({})[:lines]).close()
    end = part.rehearse({}, SEED)[-1]
    total = play_with(part, shutil.copytree(start, tmp_path / "sound"), lambda number: None)
    assert total > 12
    for failing in (n for n in range(1, total + 1) if n <= 36 or n > total - 20):
        folder = shutil.copytree(start, tmp_path / str(failing))
        play_with(part, folder, error_at(failing))
        assert part.position(files_in(folder)) == end, failing


@pytest.mark.parametrize("part", [LAUNCHER, WINDOW], ids=lambda part: part.name)
def test_an_error_costs_a_setting_or_the_windows_place_only_that_change(tmp_path, part):
    rehearsed = part.rehearse({}, SEED)
    before_last = next(each for each in reversed(rehearsed) if each != rehearsed[-1])
    for failing in range(1, 9):
        play_with(part, tmp_path / str(failing), error_at(failing))
        assert part.position(files_in(tmp_path / str(failing))) in (before_last, rehearsed[-1])


def test_the_rehearsals_hold_what_was_played():
    match, pots, matches, border = DOMINOES.rehearse({}, SEED)[-1]
    assert (match, sorted(pots), matches, border) == (None, [99_50, 100_50], 1, 3)
    [game] = Sitting(CRIBBAGE.toy, seed=SEED).do(*CRIBBAGE.script_for({})).events
    rehearsed = CRIBBAGE.rehearse({}, SEED)
    assert {len(squares) for squares, *_ in rehearsed} == set(range(16))
    assert rehearsed[-1] == ([], 1, game["score"], [game["score"]])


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
    assert DOMINOES.position(files_in(tmp_path))[0].position.hands[0] == tuple(my_bones(sitting))


@pytest.fixture
def first_copy(tmp_path):
    """It is in the middle of a hand. A few deals block within seconds, so the seed is fixed."""
    words = ["dominoes", "--no-show", "--seed", str(SEED), "--script", "-", "--data-dir", tmp_path]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-m", "retrotoys", *words], bufsize=0, **pipes) as game:
        game.stdin.write(b"key F2\nwait 15\nstate\n")
        game.stdout.readline()
        assert "DOMINOES.TMP" in files_in(tmp_path), "the hand is over already"
        yield game
        game.kill()


def another_copy(folder, script):
    return command("dominoes", "--no-show", "--seed", SEED, "--data-dir", folder, script=script)


def test_a_second_copy_says_so_and_changes_nothing(tmp_path, first_copy):
    before = files_in(tmp_path)
    script = "until Another copy\nkey Space F2\nuntil DOMINO.\nkey F7\nwait 9"
    assert another_copy(tmp_path, script).returncode == 0
    assert files_in(tmp_path) == before != {}


@pytest.mark.parametrize("name", ["SIGKILL", "SIGTERM", "SIGHUP"])
@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
def test_an_ended_copy_leaves_its_hand_and_no_lock(tmp_path, first_copy, name):
    first_copy.send_signal(getattr(signal, name))
    assert first_copy.wait(30) == (-9 if name == "SIGKILL" else 0)
    again = another_copy(tmp_path, "screen")
    assert "BACK TO WHERE WE LEFT OFF" in again.stdout
