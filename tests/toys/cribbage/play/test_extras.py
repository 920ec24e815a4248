"""Hints, the computer's game, the review and the top ten, in the real program."""

import re

import pytest

from retrotoys.pc.disk import MemoryDisk
from retrotoys.toys.cribbage.rules.standings import Figures, Standings
from retrotoys.toys.cribbage.saves.standings_format import STANDINGS
from tests.sitting import Sitting
from tests.toys.cribbage.playing import (
    SQUARES,
    at_the_first_card,
    both_boards,
    cribbage,
    finish,
    table_rows,
    words,
)
from tools.drivers.programs import launcher


def reviewed(sitting):
    """The player's score, par and hindsight."""
    sitting.do("until AGAIN", "key r", "until BEST IN HINDSIGHT")
    return [int(score) for score in re.findall(r" (-?\d+)", sitting.row(4))]


def top_ten(disk):
    rows = table_rows(cribbage("key t", disk=disk, show=True))
    return [[*cells[1:3], *filter(None, cells[4:])] for cells in rows]


@both_boards
def test_following_every_hint_or_pressing_f2_makes_par_and_stays_out_of_the_top_ten(mono):
    hinted = at_the_first_card(mono=mono)
    hinted.do("key F4")
    for _ in SQUARES:
        hinted.do("key F4", "until HINT:")
        hinted.do("key " + re.search(r"HINT: ([A-P]) - \w", hinted.text)[1])
    for sitting in (hinted, at_the_first_card(mono=mono).do("key F2")):
        own, par, best = reviewed(sitting)
        assert sitting.events[0]["score"] == own == par <= best
        assert top_ten(sitting.disk) == []


def test_f2_again_takes_the_game_back():
    assert "Ann: WHICH SQUARE" in at_the_first_card().do("key F2", "wait 9", "key F2").text


def test_the_review_turns_to_each_player_and_returns():
    sitting = finish(at_the_first_card(["Ann", "Bo"])).do("until PLAY FOR Bo", "key Space")
    ann, bo = finish(sitting, SQUARES[3:] + SQUARES[:3]).events
    sitting.do("until AGAIN", "key r", "until Par was", "key Space")
    assert f"Ann {ann['score']} " in sitting.row(4) and "Bo" not in sitting.row(4)
    assert f"Bo {bo['score']} " in sitting.do("key Space").row(4)
    assert "S U M M A R Y" in sitting.do("key Esc").text


def test_the_top_ten_keeps_the_best_from_sitting_to_sitting():
    disk, played = MemoryDisk(), []
    for seed in range(12):
        sitting = finish(at_the_first_card([f"P{seed}"], 5 + seed, disk=disk, seed=seed))
        played.append([f"P{seed}", str(sitting.events[0]["score"]), str(5 + seed), "1987-01-01"])
    assert top_ten(disk) == sorted(played, key=lambda entry: -int(entry[1]))[:10]


def test_a_damaged_top_ten_is_set_aside_and_its_spare_takes_over():
    disk = finish(at_the_first_card()).disk
    before, disk.files["CRIBBAGE.TOP"] = top_ten(disk), b'{"format": "cribbage top'
    assert "set aside as CRIBBAGE.TOP.BAD1" in words(cribbage(disk=disk, show=True))
    assert top_ten(disk) == before != []
    assert disk.files["CRIBBAGE.TOP.BAD1"] == b'{"format": "cribbage top'


@pytest.mark.parametrize(
    ("pause", "seconds"),
    [
        ("key F5 Esc", ["9"]),
        ("key Tab Esc", ["9"]),
        ("key Tab F8 n", []),
        ("key Esc Esc", []),
        ("key F7 n", []),
        ("blur;key Esc", []),
        ("", []),
    ],
)
def test_the_top_ten_gives_seconds_only_if_the_clock_never_stood_over_the_cards(pause, seconds):
    sitting = at_the_first_card(seconds=9).do(*pause.split(";"))
    if not pause:
        sitting = cribbage("key r Space", disk=sitting.disk)
    assert top_ten(finish(sitting).disk)[0][2:] == [*seconds, "1987-01-01"]


def test_the_launcher_shows_the_figures_of_many_names_in_pages():
    figures = tuple(Figures(f"P{n}", 2, 100 + n, 120) for n in range(7))
    disk = MemoryDisk()
    disk.files["CRIBBAGE.TOP"] = STANDINGS.encode(Standings(figures=figures))
    sitting = Sitting(launcher, disk=disk).do("key g")
    assert "P4 2 52.0 -8.0 ALL 14 51.5 -8.5" in words(sitting)
    assert "P6 2 53.0 -7.0 ALL" in words(sitting.click("PgDn"))
    assert "OTHER RULES" in sitting.click("Esc").text
