"""Carrying the saves as one zip, and loading that into a data folder."""

import io
import random
import zipfile
from pathlib import Path

import pytest

from retrotoys.app import saves_zip
from retrotoys.cli import main
from retrotoys.host.disk.folder import FolderDisk
from retrotoys.host.errors import UserError
from retrotoys.pc.disk import MemoryDisk

SAMPLES = Path(__file__).parents[1] / "samples"


def files_in(folder):
    return {path.name: path.read_bytes() for path in folder.glob("[!.]*") if path.is_file()}


def zipped(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return buffer.getvalue()


OLD, NEW = files_in(SAMPLES / "release-1.0.0"), files_in(SAMPLES / "2")


@pytest.fixture
def folder(tmp_path):
    (folder := tmp_path / "data").mkdir()
    for name, data in OLD.items():
        (folder / name).write_bytes(data)
    return folder


@pytest.fixture
def load(folder, monkeypatch):
    def load(data, answer="y\n"):
        (file := folder.with_name("saves.zip")).write_bytes(data)
        monkeypatch.setattr("sys.stdin", io.StringIO(answer))
        return main(["load-saves", str(file), "--data-dir", str(folder)])

    return load


@pytest.mark.parametrize("sample", ["1", "2", "3", "release-1.0.0"])
def test_every_format_comes_through_a_zip_unchanged(sample):
    files, here, there = files_in(SAMPLES / sample), MemoryDisk(), MemoryDisk()
    for name, data in files.items():
        here.write(name, data)
    saves_zip.load(saves_zip.unpack(saves_zip.pack(here)), there)
    assert there.files == {name.upper(): data for name, data in files.items()}


def test_the_zip_has_what_was_set_aside():
    (disk := MemoryDisk()).files = {"DOMINOES.SCR.BAD1": b"a", "DOMINOES.SCR.BAD2": b"b"}
    assert zipfile.ZipFile(io.BytesIO(saves_zip.pack(disk))).namelist() == list(disk.files)


def test_a_load_replaces_a_games_whole_set_and_can_be_undone(folder, load, capsys):
    assert load(zipped(NEW)) == 0
    assert "kept as REPLACED1.ZIP" in capsys.readouterr().out
    now = files_in(folder)
    kept = now.pop("REPLACED1.ZIP")
    assert now == NEW | {"settings.toml": OLD["settings.toml"]}
    assert load(kept) == 0
    assert {name: data for name, data in files_in(folder).items() if name in OLD} == OLD
    assert not (folder / "CRIBBAGE.TMP").exists()
    assert (folder / "REPLACED1.ZIP").read_bytes() == kept


@pytest.mark.parametrize("answer", ["n\n", "\n", ""])
def test_only_a_yes_loads(folder, load, answer):
    assert load(zipped(NEW), answer) == 1
    assert files_in(folder) == OLD


def test_a_zipped_folder_brings_in_its_saves_and_never_a_program(folder, load, capsys):
    others = {"data/toys/snake.py": b"print()", "../outside.py": b"print()"}
    assert load(zipped({"data/cribbage.top": NEW["CRIBBAGE.TOP"], **others})) == 0
    assert "leaves out data/toys/snake.py, ../outside.py" in capsys.readouterr().out
    assert (folder / "CRIBBAGE.TOP").read_bytes() == NEW["CRIBBAGE.TOP"]
    assert not list(folder.parent.rglob("*.py"))


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (b"", "it is not a zip file"),
        (zipped(NEW)[:-40], "it is not a zip file"),
        (zipped({"holiday.jpg": b""}), "it holds no saves"),
        (zipped({"a/DOMINOES.SCR": b"", "b/DOMINOES.SCR": b""}), "it holds DOMINOES.SCR twice"),
        (zipped({"DOMINOES.DOC": bytes(2**24 + 1)}), "its DOMINOES.DOC is larger than 16 MB"),
        *((zipped(NEW | {name: b"{}"}), f"{name} cannot be used") for name in NEW),
        (zipped(NEW | {"DOMINOES.BAK": b"{}"}), "DOMINOES.BAK cannot be used"),
        (
            zipped({"CRIBBAGE.TMP": b'{"format": "cribbage sittings", "version": 99}'}),
            "CRIBBAGE.TMP is from a newer release",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_zip_with_any_bad_file_changes_nothing(folder, load, capsys, data, why):
    assert load(data) == 2
    assert why in capsys.readouterr().err
    assert files_in(folder) == OLD


@pytest.mark.parametrize("method", [zipfile.ZIP_DEFLATED, zipfile.ZIP_LZMA])
def test_a_damaged_zip_is_refused_or_gives_the_same_files(method):
    chance, whole = random.Random(1), zipped({"DOMINOES.DOC": b"a manual " * 20}, method)
    for _ in range(300):
        data = bytearray(whole)
        data[chance.randrange(len(data))] = chance.randrange(256)
        try:
            saves = saves_zip.unpack(bytes(data))
        except UserError:
            continue
        assert saves.files == {"DOMINOES.DOC": b"a manual " * 20}


def test_a_game_that_is_being_played_is_left_alone(folder, load, capsys):
    playing = FolderDisk(folder)
    assert playing.claim("DOMINOES")
    assert load(zipped(NEW)) == 1
    playing.release("DOMINOES")
    assert "is using DOMINOES" in capsys.readouterr().err
    assert files_in(folder) == OLD


def test_with_no_saves_there_is_no_zip():
    with pytest.raises(UserError, match="there are no saves"):
        saves_zip.pack(MemoryDisk())


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("settings.toml", b"volume = 11"),
        ("DOMINOES.TMP", b"{"),
        ("CRIBBAGE.TOP", b'{"format": "cribbage top ten", "version": 99}'),
    ],
)
def test_what_a_load_set_aside_can_always_be_loaded(folder, load, name, data):
    (folder / name).write_bytes(data)
    assert load(zipped(NEW | {"settings.toml": b"volume = 12"})) == 0
    assert load((folder / "REPLACED1.ZIP").read_bytes()) == 0
    assert (OLD | {name: data}).items() <= files_in(folder).items()


