"""Mouse, finger, gamepad and other keyboards. The launcher's tests play whole games by each."""

from itertools import combinations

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

ASIDES = ("Esc", "F1", "F5", "F7")  # neither moves nor answers


def check_spots(sitting):
    video = sitting.machine.video
    assert sitting.spots, sitting.text
    assert not any(one.touches(*other.area) for one, other in combinations(video.spots, 2))
    assert set(video.all_spots()) <= set(sitting.routes())
    if video.mode == "320x200":
        sizes = [(spot.height, spot.width) for spot in video.spots if spot.key not in ASIDES]
        assert all(14 * height >= 25 and 14 * width >= 40 for height, width in sizes)


@both_boards
def test_every_screen_has_spots_that_a_finger_and_a_pad_can_reach(mono):
    sitting = cribbage(show=True, mono=mono)
    for line in (
        "I PgDn PgUp Esc T Space G Esc D 7 Enter 2 F2 A Enter 9 Enter Space Esc Q N Q Y",
        "Q Space F4 F4 Esc Esc F7 N F2 F2 F5 Esc",
        " ".join(SQUARES.upper()),
        "Esc Esc",
    ):
        for name in line.split():
            check_spots(sitting.click(name).wait(0.8 if name == "Q" else 0.1))
    sitting.do("until AGAIN")
    for name in ("R", "C", "Card 7", "PgDn", "C", "Esc", "Esc", "S"):
        check_spots(sitting.click(name).wait(1))
    assert "A REPEAT" in sitting.text


def test_a_purist_can_play_by_mouse_too():
    sitting = cribbage(purist=True).click("Keyboard", "1", "Enter", "Enter", "Space", "Space")
    assert "ROW 1" in sitting.click(*SQUARES.upper()).text


@both_boards
def test_a_click_on_a_card_or_on_nothing_does_nothing(mono):
    sitting = quick_game(mono=mono).do("key a")
    before, now = sitting.text, sitting.wait(1).machine.now
    assert sitting.do(
        "click 4 7", "click 10 36" if not mono else "click 12 76"
    ).text == before and not sitting.tones(since=now)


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
    assert start(cribbage(show=True, disk=sitting.disk)) == "R"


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
    sitting.do("until CARD 1 OF 16", "key Esc Esc")
    press("N", "B")
    assert not sitting.program.running


def test_a_wrong_key_and_a_time_out_ring_a_terminals_bell():
    sitting = at_the_first_card().do("key z")
    assert sitting.machine.speaker.bells == 1
    assert finish(sitting.do("wait 5")).machine.speaker.bells == 5
