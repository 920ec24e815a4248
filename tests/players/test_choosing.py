"""Choosing, adding, renaming and removing players."""

import json
import shutil

import pytest

from retrotoys.app import saves_zip
from retrotoys.cli import main
from retrotoys.host.disk.folder import FolderDisk
from retrotoys.host.errors import UserError
from retrotoys.host.web.disk import BrowserDisk
from retrotoys.pc.disk import MemoryDisk
from retrotoys.toys.common import players
from retrotoys.toys.launcher.visitors_disk import VisitorsDisk
from tests.players.family import LIST, Started, family, names_on, numbered, saves_of
from tools.drivers.programs import THE_TWO
from tools.stress.sample_folders import SAMPLES, disk_with, files_in

WAITS, ASKS = "Your match waits", "WHO IS PLAYING?"
THE_THREE = {1: "Ann", 2: "Bob", 4: "Zoë"}


@pytest.mark.parametrize("release", ["1.0.0", "1.1.0", "1.2.0"])
def test_an_earlier_releases_files_are_the_first_players_and_nobody_is_asked(release, tmp_path):
    files = files_in(SAMPLES / f"release-{release}")
    shutil.copytree(SAMPLES / f"release-{release}", tmp_path, dirs_exist_ok=True)
    stored = disk_with(files).files
    (browser := BrowserDisk()).follow(stored)
    for disk in (FolderDisk(tmp_path), browser):
        first = Started(disk)
        assert WAITS in first.text and first.player == "YOU"
    assert files_in(tmp_path) == files and browser.changes() == []
    for disk in (FolderDisk(tmp_path), browser):
        assert WAITS not in Started(disk, player="Bob").text
        assert WAITS in Started(disk).do("choose Player 1").text
    assert files.items() <= files_in(tmp_path).items() and stored.items() <= browser.files.items()


def test_the_launcher_asks_and_offers_the_last_whom_a_game_by_its_name_takes():
    launcher = Started(disk := family())
    assert ASKS in launcher.text and launcher.spot("Enter").label == "Play as Bob"
    assert WAITS in launcher.press("Enter").text and "PLAYER: BOB" in launcher.text
    assert WAITS not in launcher.click("P", "Player 4").text
    assert Started(disk, "cribbage").player == "Zoë"
    assert ASKS not in Started(disk, player="ANN").text and Started(disk, "dos").player == "Ann"


def test_a_family_is_named_with_only_a_mouse():
    launcher = Started(disk := MemoryDisk()).click("P", "R", *"ANN", "Enter", "N", *"ANN", "Enter")
    assert "already a player named ANN" in launcher.text
    launcher.click("Esc", "N", *"BO", "Enter")
    assert names_on(disk) == {1: "ANN", 2: "BO"} and "PLAYER: BO" in launcher.text


def test_a_removal_asks_first_and_can_be_undone_and_no_number_is_used_twice():
    launcher = Started(disk := family())
    before = dict(disk.files)
    assert launcher.click("Del").press("Enter").disk.files == before
    assert "kept as REPLACED1.ZIP" in launcher.click("Del", "Y").text
    assert names_on(disk) == {1: "Ann", 4: "Zoë"}
    assert not [name for name in disk.files if name.startswith("PLAYER")]
    assert "Del" not in launcher.press("Enter").program.pc.choices  # Ann is the first.
    saves_zip.load(saves_zip.unpack(disk.read("REPLACED1.ZIP")), disk)
    assert names_on(disk) == {1: "Ann", 4: "Zoë", 6: "Bob"}
    assert (saves_of("1.1.0") | numbered(6, saves_of("1.2.0"))).items() <= disk.files.items()


def test_two_players_have_a_game_open_at_once_and_neither_can_be_removed_meanwhile(tmp_path):
    def playing(name):
        game = Started(FolderDisk(tmp_path), "cribbage", player=name, options={"quick": True})
        return game.do("wait 1")

    games = playing("YOU"), playing("Bob"), playing("bob")
    assert ["Another copy" in game.text for game in games] == [False, False, True]
    launcher = Started(disk := FolderDisk(tmp_path)).click("Del", "Y")
    assert "Bob cannot be removed" in launcher.text and names_on(disk) == {1: "YOU", 2: "Bob"}
    for game in games:
        game.close()
    assert {"CRIBBAGE.TMP", "PLAYER2-CRIBBAGE.TMP"} <= {*disk.names()}


def test_a_launcher_whose_player_has_been_removed_asks_before_it_starts_a_game():
    bobs = Started(disk := family(), player="Bob")
    Started(disk).click("Del", "Y")
    assert ASKS in bobs.press("u").text


