"""The data folder as a disk."""

import os
import shutil

import pytest

from retrotoys.host.disk.folder import FolderDisk, on_windows
from retrotoys.pc import DiskError

posix = pytest.mark.skipif(os.name != "posix", reason="needs Unix files")


@posix
def test_the_lock_follows_a_folder_that_is_replaced(tmp_path):
    first = FolderDisk(tmp_path / "data")
    first.write("A", b"1")
    (tmp_path / "data").rename(tmp_path / "old")
    shutil.copytree(tmp_path / "old", tmp_path / "data")
    first.write("A", b"2")
    assert not FolderDisk(tmp_path / "data").claim()


@posix
def test_a_write_keeps_the_files_name_and_mode(tmp_path):
    (tmp_path / "save").touch(0o600)
    FolderDisk(tmp_path).write("SAVE", b"new")
    assert ((tmp_path / "save").read_bytes(), (tmp_path / "save").stat().st_mode) == (
        b"new",
        0o100600,
    )


def test_of_two_files_named_alike_only_the_one_that_was_read_is_deleted(tmp_path):
    for name in ("SAVE", "save"):
        (tmp_path / name).write_text(name)
    before = len(list(tmp_path.glob("[sS]*")))  # some disks hold only one
    FolderDisk(tmp_path).delete("SAVE")
    assert len(list(tmp_path.glob("[sS]*"))) == before - 1


@pytest.mark.parametrize(("name", "size"), [("../A", 1), ("A", 16 * 2**20 + 1)])
def test_what_could_not_be_read_back_is_not_written(tmp_path, name, size):
    with pytest.raises(DiskError):
        FolderDisk(tmp_path / "data").write(name, bytes(size))
    assert not list(tmp_path.rglob("A"))


@pytest.mark.parametrize(
    ("present", "is_redirected", "chosen"),
    [
        ([], False, "AppData"),
        ([], True, "Saved Games/retrotoys"),
        (["AppData"], True, "AppData"),
        (["Saved Games/retrotoys"], False, "Saved Games/retrotoys"),
        (["AppData", "Saved Games/retrotoys"], False, "AppData"),
    ],
)
def test_the_stores_python_starts_outside_appdata(tmp_path, present, is_redirected, chosen):
    for name in present:
        (tmp_path / name).mkdir(parents=True)
    folder = on_windows(tmp_path / "AppData", tmp_path, is_redirected=is_redirected)
    assert folder.resolve() == (tmp_path / chosen).resolve()
