"""A match that was begun goes on until it is won, lost or resigned, and early keys do nothing."""

import json
import random

import pytest

from tests.sitting import Sitting
from tests.toys.dominoes.playing import dominoes, events, prompt
from tools.stress.fumbling import TOYS, enter, fumble
from tools.stress.sample_folders import disk_with

SLOW_START = {"show": True, "drawing": "period", "level": "easy"}
# Each is a program, and the keys that start Dominoes from it.
WAYS_IN = [
    ("dominoes", ()),
    *(("launcher", (key,)) for key in "dfl"),
    ("dos", (*"dominoes", "Enter")),
    ("dos", (*"dominoes *", "Enter")),
]


def ledger(disk):
    return json.loads(disk.files["DOMINOES.SCR"])


@pytest.fixture(scope="module")
def between_hands():
    """The files of a match for 50 cents, left after its first hand."""
    sitting = dominoes("type 57s1n100", "key Enter n 5 F2", "until DOMINO.", level="easy")
    sitting.close()
    assert "DOMINOES.TMP" not in sitting.disk.files
    return sitting.disk.files


@pytest.mark.parametrize(("toy", "keys"), [way for way in WAYS_IN if way[1] != ("l",)])
def test_it_goes_on_unasked_and_no_early_key_answers_for_the_next_hand(between_hands, toy, keys):
    sitting = Sitting(TOYS[toy], disk=disk_with(between_hands), **SLOW_START)
    for key in (*keys, "n", *"n" * ("*" not in keys and toy != "launcher")):
        sitting.wait(0).press(key)
    assert {"Y", "N"} <= {spot.key for spot in sitting.wait(10).spots}
    assert sitting.disk.files == between_hands and not sitting.events


def test_a_key_that_hurries_the_drive_does_not_reach_the_game():
    sitting = Sitting(TOYS["dos"], drawing="period")
    enter(sitting, "dominoes *")
    assert "WHICH GAME" in prompt(sitting.wait(0.1).press("5").wait(1))


def test_the_question_before_a_drop_discards_earlier_input():
    toy, keys = "dos", "del dominoes.tmp\n"
    disk = dominoes("until Your lead", quick=True)
    disk.close()
    sitting, discarded = Sitting(TOYS[toy], disk=disk.disk), []
    sitting.machine.drop_early_input = lambda: discarded.append(sitting.text)
    sitting.press(*(key.replace("\n", "Enter") for key in keys))
    assert "Drop the saved Dominoes hand?" in discarded[-1]
    match = ledger(sitting.disk)["match"]
    assert "DOMINOES.TMP" not in sitting.press("y").disk.files
    assert ledger(sitting.disk)["match"] == match


def check_accounts(disk, begun):
    """Every match but practice is in the history, in order, or is the one that is going on."""
    saved = ledger(disk)
    going_on = [saved["match"]["options"]] if saved["match"] else []
    records = [line.split()[2:] for line in saved["history"]]
    kept = [(game, int(target), int(stake)) for game, target, *_, stake, _ in records]
    kept += [terms(options) for options in going_on if options["mode"] != "practice"]
    assert kept == [terms(options) for options in begun if options["mode"] != "practice"]
    won = sum(
        int(stake) if int(you) > int(computer) and "G" not in marks else -int(stake)
        for *_, you, computer, stake, marks in records
    )
    assert saved["pots"] == {"you": 10_000 + won, "computer": 10_000 - won}


def terms(options):
    return options["game"], options["target"], options["stake"]


@pytest.mark.parametrize("seed", range(4))
def test_whatever_is_pressed_a_begun_match_goes_on_or_is_paid(between_hands, seed):
    chance, disk = random.Random(seed), disk_with(between_hands)
    begun = [ledger(disk)["match"]["options"]]
    for number in range(12):
        toy, keys = chance.choice(WAYS_IN)
        sitting = Sitting(TOYS[toy], disk=disk, seed=number, **SLOW_START).press(*keys)
        sitting.press(*chance.choices(("n", "y", "Enter", "Esc"), k=chance.randrange(4)))
        for _ in range(chance.choice((2, 10, 30))):
            if sitting.program.running:
                fumble(sitting, chance, weights=(3, 1, 0))
        for key in chance.choice(((), ("F2",), ("F8", "y"), ("F8", "y"))):
            sitting.wait(7 * (key == "F8")).press(key).wait(3)
        sitting.close()
        begun += events(sitting, "match")
        check_accounts(disk, begun)
        if "DOMINOES.TMP" in disk.files and (mishap := chance.randrange(4)) < 2:
            disk.files["DOMINOES.TMP"] = disk.files["DOMINOES.TMP"][:100]
            if mishap:
                disk.delete("DOMINOES.TMP")
    assert ledger(disk)["history"]
