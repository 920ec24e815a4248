"""The examples are played, and the page on writing a toy shows the smallest as it is."""

import json
import re
import runpy
from pathlib import Path

import numpy as np
import pytest

from tests.sitting import Sitting

TOP = Path(__file__).parents[1]
CYAN, RED, WHITE = 1, 2, 3


def example(name):
    return runpy.run_path(str(TOP / "examples" / f"{name}.py"))["main"]


def test_the_page_shows_the_smallest_whole():
    page = (TOP / "docs" / "writing-a-toy.md").read_text("utf-8")
    shown = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    assert shown == [(TOP / "examples" / "hello.py").read_text("utf-8")]


def test_hello():
    sitting = Sitting(example("hello")).do("type Ann", "key Enter", "wait 2")
    assert sitting.row(2).strip() == "HELLO, Ann!"
    assert len(sitting.tones()) == 4 and not sitting.do("key x").program.running


@pytest.mark.parametrize("how", ["press", "click", "pad"])
def test_the_cups(how):
    sitting, wins = Sitting(example("cups")), 0
    act = getattr(sitting, how)
    assert "Pick that cup" in act("F5", "PgDn").text
    act("Esc")
    for _ in range(12):
        wins += "UNDER 2" in act("2").text
    assert wins and json.loads(sitting.disk.read("CUPS.TOP"))["wins"] == wins
    assert not act("Esc").program.running
    sitting.disk.write("CUPS.TOP", b"damaged")
    again = Sitting(example("cups"), disk=sitting.disk, drawing="period")
    assert "CUPS.BAK, takes over" in again.text
    assert again.do("key x").text.count("╔") == 1 and f"WINS: {wins}" in again.text
    assert again.do("wait 0.4").text.count("╔") == 3


@pytest.fixture
def slingshot():
    """A sitting, and the games that it has made, so that a test can aim."""
    names, games = example("slingshot").__globals__, []

    class Watched(names["Game"]):
        def __init__(self, *arguments):
            super().__init__(*arguments)
            games.append(self)

    names["Game"] = Watched
    return Sitting(names["main"]), games


def is_aimed(game, at_a_planet):
    """Whether the ship points straight at a planet with no flag, or else clear of all planets."""
    for planet in game.planets:
        seen = (planet.at - game.at) / game.heading
        if planet is not game.home and seen.real > 0:
            if at_a_planet and not planet.flagged and abs(seen.imag) < planet.radius:
                return True
            if not at_a_planet and abs(seen.imag) < planet.orbit + 9:
                return False
    return not at_a_planet


def fly(sitting, game, how="press", at_a_planet=True):
    while not is_aimed(game, at_a_planet):
        sitting.wait(1 / 30)
    sitting.press(" ") if how == "press" else getattr(sitting, how)("Space")
    sitting.wait(0.1)
    while game.flying:
        sitting.wait(0.1)


@pytest.mark.parametrize("how", ["press", "click", "pad"])
def test_a_hop_to_a_planet_flags_it_with_a_sound_and_scores(slingshot, how):
    sitting, games = slingshot
    assert "FLAG ALL SIX PLANETS" in sitting.text
    game = sitting.press(" ") and games[-1]
    before = np.bincount(sitting.machine.video.dots.flat)
    fly(sitting, game, how)
    after = np.bincount(sitting.machine.video.dots.flat)
    assert after[CYAN] - before[CYAN] > 200 and before[RED] - after[RED] > 200
    assert int(sitting.row(1).split()[1]) >= 40 and len(sitting.tones()) > 4


def test_slingshot_goes_on_to_the_next_sector_and_keeps_the_best_score(slingshot):
    sitting, games = slingshot
    game = sitting.press(" ") and games[-1]
    while game.sector == 1 and game.ships:
        fly(sitting, game)
        sitting.wait(2 if "BONUS 100" in sitting.text else 0)
    assert "SECTOR 2" in sitting.row(1)
    while game.ships:
        fly(sitting, game, at_a_planet=False)
    score = int(sitting.do("until A NEW BEST SCORE!").row(1).split()[1])
    assert score >= 300 and json.loads(sitting.disk.read("SLING.TOP"))["best"] == score
    assert not sitting.do("wait 2", "key Esc").program.running
    assert f"BEST {score:05}" in Sitting(example("slingshot"), disk=sitting.disk).row(1)


def test_a_closed_window_keeps_the_score(slingshot):
    sitting, games = slingshot
    fly(sitting.press(" "), games[-1])
    sitting.close()
    assert json.loads(sitting.disk.read("SLING.TOP"))["best"] == games[-1].score > 0


def test_a_ship_that_waits_runs_out_of_air_and_its_sprites_leave_no_trace():
    sitting = Sitting(example("slingshot")).press(" ")
    field = sitting.machine.video.dots[17:182]
    at_first = field.copy()
    assert "▲ ▲ ▲" in sitting.wait(9).row(25)
    assert 0 < (field != at_first).sum() < 2 * 2 * 15 * 15  # Only the ship and a rock have moved.
    assert sitting.wait(3).row(25).count("▲") == 2
    assert "YOU SCORED 0" in sitting.wait(25).text and not sitting.disk.exists("SLING.TOP")


def test_esc_pauses_slingshot_before_it_ends_the_game():
    sitting = Sitting(example("slingshot")).press(" ", "Esc").wait(60)
    assert "SPACE GOES ON" in sitting.row(25)
    assert "▲ ▲ ▲" in sitting.press(" ").wait(1).row(25)
    assert "YOU SCORED 0" in sitting.press("Esc").wait(0.1).press("Esc").text


@pytest.mark.parametrize("lines", [["click 17 25"], ["key F7"], ["pad Back"]])
def test_slingshot_can_be_left_without_esc(lines):
    assert not Sitting(example("slingshot")).do(*lines).program.running


def test_a_click_where_quit_stood_only_lets_go(slingshot):
    sitting, games = slingshot
    sitting.do("click 3 3", "wait 1", "click 17 25", "wait 0.1")
    assert games[-1].flying and "AIR" in sitting.row(25)
    assert "SPACE GOES ON" in sitting.do("pad Back", "wait 0.1").row(25)
