"""Each command of the prompt, and the line on which it is typed."""

import re
from datetime import datetime
from pathlib import Path

import pytest

from retrotoys.host.disk.folder import FolderDisk
from retrotoys.host.live.controls import SetClock
from retrotoys.pc import Key
from retrotoys.pc.disk import MemoryDisk
from tests.toys.dominoes.playing import resumed, staged_hand
from tests.toys.dos.at_the_prompt import BAD, HEADING, enter, printed, rows, switched_on

ASSETS = Path(__file__).parents[3] / "assets"
SHIPPED = ["DOMINOES EXE", "DOMINOES DOC", "CRIBBAGE EXE", "CRIBBAGE INS", "MENU     EXE"]
ROW = r"[A-Z ]{8} [A-Z]{3}[ \d]{9}  [ 1]\d-\d\d-\d\d  [ 1]\d:\d\d[ap]"


def holding(**files):
    disk = MemoryDisk()
    for name, data in files.items():
        disk.write(name.replace("_", "."), data)
    return disk


def numbered(count):
    return holding(DOMINOES_DOC="".join(f"line {n}\r\n" for n in range(1, count + 1)).encode())


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("echo Hello,  World > $(x) | y", ["Hello,  World > $(x) | y"]),
        ("ECHO", ["ECHO is on"]),
        ("vol", ["", " Volume in drive A is RETROTOYS"]),
        *((line, []) for line in ("a:", "rem a > b", "cd \\", "cd\\", "cd .", "echo on")),
        *((line, ["A:\\"]) for line in ("cd", "chdir a:")),
        *((line, ["Invalid directory"]) for line in ("cd games", "cd..", "cd \\dos")),
        *((line, ["Invalid drive specification"]) for line in ("B:", "c:dominoes", "dir b:")),
        *((line, [BAD]) for line in ("ls", "dirt", "dominoes.doc", "/w", "|", "../dominoes", "é")),
        *((line, ["Invalid number of parameters"]) for line in ("type", "more", "del", "dir a b")),
        *((f"type {name}", ["File not found"]) for name in ("x", "dominoes", "DOMINOES.TMP", "..")),
        ("dir *.bas", [*HEADING, "File not found"]),
        *((f"dir {name}", [*HEADING, "File not found"]) for name in ("*.", "dominoes.")),
        *((line, ["Access denied"]) for line in ("copy a b", "FORMAT A:", "md games", "rd x")),
        *((line, ["Invalid number of parameters"]) for line in ("ren", "rename dominoes.tmp")),
        ("ren dominoes.tmp x", ["Duplicate file name or File not found"]),
        ("ren dominoes.doc x", ["Access denied"]),
        ("del *.tmp", ["File not found"]),
        ("echo.HELLO", ["HELLO"]),
        ("echo.", [""]),
        ("dir /x", ["Invalid parameter"]),
        ("dir > list", ["Access denied"]),
        ("del dominoes.tmp", ["File not found"]),
        ("mode lpt1", ["Invalid parameter; use MODE MONO, MODE CO80 or MODE CO40"]),
    ],
)
def test_short_answers(line, answer):
    assert printed(line) == answer


def test_ver_says_what_this_is():
    assert "runs no DOS and no x86 code" in printed("Ver")[-1]


def test_date_and_time_tell_and_set_nothing():
    sitting = switched_on()
    assert printed("date", sitting) == ["Current date is Thu  1-01-1987"]
    sitting.controls.do(SetClock(datetime(2026, 12, 25, 19, 33, 37, 229_000)))
    for word, value, answer in (
        ("DATE", "1-1-90", "Current date is Fri 12-25-2026"),
        ("time", "9:00", "Current time is 19:33:37.22"),
    ):
        told, why = printed(f"{word} {value}", sitting)
        assert [told] == printed(word, sitting) == [answer] and "cannot be set" in why


def test_echo_off_hides_the_prompt_until_echo_on():
    shown = rows(enter(switched_on(), "echo off", "echo", "Echo On"))
    assert shown[-8:] == ["A>echo off", "", "echo", "ECHO is off", "", "Echo On", "", "A>"]


def test_cls():
    assert rows(enter(switched_on(), "dir", "cls")) == ["", "A>"]


def test_mode_changes_the_adapter_or_the_width_and_saves_nothing():
    sitting = switched_on()
    for mode, adapter, columns in (
        ("co40", "cga", 40),
        ("80", "cga", 80),
        ("40", "cga", 40),
        ("MONO", "mda", 80),
        ("80", "mda", 80),
        ("Co80", "cga", 80),
    ):
        video = enter(sitting, f"mode {mode}", "cls").machine.video
        assert (video.adapter, video.columns) == (adapter, columns)
    assert sitting.disk.files == {}


