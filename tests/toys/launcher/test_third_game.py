"""The program needs only a folder and a name to offer a new game."""

import subprocess
import sys

import pytest

from retrotoys.host.shortcuts.shortcut import Target
from retrotoys.resources import resource
from retrotoys.toys.common.about import About, Action
from tests.sitting import Sitting
from tests.toys.dos.at_the_prompt import enter
from tests.toys.launcher.stand_ins import game, launcher_of, says
from tools.drivers.programs import THE_TWO, kiosk

ABOUT = """
from retrotoys.toys.common.about import About, Action, Option, Piece, Poster

async def play(pc, choices):
    pc.print("NIM WITH", choices.get("heaps", 3), "HEAPS")
    await pc.key()

async def demo(pc):
    pc.print("NIM PLAYS ITSELF")
    await pc.sleep(5)

ABOUT = About(
    "nim", "N", "Nim", 1985, "play Nim", Poster(5, (Piece(2, 2, ("|||",)),), "Take the last."),
    play, demo, "NIM.DOC",
    news=lambda pc: "Nobody has won yet.",
    actions=(Action("{B}egin", "begin at once", play, prominent=True),),
    options=(Option("heaps", "how many", "N"),),
)
"""
# The test's folder stands in for toys/, and the name is added as it would be to its one line.
START = """
import sys
from retrotoys import toys
toys.__path__.insert(0, ".")
toys.GAME_FOLDERS = ("nim", "dominoes", "cribbage")[:: int(sys.argv.pop(1))]
from retrotoys.cli import main
sys.exit(main())
"""
LAUNCHER = ["key m", "until Nobody has won yet", "key b", "until NIM WITH 5 HEAPS", "key x"]
KIOSK = ["until NIM PLAYS ITSELF", "click 1 1", "until Nobody has won yet", "click 17 9"]


@pytest.mark.parametrize(
    ("order", "words", "script", "last"),
    [
        (-1, ["--heaps", "5"], LAUNCHER, "BEGIN"),
        (1, ["--kiosk"], KIOSK, "NIM WITH 3 HEAPS"),
        (1, ["NIM", "--heaps", "7"], [], "NIM WITH 7 HEAPS"),
    ],
    ids=["launcher", "kiosk", "command line"],
)
def test_it_is_offered_without_a_change_elsewhere(tmp_path, order, words, script, last):
    ended = run_with(ABOUT, tmp_path, order, words, script)
    assert (ended.returncode, ended.stderr) == (0, "") and last in ended.stdout


def test_started_by_its_name_in_mono_a_graphics_game_says_what_it_needs(tmp_path):
    about = ABOUT.replace('pc.print("NIM WITH",', 'pc.screen("320x200"); (')
    ended = run_with(about, tmp_path, 1, ["nim", "M"], [])
    assert ended.stderr == "retrotoys: nim needs the colour adapter; give the switch C\n"


def run_with(about, folder, order, words, script):
    (folder / "nim").mkdir()
    (folder / "nim" / "about.py").write_text(about)
    return subprocess.run(
        [sys.executable, "-c", START, str(order), *words, "--script", "-"],
        input="\n".join([*script, "screen"]),
        capture_output=True,
        encoding="utf-8",
        cwd=folder,
    )


@pytest.mark.parametrize("way", ["key z", "key PgDn Enter"])
def test_a_game_whose_poster_is_not_on_show_starts_all_the_same(way):
    sitting = launcher_of(game("ace"), game("yarn"), game("zip"))
    assert "All about zip" not in sitting.text
    assert "PLAYING zip" in sitting.do(way).text
    assert "All about zip" in sitting.do("key x").text
    assert "PLAYING yarn" in sitting.click("M", "Y").text


def test_a_name_a_title_and_play_are_enough():
    nim = About(name="nim", title="Nim", play=says("PLAYING"))
    sitting = launcher_of(nim)
    assert "Key N" in sitting.text and "PLAYING" in sitting.click("N").text
    assert "NIM      EXE" in enter(sitting.do("key x a"), "dir").text
    assert "PLAYING" in enter(sitting, "nim").text
    museum = Sitting(kiosk(nim, None)).wait(30)
    assert "Nim" in museum.text and "PLAYING" in museum.press("x").text


@pytest.mark.parametrize("letter", ["S", "L", "a", "D"])
def test_a_letter_that_is_taken_gives_way_to_a_free_one(letter):
    begin = Action(f"{{{letter}}} Begin", "begin", says("BEGUN"), prominent=True)
    sitting = launcher_of(
        *THE_TWO, game("zip", actions=(begin,))._replace(letter=letter, year=None)
    )
    assert "Key Z" in sitting.press("m").text and "PLAYING zip" in sitting.press("z").text
    assert "BEGUN" in sitting.press("x", "b").text
    assert "SETTINGS" in sitting.press("x", "s").row(2)


@pytest.mark.parametrize("suffix", [".png", ".ico", ".icns"])
def test_a_game_without_an_icon_has_the_launchers(suffix):
    usual = resource(f"assets/icons/retrotoys{suffix}").read_bytes()
    assert Target("retrotoys-nim", "Nim", ("nim",)).icon(suffix) == usual
    assert Target("retrotoys-dominoes", "Dominoes", ("dominoes",)).icon(suffix) != usual
