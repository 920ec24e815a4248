"""Players in a zip of saves, and in a recording."""

import pytest

from retrotoys.app import saves_zip
from retrotoys.cli import main
from retrotoys.host.errors import UserError
from retrotoys.host.script.recording import load_recording
from retrotoys.pc.disk import MemoryDisk
from tests.app.test_saves_zip import zipped
from tests.players.family import LIST, Started, family, names_on, numbered, saves_of
from tools.stress.sample_folders import disk_with

OLD, ANNS, BOBS = map(saves_of, ("1.0.0", "1.1.0", "1.2.0"))


def games_on(disk):
    return {name: data for name, data in disk.files.items() if "DOMIN" in name or "CRIBB" in name}


def test_a_zip_brings_everybody_to_a_new_disk():
    saves_zip.load(saves_zip.unpack(saves_zip.pack(family())), there := MemoryDisk())
    assert names_on(there) == {1: "Ann", 2: "Bob", 3: "Zoë"}
    assert games_on(there) == ANNS | numbered(2, BOBS)


def test_a_load_replaces_only_the_players_of_those_names_and_can_be_undone():
    there = disk_with(before := OLD | numbered(2, OLD) | numbered(3, OLD))
    there.write(
        "HOUSEHOLD.CFG",
        LIST["HOUSEHOLD.CFG"].replace(b"Ann", b"BOB").replace(b"Bob", b"Cy").replace(b"4", b"3"),
    )
    saves = saves_zip.unpack(saves_zip.pack(family()))
    lines = saves_zip.question(saves, there).splitlines()
    assert [line.partition(":")[0] for line in lines[1:3]] == ["For Ann, a new player", "For BOB"]
    assert ["It replaces their" in line for line in lines] == [False, False, True, False]
    saves_zip.load(saves, there)
    assert names_on(there) == {1: "BOB", 2: "Cy", 3: "Zoë", 6: "Ann"}
    assert games_on(there) == before | BOBS | numbered(6, ANNS)
    saves_zip.load(saves_zip.unpack(there.read("REPLACED1.ZIP")), there)
    assert games_on(there) == before | numbered(6, ANNS) | {"DOMINOES.CFG": BOBS["DOMINOES.CFG"]}


@pytest.mark.parametrize(("chosen", "who", "number"), [(None, "Bob", 2), ("zoë", "Zoë", 4)])
def test_a_zip_with_no_names_goes_to_the_player_who_is_chosen(chosen, who, number):
    saves, disk = saves_zip.unpack(zipped(ANNS)), family()
    assert f"For {who}: " in saves_zip.question(saves, disk, chosen)
    saves_zip.load(saves, disk, chosen)
    assert games_on(disk) == games_on(family()) | numbered(number, ANNS)


def test_a_zip_that_does_not_fit_or_has_a_bad_file_changes_nothing():
    disk = MemoryDisk()
    for number in range(2, 12):
        Started(disk, "cribbage", player=f"No {number}")
    before = dict(disk.files)
    with pytest.raises(UserError, match="only 12 players"):
        saves_zip.load(saves_zip.unpack(saves_zip.pack(family())), disk)
    assert disk.files == before
    for name in ("PLAYER2-CRIBBAGE.TOP", "HOUSEHOLD.CFG"):
        with pytest.raises(UserError, match=f"{name} cannot be used"):
            saves_zip.unpack(zipped(family().files | {name: b"{}"}))
    with pytest.raises(UserError, match="more than 12 players"):
        saves_zip.unpack(zipped({f"PLAYER{n}-CRIBBAGE.TOP": b"" for n in range(2, 15)}))


@pytest.mark.parametrize(
    ("words", "script", "stems"),
    [
        (["cribbage"], "key t", {"PLAYER2-CRIBBAGE"}),
        ([], "choose Player 1\nkey h", {"HOUSEHOLD", "CRIBBAGE", "DOMINOES"}),
        (["--player", "Cy"], "key u\nwait 9", {"HOUSEHOLD"}),
        (
            ["--player", "Cy"],
            "key p\nwait 1\nchoose Player 2\nkey p Del y",
            {"HOUSEHOLD", "PLAYER2-CRIBBAGE", "PLAYER2-DOMINOES"},
        ),
    ],
    ids=["a game", "who is playing", "a new player", "a removal"],
)
def test_a_recording_holds_only_those_it_needs_and_replays_the_same(
    words, script, stems, tmp_path, capfd
):
    (folder := tmp_path / "data").mkdir()
    for name, data in (family().files | {"REPLACED1.ZIP": b"private"}).items():
        (folder / name).write_bytes(data)
    (file := tmp_path / "script").write_text(f"{script}\nscreen")
    recording = tmp_path / "sitting.rec"
    given = ["--data-dir", folder, "--script", file, "--record", recording, "--text", "--no-show"]
    assert main([*words, *map(str, given)]) == 0
    screen = capfd.readouterr().out
    files = load_recording(recording).files
    assert {name.partition(".")[0] for name in files if files[name]} == stems
    assert main(["replay", str(recording), "--no-window"]) == 0
    assert capfd.readouterr().out == screen
