"""Playing on from a move of the review."""

import pytest

from retrotoys.toys.dominoes.rules.options import QUICK
from tests.toys.dominoes.play.test_entry import USELESS
from tests.toys.dominoes.playing import dominoes, events, resumed, said, staged_hand


def at_the_mistake(**how):
    """You hold the 6-3 and the 2-2, and really lost the hand 40 to 25 by playing the 2-2."""
    sitting = dominoes("key F2", "until pips.", "key F2", quick=True, seed=3, **how)
    return sitting.do("until NEXT HAND", "key F6", "until Mistake 1/")


@pytest.mark.parametrize("look", [{}, {"mono": True}], ids=str)
@pytest.mark.parametrize("how", ["press", "click", "pad"])
def test_its_end_shows_both_results_and_leads_back_to_the_review(how, look):
    sitting = at_the_mistake(**look)
    review, act = sitting.rows[4:], getattr(sitting, how)
    act("P", "6-3").do("until BACK TO THE REVIEW")
    for fact in ("The real hand 40 25 Computer", "This retry 60 20 You", "You did 25 better"):
        assert fact in said(sitting)
    act("Backspace", "2-2").do("until BACK TO THE REVIEW")
    assert "This retry 40 25 Computer" in said(sitting)
    assert act("Enter").rows[4:] == review


def test_a_retry_changes_no_file_and_nothing_that_follows():
    retry = ["key Home p", "until Your", "key F4", "wait 2", "key Right Enter Enter", "wait 5"]
    results = []
    for lines in ([*retry, "key Backspace Esc Enter p", "type 63", "wait 9", "key Enter"], []):
        sitting = at_the_mistake()
        files, logged = dict(sitting.disk.files), len(sitting.events)
        assert sitting.do(*lines).disk.files == files and len(sitting.events) == logged
        sitting.do("key Esc Enter F2", "until PLAY AGAIN")
        results.append(sitting.events)
    assert results[0] == results[1] and events(sitting, "match_end")


def test_quitting_in_a_retry_resumes_the_real_match():
    sitting = at_the_mistake().do("key p", "type 63", "wait 3", "key F7", "wait 3")
    assert not sitting.program.running
    assert "You 40, the computer 25" in said(dominoes(disk=sitting.disk))


def test_backspace_drops_a_half_typed_bone_first_and_stops_at_the_start():
    hand = staged_hand(["4-5"], "64 53 41", QUICK, rest=USELESS)
    sitting = resumed(hand, both_digits=True).do("type 64", "until YOUR BONE")
    sitting.do("key F8 y", "until ANOTHER", "key F6", "wait 2", "key Home Right p")
    assert "table: 4-5." in said(sitting.do("key Backspace")) and "Retry" in sitting.text
    assert "4-5, 5-3" in said(sitting.do("type 53", "wait 0.5", "until Your turn"))
    assert "4-5, 5-3" in said(sitting.do("key 4 Backspace"))
    assert "table: 4-5." in said(sitting.do("key Backspace"))


def test_a_hand_in_play_cannot_be_retried():
    assert "RETRY" not in resumed(staged_hand(["4-5"])).do("key F6 Home p").text.upper()
