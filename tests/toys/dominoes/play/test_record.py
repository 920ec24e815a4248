"""Resigning, the level, the tally, and what is remembered from run to run."""

import json
from datetime import datetime
from pathlib import Path

import pytest

from retrotoys.toys.dominoes.rules.deal import Player
from retrotoys.toys.dominoes.rules.ledger import Ledger, parse_record
from retrotoys.toys.dominoes.rules.match import Match
from retrotoys.toys.dominoes.saves.preferences import PREFERENCES
from tests.toys.dominoes.playing import FIVES, dominoes, events, prompt, resumed, said, staged_hand

CHOICES = "key F1 F10 Up Up Tab a F3 Esc"


def history(sitting):
    return [line.split()[4:] for line in json.loads(sitting.disk.files["DOMINOES.SCR"])["history"]]


@pytest.mark.parametrize("when", [(), ("key 6",), ("key F2",)])
def test_f8_resigns_after_a_question_and_the_bet_is_paid(when):
    hand = staged_hand(["4-5"], "64", FIVES._replace(stake=50), scores=(200, 5))
    sitting = resumed(hand, level="easy").do(*when, "key F8", "wait 30")
    assert "Resign the match?" in sitting.text and not events(sitting, "match_end")
    end = events(sitting.do("key y"), "match_end")[0]
    assert (end["winner"], end["resigned"]) == ("computer", True)
    assert end["pots"] == {"you": 9950, "computer": 10050}
    assert history(sitting) == [["easy", "200", "5", "50", "G"]]
    assert "DOMINOES.TMP" not in sitting.disk.files
    assert "won 0 of 1 not played not played" in said(sitting.do("until THE HISTORY", "key Tab s"))


@pytest.mark.parametrize("no", ["n", "Enter", "Esc"])
def test_no_goes_back_to_the_same_screen(no):
    sitting = resumed(staged_hand(["4-5"], "64 65")).do("key 6")
    before = bytes(sitting.machine.video.cells), sitting.spots
    sitting.do(f"key F8 {no}")
    assert (bytes(sitting.machine.video.cells), sitting.spots) == before and not sitting.events


def test_a_match_that_has_been_won_cannot_be_resigned():
    sitting = resumed(staged_hand([], "55", scores=(240, 0))).do("type 55", "key F8 y", "wait 9")
    assert [(e["winner"], e["resigned"]) for e in events(sitting, "match_end")] == [("you", False)]


def test_f9_chooses_the_level_at_any_question():
    sitting = dominoes("key 5 F9")
    assert "I PLAY EXPERT" in sitting.text and "HOW MANY BONES" in prompt(sitting)
    sitting.press("Tab").click("F9").do("key F2", "until WIN THE MATCH")
    assert history(sitting)[0][0] == "easy"


@pytest.mark.parametrize(("first", "then"), [("easy", "normal"), ("normal", "easy")])
def test_a_match_counts_at_the_weakest_level_that_it_met(first, then):
    sitting = resumed(staged_hand(["4-5"], "64"), level=first).do("key 6", "until YOUR BONE")
    sitting.close()
    again = dominoes("key F2", "until WIN THE MATCH", disk=sitting.disk, level=then)
    assert history(again)[0][0] == "easy"


def test_the_tally_leaves_out_the_demo_and_counts_resigning_as_a_loss():
    ledger = Ledger()
    for level, scores, demoed in [
        ("easy", (250, 5), False),
        ("easy", (255, 5), True),
        ("expert", (5, 250), False),
        ("expert", (245, 5), False),
        ("expert", (260, 245), False),
    ]:
        match = Match(FIVES, scores, demoed=demoed, level=level)
        winner = Player.YOU if scores[0] >= 250 else Player.COMPUTER
        ledger = ledger.settled(match, winner, datetime(1987, 1, 1))
        assert parse_record(ledger.history[-1]).winner is winner
    assert ledger.tally() == {"easy": (1, 0), "normal": (0, 0), "expert": (1, 2)}


@pytest.mark.parametrize("ending", ["250 5 0 G", "245 5 0 -"])
def test_only_a_resigned_match_ends_short_of_its_point(ending):
    with pytest.raises(ValueError, match="do not end a match"):
        parse_record(f"1987-01-01 12:00 fives 250 easy {ending}")


def choices_in(sitting):
    legend = sitting.row(24).split()
    shown = legend[0], sitting.machine.video.border, legend[-1]
    return *shown, sitting.do("key q", "wait 2").machine.video.mode


def test_the_view_delay_and_border_are_remembered():
    disk = dominoes(CHOICES, remembering=True).disk
    assert choices_in(dominoes(disk=disk, remembering=True))[1:] == (2, "0.8", "80x25")


def test_a_script_neither_reads_nor_stores_them():
    assert dominoes(CHOICES).disk.files == {}
    disk = dominoes(CHOICES, remembering=True).disk
    assert choices_in(dominoes(disk=disk)) == ("F1=MUTE", 1, "1.0", "320x200")


def test_a_switch_and_the_view_of_1987s_face_last_one_run():
    first = dominoes("key F3 Down", remembering=True, sound=False)
    first.close()
    again = dominoes(disk=first.disk, remembering=True)
    assert choices_in(again) == ("F1=MUTE", 1, "1.1", "320x200")


def test_the_preferences_of_version_2_open_whole():
    sample = Path(__file__).parents[3] / "samples" / "3" / "DOMINOES.CFG"
    assert PREFERENCES.decode(sample.read_bytes()) == (
        True,
        20,
        4,
        False,
        "plain",
        True,
        "expert",
        "normal",
    )
