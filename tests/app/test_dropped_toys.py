"""A file in the data folder's toys/ is offered everywhere, and runs only when it is chosen."""

import json
import sys
import tracemalloc
from functools import partial
from pathlib import Path

import pytest

from retrotoys.app import assembly
from retrotoys.host import dropped_toys
from retrotoys.host.disk.folder import FolderDisk
from retrotoys.toys.common.look import BAR_ROW
from tests.sitting import Sitting, command
from tests.toys.dos.at_the_prompt import enter, printed

LANDER = '''"""Land on the {moon} in one piece.

These words are not shown."""
open(__file__ + ".ran", "w").close()

async def main(pc):
    pc.print("THE EAGLE HAS LANDED")
    await pc.key()
'''
LANDED = "THE EAGLE HAS LANDED"

pytestmark = pytest.mark.usefixtures("two_games")


@pytest.fixture
def toys(tmp_path):
    (tmp_path / "toys").mkdir()
    (tmp_path / "toys" / "lander.py").write_text(LANDER)
    return tmp_path / "toys"


def started(toys, program="launcher", *, kiosk=False, **settings):
    start = assembly.initial_state(disk := FolderDisk(toys.parent), program, kiosk=kiosk)
    start = start._replace(toys=dropped_toys.listing(toys.parent)[0])
    outside = assembly.Outside(play_dropped=partial(dropped_toys.play, toys.parent))
    return Sitting(assembly._toy(start, outside), disk=disk, **settings)


def words_on(sitting):
    return " ".join(sitting.text.replace("█", "").replace("▌", "").replace("║", "").split())


@pytest.mark.parametrize("kiosk", [False, True])
@pytest.mark.parametrize("how", ["press", "click", "pad"])
def test_the_menu_shows_its_name_and_first_line_and_runs_it_only_when_chosen(toys, kiosk, how):
    sitting = started(toys, kiosk=kiosk).wait(3).press("Home")
    choose = getattr(sitting, how)
    assert "lander Key E Land on the {moon} in one piece." in words_on(choose("M"))
    assert "not shown" not in sitting.text and not (toys / "lander.py.ran").exists()
    assert LANDED in choose("E").text and "lander" in sitting.press("x").text


def test_it_adds_one_button_and_leaves_the_cards_as_they_were(toys, tmp_path):
    with_toy = started(toys).spots
    (toys / "lander.py").unlink()
    without = started(toys).spots
    assert {spot.key for spot in with_toy} ^ {spot.key for spot in without} == {"M"}
    assert {spot for spot in without if spot.row < BAR_ROW} < set(with_toy)


def test_the_prompt_lists_it_with_its_size_under_a_name_of_its_own(toys):
    for name in (
        "dominoes.py",
        "dir.py",
        "Lunar Landër.py",
        "lunarlanding.PY",
        "_shared.py",
        "a.txt",
    ):
        (toys / name).write_text(f"async def main(pc):\n pc.print({name!a})\n await pc.key()")
    sitting = started(toys, "dos")
    listing = printed("dir *.exe", sitting)[4:-1]
    names = ["DOMINOES", "CRIBBAGE", "DIR2", "DOMINOE2", "LANDER", "LUNARLAN", "LUNARLA2", "MENU"]
    assert [row.split()[0] for row in listing] == names
    assert int(listing[4].split()[2]) == (toys / "lander.py").stat().st_size
    for line, shown in (
        ("lander", LANDED),
        ("dominoe2.exe m", "dominoes.py"),
        ("lunarlanding", ".PY"),
    ):
        assert shown in enter(sitting, line).row(1)
        sitting.press("x")


def test_dir_p_pauses_and_toys_beyond_the_alphabet_can_still_be_chosen(toys):
    for number in range(30):
        (toys / f"toy{number:02}.py").write_text(LANDER.replace("EAGLE", str(number)))
    sitting = enter(started(toys, "dos"), "dir /p")
    assert "Strike a key when ready . . ." in sitting.row(24) and "TOY29" not in sitting.text
    assert "36 File(s)" in sitting.press("x").text
    enter(sitting, "menu").press(*"m" * 16)
    assert "THE 29 HAS" in sitting.click("play toy29").text


