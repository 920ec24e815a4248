"""Playing on from a move of the review."""

import pytest

from retrotoys.toys.dominoes.rules.options import QUICK
from tests.toys.dominoes.play.test_entry import USELESS
from tests.toys.dominoes.play.test_newcomer import words
from tests.toys.dominoes.playing import dominoes, events, resumed, staged_hand, table_rows


def at_the_mistake(**how):
    """You hold the 6-3 and the 2-2, and really lost the hand 40 to 25 by playing the 2-2."""
    sitting = dominoes("key F2", "until THE DOMINO", "key F2", quick=True, seed=3, **how)
    return sitting.do("until NEXT HAND", "key F6", "until WORST 1/")


@pytest.mark.parametrize("look", [{}, {"mono": True}], ids=str)
@pytest.mark.parametrize("how", ["press", "click", "pad"])
def test_its_end_shows_both_results_and_leads_back_to_the_review(how, look):
    sitting = at_the_mistake(**look)
    review, act = sitting.rows[4:], getattr(sitting, how)
    act("P", "6-3").do("until BACK TO THE REVIEW")
    for said in ("THE REAL HAND 40 25 ME", "THIS RETRY 60 20 YOU", "YOU DID 25 BETTER"):
        assert said in words(sitting)
    act("Backspace", "2-2").do("until BACK TO THE REVIEW")
    assert "THIS RETRY 40 25 ME" in words(sitting)
    assert act("Enter").rows[4:] == review


def test_a_retry_changes_no_file_and_nothing_that_follows():
    retry = ["key Home p", "until YOUR", "key F4", "wait 2", "key Right Enter Enter", "wait 5"]
    results = []
    for lines in ([*retry, "key Backspace Esc Enter p", "type 63", "wait 9", "key Enter"], []):
        sitting = at_the_mistake()
        files, logged = dict(sitting.disk.files), len(sitting.events)
        assert sitting.do(*lines).disk.files == files and len(sitting.events) == logged
        sitting.do("key Esc Enter F2", "until ANOTHER MATCH")
        results.append(sitting.events)
    assert results[0] == results[1] and events(sitting, "match_end")


def test_quitting_in_a_retry_resumes_the_real_match():
    sitting = at_the_mistake().do("key p", "type 63", "wait 3", "key F7", "wait 3")
    assert not sitting.program.running
    assert "YOU 40 ME 25" in words(dominoes(disk=sitting.disk))


def test_backspace_drops_a_half_typed_bone_first_and_stops_at_the_start():
    hand = staged_hand(["4-5"], "64 53 41", QUICK, rest=USELESS)
    sitting = resumed(hand, both_digits=True).do("key F3", "type 64", "until YOUR BONE")
    sitting.do("key F3 F8 y", "until ANOTHER", "key F6", "wait 2", "key Home Right p")
    assert table_rows(sitting.do("key Backspace")) == ["H 4-5"] and "RETRY" in sitting.text
    assert "5-3" in table_rows(sitting.do("type 53", "until YOUR BONE"))[0]
    assert "5-3" in table_rows(sitting.do("key 4 Backspace"))[0]
    assert table_rows(sitting.do("key Backspace")) == ["H 4-5"]


def test_a_hand_in_play_cannot_be_retried_and_a_purist_is_not_offered_one():
    assert "RETRY" not in resumed(staged_hand(["4-5"])).do("key F6 Home p").text
    sitting = at_the_mistake(purist=True)
    assert "P" not in {spot.key for spot in sitting.spots} and "RETRY" in sitting.do("key p").text
