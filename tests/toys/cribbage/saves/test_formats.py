"""CRIBBAGE.TMP and CRIBBAGE.TOP: the samples open, and what could not arise is set aside."""

import json
from functools import reduce
from operator import getitem
from pathlib import Path

import pytest

from retrotoys.pc.disk import MemoryDisk
from tests.toys.cribbage.playing import cribbage, finish, free_squares, quick_game, words

SAMPLES = Path(__file__).parents[3] / "samples"


def sample(version="2", resave=str.encode):
    disk = MemoryDisk()
    for path in (SAMPLES / version).glob("CRIBBAGE.*"):
        disk.files[path.name] = resave(path.read_text("utf-8"))
    return disk


def in_notepad(text):
    tidied = json.dumps(json.loads(text), indent=2, sort_keys=True, ensure_ascii=False)
    return tidied.replace("\n", "\r\n").encode("utf-16")


@pytest.mark.parametrize("resave", [str.encode, in_notepad])
def test_the_samples_open_whole(resave):
    sitting = cribbage("key t", disk=sample(resave=resave), show=True)
    assert "1 Bo 71 85 9 1987-01-01 2 Zoë 70 85 9 1987-01-01" in words(sitting)
    assert "Zoë 1 70.0 -15.0 ALL 2 70.5 -14.5" in words(sitting.do("key Esc g"))
    assert "Run: 1 day." in words(sitting)
    call = words(sitting.do("key Esc r Tab a Esc"))
    assert "Zoë plays now." in call and "7 seconds left." in call
    assert "".join(free_squares(sitting.do("key Space"))) == "BCDEGHIJLMNOP"
    assert "PENALTY 5" in words(sitting)
    assert "Zoë 70 70 70 Bo 71 71 71" in words(sitting.do("key Esc q y"))
    assert len(free_squares(sitting.do("key n o Space"))) == 14


def test_the_first_releases_top_ten_is_kept_when_a_game_joins_it():
    disk = finish(quick_game(disk=sample("1"), deal="1")).disk
    shown = words(cribbage("key t", disk=disk, show=True))
    assert "1 YOU 70 " in shown and "2 Zoë 20 9 1987-01-01" in shown


@pytest.mark.parametrize(
    ("name", "place", "value", "complaint"),
    [
        ("TMP", "usual seats", [], "cannot have 0 entries"),
        ("TMP", "usual seats 0 name", "Bartholomew", "is not a name"),
        ("TMP", "usual seats 0 seconds", 4, "cannot be 4"),
        ("TMP", "usual seats 1 total", 241, "cannot be 241"),
        ("TMP", "usual last turns 1 squares", "A", "is not a complete game"),
        ("TMP", "usual last turns 0 squares", "A", "began before the last one ended"),
        ("TMP", "usual last deal", 2, "is not deal 2"),
        ("TMP", "usual current cards", "AS " * 17, "17 different cards"),
        ("TMP", "usual current turns 0 squares", "AFA", "different letters"),
        ("TMP", "usual current turns 0 penalty", 3, "cannot be 3"),
        ("TMP", "usual current turns 0 spent", 9_000_000, "cannot be 9000000"),
        ("TMP", "daily current", None, "is not a JSON object"),
        ("TOP", "games 0 par", -1, "cannot be -1"),
        ("TOP", "figures 0 games", 0, "cannot be 0"),
        ("TOP", "days", ["1987-02-30"], "is not a date"),
        ("TOP", "deals", [1] * 2001, "cannot have 2001 entries"),
        ("TMP", "shelf 0 kind", "slow", "is not one of usual, daily, quick"),
        ("TMP", "shelf 1 serial", 8, "is that of another game"),
        ("TMP", "shelf 0 begun", "today", "is not a date"),
        (
            "TOP",
            "latest 0",
            "1987-01-02 7 AAAAAAAAAAAAAAAA 0 9 9 - Bo",
            "latest[0] is not a game's",
        ),
        (
            "TOP",
            "latest 0",
            "1987-02-30 7 ABCDEFGHIJKLMNOP 0 9 9 - Bo",
            "latest[0] is not a game's",
        ),
        ("TOP", "dailies 0", 5, "dailies[0] is not a game's"),
        ("TOP", "shown_by", [], "cannot have 0 entries"),
        ("TOP", "shown_by 1", -4, "shown_by[1] cannot be -4"),
        ("TOP", "deals 0", True, "deals[0] is not a whole number"),
        ("TOP", "finished latest", -1, "cannot be -1"),
    ],
)
def test_a_damaged_file_is_set_aside_with_the_cause(name, place, value, complaint):
    is_new = place.startswith(("shelf", "shown_by", "finished", "latest", "dailies"))
    disk, name = sample("3" if is_new else "2"), f"CRIBBAGE.{name}"
    document = json.loads(disk.files[name])
    *path, last = [int(step) if step.isdigit() else step for step in place.split()]
    reduce(getitem, path, document)[last] = value
    damaged = disk.files[name] = json.dumps(document).encode()
    sitting = cribbage(disk=disk)
    assert complaint in words(sitting).replace("║ ║ ", "")
    assert disk.files[f"{name}.BAD1"] == damaged and "HOW MANY" in sitting.do("key Space").text


def test_the_sample_of_the_shelf_opens_whole():
    shown = words(cribbage("key w", disk=sample("3"), show=True))
    assert "YOU 8 1 of 16 down 1987-01-01 YOU 7 3 of 16 down 1987-01-01 given up" in shown
    assert "Zoë and Bo 3 of 16 down YOU 870101 2 of 16 down 1987-01-01 daily" in shown
