"""The kiosk of the prompt, the placard, the curator's settings and the count of visitors."""

import json

import pytest

from retrotoys.app.catalogue import GAMES
from retrotoys.cli.arguments import parse
from retrotoys.host.errors import UserError
from retrotoys.pc.disk import MemoryDisk
from tests.sitting import Sitting, command
from tests.toys.dos.at_the_prompt import enter, rows
from tests.toys.launcher.stand_ins import game, labels, says
from tools.drivers.programs import THE_TWO, kiosk
from tools.drivers.sitting import load_settings


def prompts_kiosk(**how):
    return Sitting(kiosk(None, None, at_prompt=True), show=True, **how)


def words_on(sitting):
    return " ".join(sitting.text.split())


def test_it_switches_on_types_each_name_shows_the_demo_and_goes_round():
    sitting = prompts_kiosk(drawing="period")
    sitting.do("until 064 KB OK", "until A>DOMINOES", "until T O M M Y", "until I SET THE")
    sitting.do("until 064 KB OK", "until A>CRIBBAGE", "until THE COMPUTER IS PLAYING")
    sitting.do("until 064 KB OK", "until A>DOMINOES")
    assert "PRESS ANY KEY" in sitting.row(25) and sitting.tones() == sitting.events == []


def test_each_visitor_gets_a_fresh_prompt_and_cannot_leave_or_reach_the_settings():
    sitting = prompts_kiosk(drawing="period").wait(9)
    fresh = sitting.press("x").text
    assert rows(sitting)[-1] == "A>" and "Directory" not in fresh
    assert "ettings" not in enter(sitting, "mode mono", "menu").text
    enter(sitting.press("a"), "dominoes *").do("key 5 F2", "until I SET THE", "wait 120")
    assert sitting.press("x").text == fresh and sitting.machine.video.adapter == "cga"
    assert "SCR" not in enter(sitting, "dir").wait(2).text and sitting.disk.files == {}
    assert "PRESS ANY KEY" in enter(sitting, "exit").row(25)


@pytest.mark.parametrize("mono", [False, True])
@pytest.mark.parametrize(
    "toy",
    [
        kiosk(None, None),
        kiosk(None, None, at_prompt=True),
        kiosk(None, says("MINE")),
        *(kiosk(game, None) for game in THE_TWO),
    ],
)
def test_every_kiosk_shows_the_placard_and_then_makes_way(toy, mono):
    sitting = Sitting(toy, show=True, mono=mono).wait(7)
    assert "IBM PC of 1986" in words_on(sitting) and "new ports" in words_on(sitting)
    assert "new ports" not in words_on(sitting.wait(2))


def test_the_placard_is_gone_before_the_one_games_demo_begins():
    sitting = Sitting(kiosk(game("zip"), None)).do("until new ports", "until SHOWING zip")
    assert sitting.machine.banner.row == 25


def test_a_visitor_is_offered_nothing_that_needs_a_past():
    offered = set(labels(Sitting(kiosk(None, None)).press("x")))
    assert offered == {*"FDOLUCTNAQ", "Other rules dominoes", "1-4 players cribbage"}


def curated(text):
    disk = MemoryDisk()
    disk.write("settings.toml", text.encode())
    return load_settings(disk)


async def in_40_columns(pc):
    pc.screen("40x25")
    await pc.key()


@pytest.mark.parametrize("words", ["Given by Zoë {1987}.\nCase 4", "word " * 80, "a\n" * 200])
def test_the_curators_words_are_shown_whole_even_in_40_columns(words):
    settings, problems = curated(f'placard = """{words}"""')
    sitting = Sitting(kiosk(None, in_40_columns), placard=settings.placard).wait(3)
    assert problems == [] and " ".join(words.split()) in words_on(sitting)
    assert sitting.machine.video.columns == 40 and "IBM" not in sitting.text


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (f'placard = "{"x" * 401}"', "placard must be text in quotes, of up to 400 characters"),
        ("reset_seconds = 0", "reset_seconds must be a whole number from 10 to 3600"),
    ],
)
def test_a_curators_mistake_is_named(line, cause):
    settings, [problem] = curated(line)
    assert cause in problem and (settings.placard, settings.reset_seconds) == ("", 120)


@pytest.mark.parametrize(("seconds", "countdown"), [(10, 5), (45, 20), (600, 20)])
def test_the_curators_seconds(seconds, countdown):
    sitting = prompts_kiosk(reset_seconds=seconds).press("x").wait(seconds - countdown - 0.5)
    assert "STARTING OVER" not in sitting.text
    assert f"STARTING OVER IN {countdown:2}" in sitting.wait(0.5).text
    assert "PRESS ANY KEY" in sitting.wait(countdown).row(25)


def test_visits_are_appended_however_they_end(tmp_path):
    script = [
        *("wait 5", "key x", "type cribbage", "key Enter", "wait 30", "key b"),
        *("type menu", "key Enter c b f", "wait 12", "key x", "wait 133"),
        *("click 1 1", "wait 2", "type exit", "key Enter x", "wait 9"),
    ]
    (file := tmp_path / "visits").write_text(
        '{"start": "1986-01-01T12:00:00", "seconds": 1, "games": []}\n'
    )
    ended = command("dos", "--kiosk", "--visits", file, script="\n".join(script))
    assert (ended.returncode, ended.stderr) == (0, "")
    assert [json.loads(line) for line in file.read_text().splitlines()] == [
        {"start": "1986-01-01T12:00:00", "seconds": 1, "games": []},
        {"start": "1987-01-01T12:00:05", "seconds": 42, "games": ["cribbage", "dominoes"]},
        {"start": "1987-01-01T12:03:00", "seconds": 2, "games": []},
        {"start": "1987-01-01T12:03:02", "seconds": 0, "games": []},
    ]


def test_a_kiosk_of_one_game_counts_it():
    visits = []
    Sitting(kiosk(GAMES["cribbage"], None, on_visit=visits.append)).press("x").close()
    assert [visit["games"] for visit in visits] == [["cribbage"]]


@pytest.mark.parametrize(
    ("words", "cause"),
    [("--visits v", "goes with --kiosk"), ("--kiosk --visits v --log v", "named twice")],
)
def test_a_misplaced_visits_is_refused(words, cause):
    with pytest.raises(UserError, match=cause):
        parse(words.split())
