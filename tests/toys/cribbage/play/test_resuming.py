"""A sitting that is stopped, or whose disk fails."""

import json
import re

import pytest

from retrotoys.pc import Dice, DiskError
from retrotoys.pc.disk import MemoryDisk
from tests.sitting import Sitting
from tests.toys.cribbage.playing import (
    SQUARES,
    at_the_call,
    at_the_first_card,
    at_the_title,
    cribbage,
    finish,
    free_squares,
    quick_game,
    words,
)
from tools.drivers.programs import launcher

NAMES = ["Ann", "Bo", "Cy", "Di"]


def disk_with(files, kind=MemoryDisk):
    disk = kind()
    disk.files = dict(files)
    return disk


def penalty_so_far(sitting):
    return json.loads(sitting.disk.files["CRIBBAGE.TMP"])["shelf"][0]["current"]["turns"][-1][
        "penalty"
    ]


def step(sitting):
    """Goes on to the next wait, by the screen alone. Bo lets the clock run down on one card."""
    text, free = sitting.text, free_squares(sitting)
    if name := re.search(r"(\w+): WHICH", text):
        if (name[1], len(free)) == ("Bo", 14) and not penalty_so_far(sitting):
            sitting.do("wait 1.5")
        else:
            sitting.press(Dice(name[1], len(free)).choice(free))
    elif "AGAIN" in text or "SECONDS" in text:
        sitting.press("y" if "AGAIN" in text else "Enter")
    elif re.search("START OF PLAY|SHUFFLING|TOTAL=", text):
        sitting.press(" ")
    else:
        sitting.program.wake()


def outcome(how=None):
    """One game and the first turn of the next. `how` ends the program at each wait of the first."""
    events, summaries, ended_at = [], set(), set()
    sitting = at_the_call(NAMES, mono=True, log=events.append)
    while len(events) < 5:
        if "AGAIN" in sitting.text:
            summaries.add(sitting.text)
        moment = sitting.text, sitting.disk.files["CRIBBAGE.TMP"].replace(b"true", b"false")
        is_early = len(events) < 4 or "WHICH" not in sitting.text
        if how and is_early and moment not in ended_at:
            ended_at.add(moment)
            if how == "stopped":
                sitting.close()
            disk = disk_with(sitting.disk.files)
            sitting = cribbage("key r", disk=disk, mono=True, log=events.append)
        else:
            step(sitting)
    assert not how or len(ended_at) > len(NAMES) * (16 + 8)
    figures = json.loads(sitting.disk.files["CRIBBAGE.TOP"])["figures"]
    return events, summaries, figures


@pytest.fixture(scope="module")
def undisturbed():
    return outcome()


@pytest.mark.parametrize("how", ["stopped", "killed"])
def test_ended_at_each_wait_it_gives_the_same_cards_grids_and_totals(undisturbed, how):
    events, _, figures = undisturbed
    assert [game["penalty"] for game in events] == [0, 5, 0, 0, 0]
    assert [own["games"] for own in figures] == [1] * 4
    assert outcome(how) == undisturbed


@pytest.mark.parametrize(("rest", "lost"), [(2.299, 0), (2.3, 5)])
def test_it_resumes_at_the_call_with_the_time_that_was_left(rest, lost):
    first = at_the_first_card().do("key f", "wait 2.7")
    first.close()
    sitting = cribbage("key r", "wait 60", disk=first.disk, show=True)
    assert "START OF PLAY FOR Ann" in sitting.text
    assert "3 seconds left" in words(sitting.do("key Tab a Esc"))
    sitting.do("key Tab a Esc")
    sitting.do("key Space")
    assert (sitting.machine.video.dots == first.machine.video.dots).all()
    finish(sitting.do(f"wait {rest}"), SQUARES.replace("f", ""))
    assert sitting.events[0]["penalty"] == lost


class Diary(MemoryDisk):
    """Remembers its files after each change, as a power cut would leave them."""

    states = ()

    def write(self, name, data):
        super().write(name, data)
        self.states += (dict(self.files),)


def test_a_cut_between_any_two_writes_counts_the_game_once():
    disk = finish(at_the_first_card(disk=Diary())).disk
    for files in disk.states[-4:]:  # the full grid, then the top ten, its copy and the sitting
        sitting = cribbage("key r Space", "until # GAMES = 1", "key g", disk=disk_with(files))
        assert "Ann 1 " in words(sitting)
        assert len(json.loads(sitting.disk.files["CRIBBAGE.TOP"])["games"]) == 1


def test_r_and_q_take_the_latest_of_their_kind():
    disk = at_the_first_card(disk=MemoryDisk()).do("key a").disk
    quick_game(disk=disk).do("key a b")
    quick_game(disk=disk, deal="today").do("key a b c")
    assert "A daily deal waits: 3 cards down." in Sitting(launcher, disk=disk).text
    resumed = [
        cribbage("key r Space", disk=disk),
        quick_game(disk=disk),
        quick_game(disk=disk, deal="today"),
    ]
    assert [len(free_squares(sitting)) for sitting in resumed] == [15, 14, 13]
    at_the_call(["Bo"], disk=disk)
    assert "START OF PLAY FOR Bo" in cribbage("key r", disk=disk).text
    assert len(free_squares(quick_game(disk=disk))) == 14


def test_a_new_deal_after_todays_is_a_quick_game():
    sitting = finish(quick_game(deal="today")).do("until AGAIN", "key y")
    sitting.do("until START OF PLAY", "key Space a b c")
    assert len(free_squares(quick_game(disk=sitting.disk))) == 13


def test_a_sitting_that_was_ended_leaves_nothing_to_resume():
    sitting = finish(at_the_first_card()).do("until AGAIN", "key n r")
    assert "CRIBBAGE.TMP" not in sitting.disk.files and at_the_title(sitting)


class Failing(MemoryDisk):
    is_full = True

    def write(self, name, data):
        if self.is_full:
            raise DiskError("the disk is full")
        super().write(name, data)


def test_a_failed_save_is_shown_and_is_tried_again_at_exit():
    sitting = at_the_first_card(disk=Failing())
    assert "NOT SAVED" in sitting.text
    finish(sitting).do("until the disk is full", "key Space", "until AGAIN")
    sitting.disk.is_full = False
    assert sitting.disk.files == {}
    sitting.do("key F7 y")
    (entry,) = json.loads(sitting.disk.files["CRIBBAGE.TOP"])["games"]
    assert (entry["name"], entry["score"]) == ("Ann", sitting.events[0]["score"])
