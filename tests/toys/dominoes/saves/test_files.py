"""Files that cannot be believed, and files that people delete."""

import json
from pathlib import Path

import pytest

from retrotoys.pc.disk import DiskError, MemoryDisk
from tests.toys.dominoes.playing import dominoes, events, my_bones, prompt

SAMPLES = Path(__file__).parents[3] / "samples" / "1"
HAND, HISTORY = "DOMINOES.TMP", "DOMINOES.SCR"


@pytest.fixture
def disk():
    disk = MemoryDisk()
    for name, sample in ((HAND, HAND), (HISTORY, HISTORY), ("DOMINOES.BAK", HISTORY)):
        disk.write(name, (SAMPLES / sample).read_bytes())
    return disk


def edited(data, place, value):
    document = parent = json.loads(data)
    *parents, last = (int(step) if step.isdigit() else step for step in place.split("."))
    for step in parents:
        parent = parent[step]
    parent[last] = value
    return json.dumps(document).encode()


def migrated(data):
    """What version 2 writes for a history of version 1."""
    document = json.loads(data)
    return document | {"version": 2, "match": document["match"] | {"level": None, "quick": False}}


def told(sitting):
    return " ".join(sitting.text.replace("║", " ").split())


@pytest.mark.parametrize(
    ("name", "damage", "why"),
    [
        (HAND, b"", "it is empty"),
        (HAND, b'{"format": "retro', "JSON goes wrong"),
        (HAND, b"[" * 100_000, "nested too deeply"),
        (HAND, b" " * (16 * 2**20 + 1), "larger than 16 MB"),
        (HAND, ("deal.you", ["6-6"] * 7), "another bone twice"),
        (HAND, ("deal.boneyard", []), "cannot have 0 entries"),
        (HAND, ("moves.0", "draw"), "moves[0] is illegal"),
        (HAND, ("match.scores.you", 100), "cannot be 100"),
        (HAND, ("match.scores.you", 7), "cannot be 7"),
        (HAND, ("match.options.strict", 1), "not true or false"),
        (HAND, ("refusals.you", 3), "cannot be 3"),
        (HAND, ("serial", 1), "is at a later hand"),
        (HAND, ("match.scores.computer", 5), "belongs to another match"),
        (HAND, ("match.options.target", 150), "belongs to another match"),
        (HISTORY, b'"TOMMY",100,100\r\n\xfd\x00\x1a', "another program may have written it"),
        (HISTORY, ("pots.you", 20_000), "do not add up to $200"),
        (HISTORY, ("history", [""]), "is not a match's record"),
        (HISTORY, ("history.0", "1987-02-30 12:00 fives 100 normal 100 5 0 -"), "no real date"),
        (HISTORY, ("version", "1"), "not a whole number"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_file_is_set_aside_whole_and_the_history_stands(disk, name, damage, why):
    before = disk.files[HISTORY]
    bad = damage if isinstance(damage, bytes) else edited(disk.files[name], *damage)
    disk.files |= {name: bad, f"{name}.BAD1": b"an earlier one"}
    sitting = dominoes(disk=disk)
    assert all(words in told(sitting) for words in (f"{name} cannot", why, f"as {name}.BAD2 in"))
    assert (disk.files[f"{name}.BAD1"], disk.files[f"{name}.BAD2"]) == (b"an earlier one", bad)
    assert ("REFUSE" if name == HAND else "YOUR BONE") in prompt(sitting.do("key Space"))
    dealt_again = {"hands_begun": json.loads(before)["hands_begun"] + (name == HAND)}
    assert json.loads(disk.files[HISTORY]) == migrated(before) | dealt_again


@pytest.mark.parametrize("name", [HAND, HISTORY])
def test_a_newer_releases_file_is_left_in_place(disk, name):
    disk.files[name] = edited(disk.files[name], "version", 3)
    before, sitting = dict(disk.files), dominoes(disk=disk)
    assert f"{name} is from a newer release" in told(sitting)
    sitting.do("key Space 5 F2", "until WIN THE MATCH", "key F7", "wait 5")
    assert disk.files == before


def test_deleting_the_hand_discards_it_with_its_points_and_the_next_deal_is_new(disk):
    hand, playing = json.loads(disk.files[HAND]), dominoes(disk=disk)
    disk.delete(HAND)
    sitting = dominoes(disk=disk)
    assert [int(row[6:11]) for row in sitting.rows[1:3]] == list(hand["match"]["scores"].values())
    assert sitting.rows[1:3] != playing.rows[1:3]
    assert [f"{a}-{b}" for a, b in events(sitting, "deal")[0]["you"]] != hand["deal"]["you"]


def test_the_boneyard_keeps_its_order_whatever_the_seed(disk):
    logs = []
    for seed in (5, 6):
        twin = MemoryDisk()
        twin.files.update(disk.files)
        sitting = dominoes(disk=twin, seed=seed)
        logs.append((my_bones(sitting), sitting.do("key F2", "until DOMINO.").events))
        assert HAND not in twin.files
    assert logs[0] == logs[1]


def test_nobody_bets_more_than_the_smaller_pot(disk):
    disk.delete(HAND)
    disk.files[HISTORY] = edited(disk.files[HISTORY], "pots", {"you": 19_970, "computer": 30})
    disk.files[HISTORY] = edited(disk.files[HISTORY], "match", None)
    disk.files[HISTORY] = edited(disk.files[HISTORY], "hand_open", False)
    sitting = dominoes("key" + " Enter" * 7, "key 4", disk=disk)
    assert "HOLDS ONLY $0.30" in sitting.text
    assert events(sitting.do("key 3"), "match")[0]["stake"] == 30


@pytest.mark.parametrize("name", [HAND, HISTORY])
def test_a_file_that_turns_up_during_play_is_not_overwritten(disk, name):
    sitting = dominoes()
    sitting.disk.files[name] = disk.files[name]
    sitting.do("key 5 F2", f"until {name} HAS CHANGED", "until DOMINO.").close()
    assert sitting.disk.files == {name: disk.files[name]}


def test_files_that_vanish_during_play_are_written_again(disk):
    before, sitting = migrated(disk.files[HISTORY]), dominoes(disk=disk)
    disk.files.clear()
    sitting.close()
    assert json.loads(disk.files[HISTORY]) == before
    assert my_bones(dominoes(disk=disk)) == my_bones(sitting)


@pytest.mark.parametrize("change", [("hands_begun", 9), ("pots.you", 0), ("version", 3)])
def test_a_later_damaged_or_newer_spare_is_never_overwritten(disk, change):
    spare = disk.files["DOMINOES.BAK"] = edited(disk.files[HISTORY], *change)
    sitting = dominoes(disk=disk)
    assert "DOMINOES.BAK" in sitting.text
    sitting.do("key Space F2", "until DOMINO.")
    assert spare in disk.files.values()


def test_a_spare_that_cannot_be_written_does_not_hold_up_the_hand(disk, monkeypatch):
    def write(name, data):
        if name == "DOMINOES.BAK":
            raise DiskError("permission denied")
        disk.files[name] = data

    monkeypatch.setattr(disk, "write", write)
    sitting = dominoes("key F2", "until HAND: 3", "until YOU'RE UP", disk=disk)
    assert my_bones(dominoes(disk=disk)) == my_bones(sitting) != []


def test_a_later_hand_from_another_history_does_not_replace_the_match(disk):
    match = migrated(disk.files[HISTORY])["match"]
    later = edited(disk.files[HAND], "serial", 50)
    stray = disk.files[HAND] = edited(later, "match.options.target", 150)
    sitting = dominoes(disk=disk)
    assert "belongs to another match" in told(sitting) and disk.files[f"{HAND}.BAD1"] == stray
    assert json.loads(disk.files[HISTORY])["match"]["options"] == match["options"]
