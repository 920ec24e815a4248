"""The next quick game, one level up or down."""

import json

import pytest

from retrotoys.pc.disk import MemoryDisk
from retrotoys.pc.players_disk import PlayersDisk
from retrotoys.toys.dominoes.about import ABOUT
from retrotoys.toys.dominoes.rules.options import QUICK
from tests.sitting import Sitting
from tests.toys.dominoes.play.test_newcomer import QUICK_TERMS
from tests.toys.dominoes.playing import dominoes, events, resumed, said, staged_hand


def finished(scores, keys="type 55", quick=True, **how):
    """Leading the 5-5 adds 10 to your score."""
    hand = staged_hand([], "55", QUICK, scores=scores)
    sitting = resumed(hand._replace(match=hand.match._replace(quick=quick)), **how)
    return sitting.do(keys, "wait 10")


def offered(sitting):
    return "".join(sorted({spot.key for spot in sitting.spots} & {"E", "H"}))


@pytest.mark.parametrize("look", [{}, {"mono": True}], ids=str)
@pytest.mark.parametrize("how", ["press", "click", "pad"])
@pytest.mark.parametrize(("key", "level"), [("E", "easy"), ("H", "expert")])
def test_one_key_starts_it(key, level, how, look):
    sitting = getattr(finished((90, 80), **look), how)(key)
    assert tuple(events(sitting, "match")[0].values()) == QUICK_TERMS
    assert sitting.machine.settings.level == level


@pytest.mark.parametrize(
    ("scores", "keys", "advice"),
    [
        ((90, 50), "type 55", "Try the expert level"),
        ((90, 55), "type 55", None),
        ((10, 60), "key F8 y", "Try the easy level"),
        ((80, 0), "key F8 y", None),
    ],
)
def test_a_heavy_result_suggests_it(scores, keys, advice):
    text = finished(scores, keys).text
    assert advice in text if advice else "Try the" not in text


def test_it_stops_at_each_end_and_is_for_quick_games():
    assert offered(finished((90, 0), level="easy")) == "H"
    assert offered(finished((90, 0), purist=True)) == ""
    for sitting in (finished((90, 0), level="expert"), finished((90, 0), quick=False)):
        assert "H" not in offered(sitting) and not events(sitting.do("key h"), "match")


def test_a_resumed_game_keeps_its_rung_and_so_does_the_next():
    sitting = finished((90, 0)).do("key h", "wait 3", "key F7", "wait 3")
    again = dominoes("until expert level", disk=sitting.disk, text=True)
    again.do("key F8 y", "until PLAY AGAIN", "key y y")
    assert json.loads(again.disk.files["DOMINOES.SCR"])["match"]["ladder"] == "expert"


def a_quick_game(disk, setting="normal", flag=None):
    toy = ABOUT.load({"quick": True} | ({"level": flag} if flag else {}))
    return Sitting(toy, disk=disk, remembering=True, text=True, level=flag or setting).do("wait 2")


def level_met(disk, *rungs, **how):
    """Resigns a quick game, takes those rungs, and names the level of the last game."""
    sitting = a_quick_game(disk, **how)
    for rung in rungs:
        sitting.do("key F8 y", "until PLAY AGAIN", f"key {rung}", "wait 2")
    level = sitting.row(24).partition(" level")[0].split()[-1]
    sitting.do("key F8 y").close()
    return level


def test_each_player_keeps_their_own_rung():
    shared = MemoryDisk()
    ann, bob = (PlayersDisk(shared, ABOUT.files, *one) for one in ((1, "Ann"), (2, "Bob")))
    assert [
        level_met(ann, "h"),
        level_met(bob),
        level_met(bob, "e"),
    ] == ["expert", "normal", "easy"]
    assert [level_met(ann), level_met(bob)] == ["expert", "easy"]
    assert "settings.toml" not in shared.files
    assert a_quick_game(bob).row(1).split()[0] == "Bob"


def test_the_flag_holds_for_one_run_and_a_changed_setting_for_good():
    assert level_met(disk := MemoryDisk(), "h") == "expert"
    assert [level_met(disk, flag="normal"), level_met(disk, "e", flag="normal")] == [
        "normal",
        "easy",
    ]
    assert level_met(disk) == "expert"
    assert [level_met(disk, setting="easy"), level_met(disk)] == ["easy", "normal"]


def test_scores_tell_of_each_level():
    sitting = finished((90, 80)).do("key h", "wait 2", "key F8 y", "until PLAY AGAIN", "key Tab s")
    assert "All matches not played won 1 of 1 won 0 of 1" in said(sitting)