@pytest.mark.parametrize(
    ("source", "on_poster", "told"),
    [
        ("x = 1\nasync def main(pc)\n", "bad", "bad.py:2: SyntaxError"),
        ("\n\nimport no_such_thing\n", "bad", "bad.py:3: ModuleNotFoundError"),
        ("async def main(pc):\n pc.cls()\n pc.locate(99)\n", "bad", "bad.py:3: ValueError"),
        ("def main(pc): pass\n", "bad", "bad.py does not define `async def main(pc)`"),
        ("async def main(pc):\n raise SystemExit('no')\n", "bad", "bad.py:2: SystemExit: no"),
        ("\0", "", "bad.py"),
        ("x = " + "-" * 9999 + "1", "bad", "bad.py"),
    ],
    ids=["syntax", "import", "running", "no main", "exit", "binary", "deep"],
)
def test_a_broken_one_is_named_with_its_line_and_harms_nothing(toys, source, on_poster, told):
    (toys / "bad.py").write_text(source)
    path, sitting = list(sys.path), started(toys)
    assert on_poster in words_on(sitting.press("m")) and told in words_on(sitting.press("b"))
    assert LANDED in sitting.press("x", "e").text
    (toys / "bad.py").write_text(LANDER.replace("EAGLE", "MENDED ONE"))
    assert "MENDED ONE" in sitting.press("x", "b").text
    sitting.close()
    assert sys.path == path


@pytest.mark.parametrize("kiosk", [False, True])
def test_a_shared_module_is_read_afresh_and_leaves_no_cache(toys, monkeypatch, kiosk):
    monkeypatch.setattr(sys, "dont_write_bytecode", False)
    (toys / "lander.py").write_text(
        "import _fuel\nasync def main(pc):\n pc.print(_fuel.left())\n await pc.key()"
    )
    (toys / "_fuel.py").write_text("\n\ndef left(): return 1 / 0")
    sitting = started(toys, kiosk=kiosk).wait(3).press("Home", "e")
    assert "lander.py:3: ZeroDivisionError: division by zero (_fuel.py, line 3)" in sitting.text
    (toys / "_fuel.py").write_text("def left(): return 'A FULL TANK'")
    assert "A FULL TANK" in sitting.press("x", "e").text
    sitting.close()
    assert not (toys / "__pycache__").exists() and not sys.dont_write_bytecode


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_as_windows_saves_it(toys, encoding):
    (toys / "lander.py").write_text(LANDER.replace("Land", "Lånd"), encoding, newline="\r\n")
    sitting = started(toys).press("m")
    assert "Lånd on the" in sitting.text and LANDED in sitting.press("e").text


@pytest.mark.parametrize("mode", ["320x200", "40x25"])
def test_one_that_needs_colour_says_so_in_mono(toys, mode):
    (toys / "lander.py").write_text(f"async def main(pc):\n pc.screen({mode!r})\n await pc.key()")
    for sitting in (started(toys, mono=True).press("e"), enter(started(toys, "dos"), "lander m")):
        assert "lander needs the colour adapter" in sitting.text and "fault" not in sitting.text


@pytest.mark.parametrize(
    ("program", "kiosk"), [("launcher", False), ("launcher", True), ("dos", False)]
)
def test_one_that_needs_graphics_says_so_in_a_terminal(toys, program, kiosk):
    (toys / "lander.py").write_text("async def main(pc):\n pc.screen('640x200')\n await pc.key()")
    sitting = started(toys, program, kiosk=kiosk)
    sitting.machine.text_only = True
    enter(sitting, "lander") if program == "dos" else sitting.wait(3).press("Home", "e")
    assert "lander needs a window" in sitting.text and "Error" not in sitting.text


