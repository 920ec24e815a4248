"""Power on, starting games, pointing, and going to the menu and back."""

import json
from functools import partial

import pytest

from retrotoys.cli.arguments import parse
from retrotoys.toys.common.about import About
from retrotoys.toys.dos.program import main
from retrotoys.toys.library import Library
from tests.sitting import Sitting, command
from tests.toys.dos.at_the_prompt import enter, printed, rows, switched_on
from tools.stress.fumbling import TOYS

A_MATCH = ("key 5 F2", "until WIN THE MATCH")


def cold(**how):
    return switched_on(show=True, drawing="period", **how)


def test_power_on_counts_beeps_seeks_and_greets_in_about_five_seconds():
    sitting = cold()
    assert not sitting.text.strip() and sitting.machine.video.cursor_visible
    sitting.do("until 064 KB OK", "until 640 KB OK")
    assert sitting.find("640 KB OK") == (1, 1) and sitting.tones() == []
    sitting.do("until A>")
    (beep, length), *seek = sitting.tones()
    assert beep > 800 and length < 300 and len(seek) > 9 and max(seek)[0] < 150
    assert 4.5 < sitting.machine.now / 1e6 < 5.5
    assert "DIR" in sitting.row(4) and "HELP" in sitting.row(4) and "IBM" not in sitting.text


@pytest.mark.parametrize("seconds", [0, 2, 3.4, 4.2])
def test_a_key_ends_it_at_once_and_is_not_lost(seconds):
    sitting = cold().wait(seconds).press("d")
    assert rows(sitting)[-1] == "A>d"
    assert all(tone.start <= sitting.machine.now for tone in sitting.machine.speaker.tones)


def test_a_star_skips_it():
    sitting = switched_on(show=False, drawing="period")
    assert rows(sitting)[-1] == "A>" and "KB" not in sitting.text and sitting.tones() == []


@pytest.mark.parametrize("drawing", ["instant", "period"])
def test_dominoes_ms_gives_the_log_of_the_launcher_in_mono_and_silent(drawing):
    how = {"seed": 7, "show": True, "drawing": drawing, "level": "easy"}
    keys = ("key x", "until WHICH GAME", *A_MATCH)
    launcher = Sitting(TOYS["launcher"], mono=True, sound=False, **how)
    launcher.do("key d x", "until Which game?", "key 5 F2", "until MATCH IS OVER")
    prompt = enter(switched_on(**how), "DOMINOES MS")
    quiet_from = prompt.machine.now + 1
    assert prompt.do(*keys).events == launcher.events and len(launcher.events) > 30
    assert prompt.machine.video.adapter == "mda" and prompt.tones(quiet_from + 300_000) == []
    prompt.do("key F7", "until A>DOMINOES MS")
    assert prompt.machine.video.adapter == "cga" and prompt.machine.settings.sound


@pytest.mark.parametrize("line", ["cribbage.exe /M", "A:CRIBBAGE/m/s", "Cribbage c m"])
def test_a_game_with_switches_comes_back_to_the_prompt_as_it_was(line):
    sitting = enter(switched_on(show=True), "mode co40", line)
    assert "[P]LAY" in sitting.text and sitting.machine.video.adapter == "mda"
    assert rows(sitting.press("b"))[-3:] == [f"A>{line}", "", "A>"]
    assert sitting.machine.video.mode == "40x25" and not sitting.machine.settings.mono


def test_a_wrong_switch_gets_the_command_lines_words():
    assert printed("dominoes x")[0].startswith("'x' is no switch; the switches are S (sound off)")


@pytest.mark.parametrize(("name", "show"), [("dominoes", "T O M M Y"), ("cribbage", "[P]LAY")])
def test_a_second_enter_skips_the_show_for_that_run(name, show):
    sitting = enter(cold(), name).wait(0.3).press("Enter")
    assert not any(show in sitting.wait(0.5).text for _ in range(8))
    sitting.do("key F7", "wait 1", "key y", "wait 5")
    enter(sitting.press("Esc"), name).do("hold Enter", f"until {show}")


def test_each_game_has_a_new_seed_whether_the_menu_or_the_prompt_starts_it():
    def deals(sitting, *ways):
        for way in ways:
            sitting.do(*way, "key 5 F2", "wait 8", "key F7", "wait 5").disk.files.clear()
        return [event for event in sitting.events if event["event"] == "deal"]

    typed = ("type dominoes", "key Enter")
    mixed = deals(switched_on(), typed, ("type menu", "key Enter d"), ("key a", *typed))
    assert mixed == deals(Sitting(TOYS["launcher"]), *[["key d"]] * 3) and mixed[0] != mixed[-1]


