"""Mouse, finger, gamepad and other keyboards. The launcher's tests play whole games by each."""

import pytest

from retrotoys.pc import Key
from tests.toys.cribbage.playing import (
    SQUARES,
    at_the_call,
    at_the_first_card,
    both_boards,
    cribbage,
    finish,
    quick_game,
)


def test_a_purist_can_play_by_mouse_too():
    sitting = cribbage(purist=True).click("Ask again", "1", "Enter", "Enter", "Space", "Space")
    assert "ROW 1" in sitting.click(*SQUARES.upper()).text


@both_boards
def test_a_click_on_a_card_or_on_nothing_does_nothing(mono):
    sitting = quick_game(mono=mono).do("key a")
    before, now = sitting.text, sitting.wait(1).machine.now
    assert sitting.do("click 4 7", "click 1 30").text == before and not sitting.tones(since=now)


def test_a_click_on_the_calls_words_turns_the_card():
    assert "WHICH SQUARE" in at_the_call().do("click 24 3").text


def test_the_highlight_starts_on_a_sensible_choice():
    def start(sitting):
        return sitting.controls.pad.highlight(sitting.machine.video).key

    sitting = at_the_first_card().do("key p")
    assert start(sitting) in "LO"
    assert f"HINT: {start(sitting.do('pad X X', 'until HINT:'))} -" in sitting.text
    assert start(sitting.do("pad B")) == "Esc" and start(sitting.do("pad Back")) == "N"
    assert start(cribbage(show=True)) == "P"
    assert start(cribbage(show=True, disk=sitting.disk, aids=True)) == "Enter"


@pytest.mark.parametrize(
    "typed", ["фисвуапршолдьтщзйкы", "αβψδεφγηιξκλμνοπ;ρσ", "abcdefghıjklmnopqrs"]
)
def test_letters_go_by_their_place_on_another_layout(typed):
    def press(*places):
        for place in places:
            sitting.program.press(Key(typed[ord(place) - ord("A")], place=place))

    sitting = cribbage(show=True)
    press("P", "Q")
    sitting.do("until START OF PLAY", "key Space")
    press(*SQUARES.upper())
    sitting.do("until AGAIN")
    assert sitting.events[0]["grid"] == sitting.events[0]["cards"][:16]
    press("R")
    sitting.do("until HINDSIGHT")
    press("C")
    sitting.do("until Card 1 of 16", "key Esc Esc")
    press("N", "B")
    assert not sitting.program.running


def test_a_wrong_key_and_a_time_out_ring_a_terminals_bell():
    sitting = at_the_first_card().do("key z")
    assert sitting.machine.speaker.bells == 1
    assert finish(sitting.do("wait 5")).machine.speaker.bells == 5


@pytest.mark.parametrize("tap", ["click 24 5", "key Enter", "pad A"])
@pytest.mark.parametrize("seconds", [0.2, 0.8])
def test_tapping_through_the_count_stops_at_the_result(tap, seconds):
    sitting = quick_game().do(f"type {SQUARES}", "until NEXT HAND")
    while "RESULT" not in sitting.text:
        sitting.do(tap).wait(seconds)
    for _ in range(round(4 / seconds)):
        sitting.do(tap).wait(seconds)
    assert "RESULT" in sitting.text and "Par" in sitting.words
    assert "PLAY AGAIN" in sitting.wait(2).text
