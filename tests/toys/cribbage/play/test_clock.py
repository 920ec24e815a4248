"""The time allowed for a card."""

import pytest

from retrotoys.pc import BLUR
from tests.toys.cribbage.playing import (
    BELL,
    SQUARES,
    at_the_first_card,
    both_boards,
    finish,
)


def penalty(sitting, squares=SQUARES):
    return finish(sitting, squares).events[0]["penalty"]


@both_boards
@pytest.mark.parametrize(
    ("wait", "lost"), [(4.999, 0), (5, 5), (5.5, 5), (10.699, 5), (10.7, 10), (19, 15)]
)
def test_each_run_of_the_clock_costs_five(mono, wait, lost):
    assert penalty(at_the_first_card(mono=mono).do(f"wait {wait}")) == lost


def test_it_beeps_at_3_2_1_and_0_and_then_groans():
    sitting = at_the_first_card().do("wait 5.1")
    assert sitting.tones(since=1_000_000) == [BELL] * 4 + [(40, 1100)]
    assert sitting.row(23).startswith("5 PENALTY POINTS")


def test_each_card_has_its_own_time():
    sitting = at_the_first_card()
    for letter in SQUARES[:-1]:
        sitting.do("wait 4.9", f"key {letter}")
    assert penalty(sitting, "p") == 0


def test_wrong_keys_beep_and_do_not_hold_it():
    sitting = at_the_first_card().do("key a")
    for key in ["a", "z", "7", "Enter", "Up"] * 2:
        assert sitting.do("wait 0.4", f"key {key}").tones(since=sitting.machine.now)[-1:] == [BELL]
    assert penalty(sitting.do("wait 1"), SQUARES[1:]) == 5


@both_boards
@pytest.mark.parametrize(
    ("stop", "go"), [("Esc", "Esc"), ("F5", "Esc"), ("F7", "n"), (BLUR, "Esc")]
)
@pytest.mark.parametrize(("rest", "lost"), [(2.499, 0), (2.5, 5)])
def test_a_halt_neither_gives_nor_takes_time(mono, stop, go, rest, lost):
    sitting = at_the_first_card(mono=mono).do("wait 2.5")
    before = sitting.text
    sitting.program.press(BLUR) if stop is BLUR else sitting.do(f"key {stop}")
    assert sitting.do("wait 1000.3", "key a", f"key {go}").text == before
    assert BELL not in sitting.tones(since=2_500_000)
    assert penalty(sitting.do(f"wait {rest}")) == lost


def test_f1_mutes_and_is_no_wrong_key():
    sitting = at_the_first_card().do("wait 1", "key F1 z F1")
    assert sitting.tones(since=1_000_000) == []