@pytest.mark.parametrize("how", ["click", "pad"])
def test_pointing_lists_types_and_runs_even_after_the_screen_has_scrolled(how):
    sitting = switched_on(show=True)
    point = getattr(sitting, how)
    sitting.do("click 10 10" if how == "click" else "pad Down")
    point("HELP", "DIR", "DOMINOES.DOC")
    assert "THE BONES" in sitting.text and "-- More --" in sitting.text
    point("DIR")
    enter(sitting, "ver")
    spot = sitting.spot("CRIBBAGE.EXE")
    assert (spot.row, spot.column) == sitting.find("CRIBBAGE EXE")
    assert "[P]LAY" in point("CRIBBAGE.EXE").text
    point("B", "MENU")
    assert "Tommy's Dominoes" in sitting.text and "A>MENU" in point("A").text


@pytest.mark.parametrize("purist", [False, True])
def test_the_bottom_row_shows_only_to_someone_who_is_pointing(purist):
    sitting = switched_on(purist=purist)
    assert not sitting.row(25).strip() and sitting.spots == []
    assert sitting.do("click 9 9").row(25).split() == ["DIR", "HELP", "MENU", "KEYBOARD"]
    assert not sitting.press("d").row(25).strip()


def test_the_words_are_the_last_commands_output_and_a_listing_is_a_table():
    sitting = enter(switched_on(), "help", "help", "dir *.exe").press("v")
    words = sitting.machine.seen().lines()
    assert words[0] == "A>dir *.exe" and words[-1] == "A>v"
    assert words[3] == ("Name", "Size", "Date", "Time")
    assert [row[0] for row in words[4:7]] == ["DOMINOES.EXE", "CRIBBAGE.EXE", "MENU.EXE"]
    assert rows(sitting)[-4].split()[2:] == list(words[6][1:])
    enter(sitting.press("Esc"), "dir")
    assert [(spot.label, spot.role) for spot in sitting.spots if "DOMINOES" in spot.key] == [
        ("Run DOMINOES.EXE", "move"),
        ("Read DOMINOES.DOC", "move"),
    ]


@pytest.mark.parametrize("mode", ["co80", "co40"])
def test_someone_who_is_pointing_can_type_a_line(mode):
    sitting = enter(switched_on(), f"mode {mode}").do("click 9 9").click("Type")
    sitting.click(*"ECHO", "Space", *"HIX", "Backspace", "Enter")
    assert rows(sitting)[-4:] == ["A>ECHO HI", "HI", "", "A>"]
    assert {spot.key for spot in sitting.spots} == {"DIR", "HELP", "MENU", "Type"}


def test_a_game_has_the_face_of_1987():
    faces = []

    async def play(pc, choices):
        faces.append(pc.aids)

    library = Library([About("probe", play=play)])
    enter(Sitting(partial(main, library=library, menu=None, from_cold=False)), "probe")
    assert faces == [False]


def test_exit_and_a_pads_back_leave_but_a_spare_f7_does_not():
    assert not enter(switched_on(), "exit").program.running
    assert switched_on().press("F7").program.running
    assert not switched_on().do("pad Back").program.running


def test_going_to_and_fro_piles_nothing_up():
    from_menu, from_prompt = Sitting(TOYS["launcher"]), switched_on()
    for _ in range(40):
        assert "Tommy's Dominoes" in enter(from_menu.press("a"), "menu").text
        assert rows(enter(from_prompt, "menu.exe").press("a"))[-1] == "A>"
    assert not from_menu.press("q").program.running
    assert not enter(from_prompt, "exit").program.running


def test_the_prompt_follows_the_settings_page():
    sitting = enter(switched_on(), "mode co40", "menu").press("s", "d", "Esc", "q")
    assert sitting.machine.video.adapter == "mda" and rows(sitting)[-1] == "A>"


@pytest.mark.parametrize(
    ("words", "program"),
    [("--nostalgia", "dos"), ("DOS M --quick", "dos"), ("--nostalgia cribbage", "cribbage")],
)
def test_the_command_line(words, program):
    assert parse(words.split()).command == program


def test_a_recording_replays(tmp_path):
    script = (
        "type dominoes m*\nkey Enter 5 F2\nwait 30\nkey F7\nwait 5\ntype dir\nkey Enter\nscreen"
    )
    words = "--record", "a.rec", "--log", "first", "--data-dir", "data"
    played = command("dos", *words, script=script, cwd=tmp_path)
    again = command("replay", "a.rec", "--no-window", "--log", "second", cwd=tmp_path)
    assert "DOMINOES SCR" in played.stdout and again.stdout == played.stdout
    log = (tmp_path / "first").read_text()
    assert json.loads(log.splitlines()[0])["game"] == "fives"
    assert (tmp_path / "second").read_text() == log
