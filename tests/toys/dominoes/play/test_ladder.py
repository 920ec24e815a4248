"""The next quick game, one level up or down."""

import json

import pytest

from retrotoys.toys.dominoes.rules.options import QUICK
from tests.toys.dominoes.play.test_newcomer import QUICK_TERMS
from tests.toys.dominoes.playing import dominoes, events, resumed, staged_hand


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