def test_at_the_prompt_dir_shows_the_players_own_files():
    prompt = Started(disk := family(), "dos")
    assert "DOMINOES TMP" in prompt.enter("DIR").text
    assert "Current player is Cy, who is new" in prompt.enter("CLS").enter("player Cy").text
    assert "DOMINOES TMP" not in prompt.enter("DIR").text
    prompt.enter("PLAYER").click("Player 2").enter("REN DOMINOES.TMP OLD")
    assert disk.exists("PLAYER2-DOMINOES.TMP-OLD") and disk.exists("DOMINOES.TMP")
    assert "from 1 to 8 characters" in prompt.enter("PLAYER Bartholomew").text


def test_a_name_is_only_text(tmp_path):
    names = ["../x", "CON", "Ann", "<b>", "a\\b:*", "{0}%s", "A B", "Zoë", '"', "-h"]
    folder = tmp_path / "data"
    (script := tmp_path / "script").write_text("wait 5\nkey Space\nwait 5")
    for name in [*names, "ann", " A \t B ", "ZOE\u0308", "you"]:
        words = ["--data-dir", str(folder), "--script", str(script), f"--player={name}"]
        assert main(["cribbage", "--quick", "--text", *words]) == 0
    assert list(names_on(FolderDisk(folder)).values()) == ["YOU", *names]
    assert {path.name for path in tmp_path.iterdir()} == {"data", "script"}
    stems = {name.partition(".")[0] for name in files_in(folder)}
    assert stems == {"HOUSEHOLD", "CRIBBAGE", *(f"PLAYER{n}-CRIBBAGE" for n in range(2, 12))}
    launcher = Started(FolderDisk(folder))
    assert all(name in launcher.text for name in names)


@pytest.mark.parametrize(
    "name", ["", "   ", "Bartholomew", "😀", "小明", "a\0b", "\x1b[2J", "\udcff"]
)
def test_a_name_that_cannot_be_shown_is_refused(name):
    with pytest.raises(UserError, match="--player: a name"):
        Started(disk := MemoryDisk(), player=name)
    assert disk.files == {}


def test_there_is_room_for_twelve():
    disk = MemoryDisk()
    for number in range(2, 13):
        Started(disk, "cribbage", player=f"No {number}")
    with pytest.raises(UserError, match="only 12 players"):
        Started(disk, player="No 13")
    assert "N" not in Started(disk).program.pc.choices


def edited(**changes):
    return json.dumps(json.loads(LIST[players.FILE]) | changes).encode()


@pytest.mark.parametrize(
    "data",
    [None, b"", b"{", edited(last=3), edited(players=[{"number": 1, "name": "a\0b"}], last=1)],
    ids=["lost", "empty", "cut short", "no such last", "a bad name"],
)
def test_a_damaged_or_lost_list_orphans_nobody(data):
    for has_spare, names in ((True, THE_THREE), (False, {1: "YOU", 2: "Player2"})):
        (disk := family()).rename(players.FILE, players.SPARE if has_spare else "ELSEWHERE")
        if data is not None:
            disk.write(players.FILE, data)
        launcher = Started(disk)
        assert "PLEASE NOTE" in launcher.text and names_on(disk) == names
        assert WAITS in launcher.press("Enter").click("Player 2").text
        assert ASKS in Started(disk).text


def test_a_newer_releases_list_is_left_alone():
    (disk := family()).write(players.FILE, newer := edited(version=2))
    launcher = Started(disk)
    assert "newer release" in launcher.text and "nothing will" not in launcher.text
    with pytest.raises(UserError, match="cannot be saved"):
        Started(disk, player="Bob")
    assert disk.read(players.FILE) == newer


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_the_list_as_an_editor_saves_it(encoding):
    text = json.dumps(json.loads(LIST[players.FILE]), indent=2, ensure_ascii=False)
    disk = disk_with({players.FILE: text.replace("\n", "\r\n").encode(encoding)})
    assert ASKS in Started(disk).text and names_on(disk) == THE_THREE


def test_a_notice_names_the_players_own_file():
    (disk := family()).write("PLAYER2-CRIBBAGE.TMP", b"{")
    assert "PLAYER2-CRIBBAGE.TMP cannot be used" in Started(disk, "cribbage").text


def test_a_toy_can_look_at_everybody():
    pc = Started(family(), "cribbage", player="Zoë").program.pc
    found = [(them.player, them.disk.read("DOMINOES.TMP")) for them in players.everybody(pc)]
    hands = [saves_of(release)["DOMINOES.TMP"] for release in ("1.1.0", "1.2.0")]
    assert found == [("Ann", hands[0]), ("Bob", hands[1]), ("Zoë", None)]
    assert players.everybody(pc)[2] is pc


def test_a_kiosk_has_no_players(capsys):
    (disk := family()).write("PLAYER2-CRIBBAGE.TOP.BAD1", b"Bob's")
    kiosk = Started(disk, kiosk=True).do("key Space", "until Tommy's Dominoes")
    assert "PLAYER" not in kiosk.row(24) and WAITS not in kiosk.text
    assert not any(map(VisitorsDisk(disk, THE_TWO).exists, disk.names()))
    assert main(["--kiosk", "--player", "Ann"]) == 2 and "no players" in capsys.readouterr().err
