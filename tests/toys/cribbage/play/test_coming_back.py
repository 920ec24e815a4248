"""The calendar, the chart, the latest games, and a result to share."""

import re
from datetime import date, timedelta

import pytest

from retrotoys.pc.disk import MemoryDisk
from retrotoys.toys.cribbage.rules.standings import Figures, Standings
from retrotoys.toys.cribbage.saves.standings_format import STANDINGS
from tests.sitting import Sitting, command
from tests.toys.cribbage.play.test_shelf import at, play_out
from tests.toys.cribbage.playing import (
    SQUARES,
    at_the_first_card,
    both_boards,
    cribbage,
    finish,
    free_squares,
    quick_game,
    words,
)
from tests.toys.cribbage.rules.test_standings import played
from tools.drivers.programs import launcher
from tools.stress.sample_folders import SAMPLES, disk_with, files_in


def par_of(sitting):
    return int(re.search(r"score, was (\d+)", words(sitting))[1])


def cell(sitting, day):
    spot = sitting.spot(f"Day {day}")
    return sitting.row(spot.row)[spot.column + 2 :][: spot.width - 3].strip()


@both_boards
def test_the_calendar_shows_each_day_and_a_day_is_played_or_reviewed(mono):
    disk = MemoryDisk()
    first = play_out(at("2026-12-23 12:00", disk, "key o", "until START", "key Space"))
    score, par = first.events[0]["score"], par_of(first)
    play_out(at("2026-12-24 12:00", disk, "key q", "until START", "key Space"))
    at("2026-12-25 12:00", disk, "key o", "until START", "key Space a b")
    sitting = at("2026-12-26 12:00", disk, mono=mono).do("choose Tab").click("C")
    cells = [cell(sitting, day) for day in (22, 23, 24, 25)]
    assert cells == ["", f"{score - par:+}", "played", "begun"]
    assert "Run: 0 days. Longest: 2 days." in words(sitting)
    assert "Day 27" not in [spot.key for spot in sitting.spots]
    assert sitting.spot("Day 7").column < sitting.spot("Day 1").column  # The 7th is a Monday.
    assert f"YOU {score}" in sitting.click("Day 23").do("until HINDSIGHT").text
    assert len(free_squares(sitting.click("Esc").pad("Day 25"))) == 14
    play_out(sitting).do("key c PgUp Up Left Enter", "until START")
    assert "Deal 261122" in sitting.text


def test_a_repeat_does_not_replace_the_days_score():
    sitting = play_out(quick_game(deal="today"))
    before = cell(sitting.do("key c"), 1)
    finish(sitting.do("key Esc s", "until START", "key Space"), SQUARES[::-1][1:] + "p")
    assert cell(sitting.do("until AGAIN", "key c"), 1) == before


@pytest.mark.parametrize("sample", ["1", "2", "release-1.0.0"])
def test_a_day_from_an_earlier_release_shows_as_played(sample):
    files = {"CRIBBAGE.TOP": files_in(SAMPLES / sample)["CRIBBAGE.TOP"]}
    sitting = cribbage("clock 1987-01-20T12:00:00", "key c", disk=disk_with(files), show=True)
    assert cell(sitting, 1) == "played"


def test_the_launcher_gives_todays_score_and_the_game_that_waits():
    sitting = play_out(quick_game(deal="today"))
    score, par = sitting.events[0]["score"], par_of(sitting)
    assert f"Today {score}, par {par}." in Sitting(launcher, disk=sitting.disk).text
    quick_game(disk=sitting.disk)
    assert "Your game waits." in Sitting(launcher, disk=sitting.disk).text
    quick_game(disk=sitting.disk).do("key a")
    assert "Your game waits: 1 card down." in Sitting(launcher, disk=sitting.disk).text


def with_standings(standings):
    return disk_with({"CRIBBAGE.TOP": STANDINGS.encode(standings)})


@both_boards
def test_the_chart_has_a_bar_for_each_game_on_its_side_of_par(mono):
    leads = (-20, -20, -20, -20, -20, 0, 10, 10, 10, 10)
    disk = with_standings(Standings(figures=(Figures("Ann", 10, 540, 600, leads),)))
    sitting = cribbage("key g", disk=disk, show=True, mono=mono)
    assert "last 5 games: now +8.0, up 28.0" in sitting.text
    par_row, left = sitting.do("key c").find("PAR ─")
    for game, lead in enumerate(leads):
        column = "".join(row[left + 5 + 4 * game] for row in sitting.rows[3:20])
        above, below = column[: par_row - 4].strip(" •"), column[par_row - 3 :].strip(" •")
        assert (bool(above), bool(below)) == (lead > 0, lead < 0)
    assert sitting.text.count("█") > 40


def test_only_30_games_are_charted_and_100_can_be_reviewed():
    standings = Standings()
    for number in range(101):
        standings = played(standings, par=number, day=date(1986, 1, 1) + timedelta(number))
    assert standings.figures[0].leads == tuple(70 - par for par in range(71, 101))
    sitting = Sitting(launcher, disk=with_standings(standings)).do("key g").click("L").do("key End")
    assert "1986-01-02 Ann 1 70 1 +69" in words(sitting)
    assert "Ann 70" in sitting.click("Row 100").do("until HINDSIGHT").text
    assert "deal 1: Ann 70, par 85" in words(sitting.click("X"))
    assert "1986-01-02" in sitting.click("Enter", "Esc").text


def test_a_game_with_no_number_can_be_reviewed_at_the_next_start():
    sitting = play_out(quick_game(seed=5))
    later = cribbage("key g l Enter", "until HINDSIGHT", disk=sitting.disk, show=True)
    assert f"YOU {sitting.events[0]['score']}" in later.text


def test_x_copies_a_line_that_gives_no_card_away_and_shows_it():
    script = (
        f"until START\nkey Space\ntype {SQUARES}\nuntil AGAIN\nclipboard\nkey x\nclipboard\nscreen"
    )
    lines = command("cribbage", "--quick", "--deal", 1, script=script).stdout.splitlines()
    line = "Cribbage Squares deal 1: 70, par 85"
    assert lines[:2] == ["null", f'"{line}"'] and any(line in row for row in lines[2:])


def test_a_begun_day_resumes_its_game_even_in_company():
    disk = at_the_first_card(["Ann", "Bo"], deal="today").do("key a b c").disk
    sitting = cribbage("key c Enter Space", disk=disk, show=True)
    assert "Ann: WHICH" in sitting.text and len(free_squares(sitting)) == 13


def test_another_game_does_not_make_todays_deal_look_done():
    assert cell(play_out(quick_game()).do("key c"), 1) == ""