def test_a_replay_shows_it_but_never_runs_it(toys, tmp_path):
    words = "--data-dir", tmp_path
    script = "key m\nscreen\nkey e\nuntil EAGLE\nkey x q"
    played = command(*words, "--record", tmp_path / "a.rec", script=script)
    assert (played.returncode, played.stderr) == (0, "") and "Land on the" in played.stdout
    (toys / "lander.py.ran").unlink()
    again = command("replay", tmp_path / "a.rec", "--no-window", *words)
    assert "lander.py is a toy from a file, and a replay runs no such code" in again.stdout
    assert not (toys / "lander.py.ran").exists()


def test_a_kiosk_deals_as_it_did_without_it_and_counts_it(toys, tmp_path):
    words = "--kiosk", "--seed", 1, "--data-dir", tmp_path, "--visits", tmp_path / "visits"
    script = "until new ports\nwait 6\nkey x e x\nwait 121\nkey x d x 5 F2\nwait 20\nscreen"
    with_it = command(*words, script=script).stdout
    assert json.loads((tmp_path / "visits").read_text().splitlines()[0])["games"] == ["lander"]
    (toys / "lander.py").unlink()
    assert "YOU" in with_it and command(*words, script=script).stdout == with_it


def test_the_folder_may_have_capitals(toys):
    toys.rename(toys.with_name("Toys"))
    assert LANDED in started(toys).press("e").text


def test_an_ending_that_an_editor_added_is_named(toys):
    for name in ("hello.py.txt", "lander.py.txt", "notes.txt"):
        (toys / name).write_text(LANDER)
    offered, [notice] = dropped_toys.listing(toys.parent)
    assert len(offered) == 1 and "hello.py.txt is not offered" in notice


@pytest.mark.parametrize("start", ["", "\n\n\n"])
def test_one_that_is_not_utf_8_is_told_what_to_do(toys, start):
    (toys / "lander.py").write_text(start + LANDER.replace("Land", "Lånd"), "cp1252")
    assert "lander.py is not UTF-8 text. In your editor, save" in words_on(started(toys).press("e"))


def test_a_coding_line_is_obeyed(toys):
    (toys / "lander.py").write_text("# coding: cp437\n" + LANDER.replace("EAGLE", "╔╗"), "cp437")
    assert "THE ╔╗ HAS" in started(toys).press("e").text


def test_only_the_head_of_a_large_one_is_read(toys):
    source = f"#!python\n\n{LANDER}DOTS = [{'1,' * 500_000}]".encode()
    (toys / "lander.py").write_bytes(source)
    tracemalloc.start()
    [toy], _ = dropped_toys.listing(toys.parent)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert toy[1:] == ("Land on the {moon} in one piece.", len(source)) and peak < len(source)


READER = """
async def main(pc):
    names = "title.pic", "DOMINOES.SCR", "DOMINOES.SCR.BAD1", "CUPS.TOP", "REPLACED1.ZIP"
    pc.print("I SEE", *(pc.disk.read(name) for name in names))
    pc.disk.write("TITLE.PIC", b"scrawl")
    pc.disk.delete("TITLE.PIC")
    pc.print("GONE:", not pc.disk.exists("TITLE.PIC"))
    await pc.key()
"""


def test_in_a_kiosk_it_reads_its_files_but_no_saves_and_changes_nothing(toys):
    (toys / "lander.py").write_text(READER)
    files = dict.fromkeys(("TITLE.PIC", "DOMINOES.SCR", "DOMINOES.SCR.BAD1", "REPLACED1.ZIP"), "x")
    for name, text in (files | {"CUPS.TOP": '{"format": "cups", "version": 1}'}).items():
        toys.with_name(name).write_text(text)
    sitting = started(toys, kiosk=True)
    for _ in range(2):
        shown = sitting.wait(121).press("Home", "e").text
        assert "I SEE b'x' None None None None" in shown and "GONE: True" in shown
    assert toys.with_name("TITLE.PIC").read_text() == "x"


def test_the_pages_example(toys):
    page = (Path(__file__).parents[2] / "docs" / "adding-a-toy.md").read_text("utf-8")
    (toys / "greeter.py").write_text(page.split("```")[1].removeprefix("python"))
    assert "HELLO, Ann!" in enter(started(toys, "dos"), "greeter", "Ann").text
