"""Saves under a virus scanner, marked read-only, or on a share without locks."""

import errno
import os
import shutil
import threading
from pathlib import Path

import pytest

from retrotoys.host.disk import holds
from retrotoys.host.disk.folder import FolderDisk
from retrotoys.pc import DiskError

CHANGES = {
    "write": (lambda disk: disk.write("A", b"new"), {"A": b"new", "B": b"other"}),
    "delete": (lambda disk: disk.delete("A"), {"B": b"other"}),
    "rename": (lambda disk: disk.rename("A", "B"), {"B": b"old"}),
}


@pytest.fixture
def disk(tmp_path):
    (tmp_path / "A").write_bytes(b"old")
    (tmp_path / "B").write_bytes(b"other")
    return FolderDisk(tmp_path)


@pytest.fixture
def pauses(monkeypatch):
    taken = []
    monkeypatch.setattr(holds, "FILES_CAN_BE_HELD", True)
    monkeypatch.setattr(holds.time, "sleep", taken.append)
    return taken


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if "lock" not in path.name}


def refuse(monkeypatch, verbs, is_refused):
    def refusing(real):
        def call(path, *arguments, **options):
            if is_refused(path, *arguments):
                raise PermissionError(errno.EACCES, "Access is denied")
            return real(path, *arguments, **options)

        return call

    for verb in verbs:
        monkeypatch.setattr(Path, verb, refusing(getattr(Path, verb)))


@pytest.mark.parametrize(("change", "after"), CHANGES.values(), ids=CHANGES)
def test_a_hold_of_a_second_costs_no_change(disk, pauses, monkeypatch, change, after):
    refuse(monkeypatch, ["replace", "unlink"], lambda *_: sum(pauses) < 1)
    change(disk)
    assert contents(disk.folder) == after


def test_a_held_file_is_read_when_it_is_let_go(disk, pauses, monkeypatch):
    refuse(monkeypatch, ["read_bytes"], lambda *_: sum(pauses) < 1)
    assert disk.read("A") == b"old"


def test_a_lasting_refusal_is_reported_and_stalls_only_one_move(disk, pauses, monkeypatch):
    refuse(monkeypatch, ["replace"], lambda *_: True)
    for _ in range(3):
        with pytest.raises(DiskError, match="access is denied"):
            disk.write("A", b"new")
    assert 1.5 < sum(pauses) <= 2
    assert contents(disk.folder) == {"A": b"old", "B": b"other"}


@pytest.mark.skipif(os.name != "nt", reason="only Windows holds an open file")
@pytest.mark.parametrize(("change", "after"), CHANGES.values(), ids=CHANGES)
def test_a_file_that_is_really_open_is_waited_for(disk, change, after):
    disk.claim()
    threading.Timer(0.2, (disk.folder / "A").open("rb").close).start()
    change(disk)
    assert contents(disk.folder) == after


@pytest.mark.parametrize(("change", "after"), CHANGES.values(), ids=CHANGES)
def test_read_only_files_cost_no_change(disk, monkeypatch, change, after):
    def is_read_only(path, target=None):
        path = target or path
        return path.exists() and not path.stat().st_mode & 0o200

    if change is CHANGES["write"][0]:
        (disk.folder / ".A.part").touch()
    (disk.folder / ".lock-toys").touch()
    for path in disk.folder.iterdir():
        path.chmod(0o444)
    if os.name != "nt":  # which refuses by itself
        refuse(monkeypatch, ["replace", "unlink"], is_read_only)
    change(disk)
    assert contents(disk.folder) == after


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("left_over", [None, b"", b"1\nanother computer\n"])
@pytest.mark.parametrize("code", [errno.ENOLCK, errno.ENOTSUP, errno.ENOSYS])
def test_a_share_without_locks_takes_saves(tmp_path, monkeypatch, code, left_over):
    def flock(*_):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(pytest.importorskip("fcntl"), "flock", flock)
    disk = FolderDisk(tmp_path / "share")
    if left_over is not None:
        disk.folder.mkdir()
        (disk.folder / ".lock-toys").write_bytes(left_over)
    assert disk.claim()
    disk.write("A", b"new")
    assert disk.read("A") == b"new"
    shutil.rmtree(disk.folder)
    disk.write("A", b"again")
    assert disk.read("A") == b"again"