@pytest.mark.parametrize("name", ["DOMINOES.CFG", "DOMINOES.DOC", "settings.toml"])
def test_a_file_that_stands_alone_leaves_the_games(folder, load, capsys, name):
    assert load(zipped({name: (data := NEW.get(name, b"# mine"))})) == 0
    assert (OLD | {name: data}).items() <= files_in(folder).items()
    assert "history" not in capsys.readouterr().out


def test_the_question_says_what_would_go_with_nothing_in_its_place(load, capsys):
    load(zipped({"DOMINOES.SCR": NEW["DOMINOES.SCR"]}), "n")
    said = capsys.readouterr().out
    assert "It replaces your Dominoes history, pots and match." in said
    assert "Your unfinished Dominoes hand would go, with nothing in" in said


def under(folder, files):
    return {folder + name: data for name, data in files.items()}


@pytest.mark.parametrize(
    ("files", "left_out"),
    [
        (under("backup/", OLD) | NEW, "backup/"),
        (under("data/", NEW) | under("data/backup/", OLD), "data/backup/"),
        (under("My saves\\", NEW), None),
        (under("a/", NEW) | under("__MACOSX/a/._", OLD) | {"a/": b"", "a/.DS_Store": b""}, None),
        (under("/storage/emulated/0/Download/saves (1)/", NEW) | {".nomedia": b""}, None),
    ],
    ids=["a copy inside", "a folder with a copy", "Windows", "macOS", "Android"],
)
def test_a_zip_as_people_make_it(folder, load, capsys, files, left_out):
    assert load(zipped(files)) == 0 and NEW.items() <= files_in(folder).items()
    said = capsys.readouterr().out
    assert f"leaves out {left_out}" in said if left_out else "leaves out" not in said


def test_a_folder_is_loaded_as_its_zip_is(folder, tmp_path, monkeypatch):
    (other := tmp_path / "other" / "backup").mkdir(parents=True)
    for name, data in (NEW | under("backup/", OLD)).items():
        (other.parent / name).write_bytes(data)
    monkeypatch.setattr("sys.stdin", io.StringIO("y"))
    assert main(["load-saves", str(other.parent), "--data-dir", str(folder)]) == 0
    assert NEW.items() <= files_in(folder).items()