def test_help_names_every_command_on_one_page():
    words = set(re.findall(r"[A-Z]+\d*", " ".join(printed("help"))))
    assert words >= {
        "DIR",
        "TYPE",
        "MORE",
        "DEL",
        "REN",
        "CLS",
        "ECHO",
        "VER",
        "VOL",
        "DATE",
        "TIME",
    }
    assert words >= {"MODE", "MONO", "CO80", "CO40", "MENU", "EXIT"}
    assert "Leaves the prompt" in switched_on().press("F5").text


def test_dir_lists_the_programs_and_manuals_and_what_is_left():
    listing = printed("dir")
    files = listing[4:-1]
    assert listing[:4] == HEADING and [row[:12] for row in files] == SHIPPED
    assert all(re.fullmatch(ROW, row) for row in files)
    sizes = [int(row[12:21]) for row in files]
    assert sizes[1] == len((ASSETS / "dominoes" / "instructions.txt").read_text("utf-8").encode())
    free = 362_496 - sum((size + 1023) // 1024 * 1024 for size in sizes)
    assert listing[-1] == f"        5 File(s)    {free} bytes free"


@pytest.mark.parametrize(
    ("words", "numbers"),
    [
        (" *.DOC", [1]),
        (" DOM*", [0, 1]),
        (" cribbage", [2, 3]),
        (" .exe", [0, 2, 4]),
        (" a:\\men?????.*", [4]),
        (".ins", [3]),
        (" A:", range(5)),
        ("/p", range(5)),
    ],
)
def test_dir_with_a_pattern(words, numbers):
    assert [row[:12] for row in printed(f"dir{words}")[4:-1]] == [SHIPPED[n] for n in numbers]


def test_dir_w_has_five_names_to_a_row():
    sitting = switched_on(disk=holding(CRIBBAGE_TOP=b"x"))
    names = [*SHIPPED[:4], "CRIBBAGE TOP"]
    assert printed("dir/w", sitting)[4:-1] == ["    ".join(names), SHIPPED[4]]


def test_real_files_have_their_true_sizes_and_no_other_file_is_seen(tmp_path):
    for name, size in (
        ("dominoes.doc", 4480),
        ("DOMINOES.SCR", 2 * 10**7),
        ("CRIBBAGE.TOP", 10**9),
    ):
        with (tmp_path / name).open("wb") as file:
            file.truncate(size)
    (tmp_path / "SECRET.TXT").write_text("mine")
    sitting = switched_on(disk=FolderDisk(tmp_path))
    listing = "\n".join(printed("dir", sitting))
    for row in ("DOMINOES DOC     4480 ", "DOMINOES SCR 20000000 ", "CRIBBAGE TOP 99999999 "):
        assert row in listing
    assert listing.endswith("7 File(s)         0 bytes free")
    for name in ("secret.txt", "./SECRET.TXT", "..\\SECRET.TXT"):
        assert printed(f"type {name}", sitting) == ["File not found"]
    assert "larger than 16 MB" in printed("type dominoes.scr", sitting)[0]


def test_type_shows_our_manual_or_the_owners():
    ours = (ASSETS / "cribbage" / "instructions.txt").read_text("utf-8").splitlines()
    assert rows(enter(switched_on(), "type cribbage.ins"))[-3] == ours[-1]
    disk = holding(DOMINOES_DOC=b"House\trules\r\n\x0cPage 2\x1ajunk", CRIBBAGE_INS=b"%PDF-1")
    sitting = switched_on(disk=disk)
    assert printed("type dominoes.doc", sitting) == ["House   rules", "", "Page 2"]
    assert "application/pdf" in printed("type cribbage.ins", sitting)[0]


def test_type_scrolls_at_the_pace_of_the_day_until_esc():
    sitting = enter(switched_on(disk=numbered(500), drawing="period"), "type dominoes.doc").wait(2)
    last = rows(sitting)[-2]
    assert 20 < int(last.split()[1]) < 200
    assert rows(sitting.press("Esc").wait(9))[-3:] == [last, "", "A>"]


def test_a_program_types_as_rubbish_and_beeps():
    sitting = switched_on()
    assert printed("type dominoes.exe", sitting)[0].startswith("MZ")
    assert not sitting.text.isascii() and sitting.tones().count((800, 250)) > 1


@pytest.mark.parametrize(
    "line", ["type dominoes.doc | more", "MORE<DOMINOES.DOC", "more < dom*.doc"]
)
def test_more_shows_every_line_a_page_at_a_time(line):
    sitting = enter(switched_on(disk=numbered(50)), line)
    for first in (1, 24):
        assert rows(sitting) == [*(f"line {n}" for n in range(first, first + 23)), "-- More --"]
        sitting.do("hold x", "click 3 70")
    assert rows(sitting)[-3:] == ["line 50", "", "A>"] and "More" not in sitting.text
    assert rows(enter(sitting, line).press("Esc"))[-3:] == ["line 23", "", "A>"]


@pytest.mark.parametrize(
    ("answer", "kept"),
    [
        ("key y", False),
        ("key n", True),
        ("key Break", True),
        ("key Enter", True),
        ("pad A A", True),
    ],
)
@pytest.mark.parametrize("command", ["DEL DOMINOES.TMP", "erase a:*.tmp"])
def test_del_drops_the_saved_hand_if_the_answer_is_yes(command, answer, kept):
    sitting = switched_on(disk=resumed(staged_hand(["4-5"])).disk)
    assert "DOMINOES TMP" in enter(sitting, "dir").text
    assert "Drop the saved Dominoes hand?" in enter(sitting, command).do("hold y").text
    roles = {key: spot.role for key, spot in sitting.machine.video.offered().items()}
    assert roles == {"Y": "harmful", "N": "main", "Break": "command"}
    assert sitting.do(answer).disk.exists("DOMINOES.TMP") == kept
    assert ("DOMINOES TMP" in "".join(printed("dir", sitting))) == kept
    assert "Your match waits" in enter(sitting, "menu").text


def test_no_other_file_can_be_deleted():
    disk = resumed(staged_hand(["4-5"])).disk
    disk.write("CRIBBAGE.TMP", b"a game")
    before, sitting = dict(disk.files), switched_on(disk=disk)
    for name in ("DOMINOES.SCR", "dominoes.exe", "cribbage.tmp", "*.scr", "crib*.*"):
        assert printed(f"del {name}", sitting) == ["Access denied"]
    assert disk.files == before
    enter(sitting, "del *.*", "y")
    assert set(before) - set(disk.files) == {"DOMINOES.TMP"}


def test_editing_the_line():
    sitting = switched_on().press(*"echo cab", "Backspace", "t", "Enter")
    assert rows(sitting)[-3:] == ["cat", "", "A>"]
    assert rows(sitting.press(*"oops", "Esc"))[-2:] == ["A>oops\\", ""]
    assert rows(sitting.press("F3", "s", "Enter"))[-4:] == ["  echo cats", "cats", "", "A>"]
    assert rows(sitting.press("Enter", "x", "Up"))[-2:] == ["A>", "A>echo cats"]
    assert rows(sitting.press(*["Backspace"] * 20))[-1] == "A>"


@pytest.mark.parametrize(
    ("keys", "line"),
    [
        ([*"echo B", "F3"], "echo Bats"),
        (["F1", "Right", "x", "F1"], "ecxo"),
        (["F1"] * 12, "echo cats"),
    ],
)
def test_the_last_line_is_a_template(keys, line):
    assert rows(enter(switched_on(), "echo cats").press(*keys))[-1] == f"A>{line}"


def test_ctrl_c_ends_a_line_a_listing_a_page_and_the_loading_of_a_game():
    sitting = switched_on(disk=numbered(500), drawing="period").do("type exit", "key Break")
    assert rows(sitting)[-2:] == ["A>exit^C", "A>"]
    for line in ("type dominoes.doc", "more < dominoes.doc", "dominoes"):
        enter(sitting, line).wait(3 if "doc" in line else 0.1).do("key Break", "wait 9")
        assert rows(sitting)[-3:] == ["^C", "", "A>"] and "line 500" not in sitting.text


def test_a_long_line_wraps_scrolls_and_stops_at_127_characters():
    sitting = enter(switched_on(), "help", "help").press(*"x" * 200)
    assert rows(sitting)[-2:] == ["A>" + "x" * 78, "x" * 49]
    assert rows(sitting.press(*["Backspace"] * 126))[-2:] == ["", "A>x"]


def test_a_russian_keyboard_types_commands():
    sitting = switched_on()
    for letter, place in zip("мщд", "VOL", strict=True):
        sitting.controls.do(Key(letter, place=place))
    assert "Volume in drive A" in sitting.press("Enter").text
