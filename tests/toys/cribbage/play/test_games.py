"""Whole games, from the title to the summary."""

import json
import re
from math import floor

import pytest

from retrotoys.pc import Dice, Key
from tests.sitting import command
from tests.toys.cribbage.playing import (
    BELL,
    SQUARES,
    at_the_call,
    at_the_first_card,
    both_boards,
    cribbage,
    finish,
    hands_of,
    words,
)

LABELS = ("15", "RUNS", "PAIRS", "FLUSH", "NIBS")


@pytest.mark.parametrize("board", [{}, {"mono": True}, {"text": True}])
@pytest.mark.parametrize("names", [["Ann"], ["Ann", "Bo", "Cy", "Eightish"]])
def test_the_screen_the_log_and_a_plain_count_agree(board, names):
    sitting = at_the_call(names, seed=len(names), **board)
    empty_board = sitting.machine.video.copy()
    for name in names:
        sitting.do(f"until START OF PLAY FOR {name}")
        assert sitting.rows[:20] == empty_board.text()[:20]
        assert board or (sitting.machine.video.dots[:160] == empty_board.dots[:160]).all()
        order = Dice(name).shuffled(SQUARES)
        sitting.do("key Space", f"type {''.join(order[:8]).upper()}{''.join(order[8:])}")
        shown = []
        for line in (f"{kind} {n}:" for kind in ("ROW", "COLUMN") for n in range(1, 5)):
            assert line in sitting.row(21)
            shown.append("\n".join(sitting.rows[20:24]))
            sitting.do("key x")
        assert "PENALTY POINTS = 0" in sitting.row(22)
        game = sitting.do("until FINAL SCORE").events[-1]
        assert f"FINAL SCORE FOR {name} = {game['score']} " in sitting.row(22)
        assert game["cards"] == sitting.events[0]["cards"] and len(set(game["cards"])) == 17
        assert [game["grid"][SQUARES.index(letter)] for letter in order] == game["cards"][:16]
        assert game["hands"] == [sum(hand) for hand in hands_of(game)]
        assert (game["player"], game["score"]) == (name, sum(game["hands"]))
        for text, hand in zip(shown, hands_of(game), strict=True):
            scoring = [(label, str(n)) for label, n in zip(LABELS, hand, strict=True) if n]
            assert sorted(re.findall(r"(\w+) *- (\d+)", text)) == sorted(scoring)
            assert f"TOTAL= {sum(hand)} " in text and ("NOTHING" in text) == (not scoring)
    rows = sitting.do("until S U M M A R Y").rows[13:20:2]
    for row, game in zip(rows, sitting.events, strict=False):
        assert row.split() == [game["player"], *[str(game["score"])] * 3]


@pytest.mark.parametrize(("switches", "mode"), [("C", "320x200"), ("MS", "80x25")])
def test_the_real_process_from_the_title_to_the_exit(tmp_path, switches, mode):
    lines = ["key p 1 Enter 5 Enter Space Space", "state", f"type {SQUARES}", "until AGAIN"]
    script = "\n".join([*lines, "key n b", "state"])
    ended = command("cribbage", switches, "--log", tmp_path / "log", script=script)
    assert (ended.returncode, ended.stderr, json.loads(ended.stdout)["mode"]) == (0, "", mode)
    assert json.loads((tmp_path / "log").read_text())["player"] == "PLAYER 1"


@both_boards
def test_another_game_keeps_names_totals_and_seconds_and_a_negative_score_averages(mono):
    sitting = finish(at_the_first_card(mono=mono).do("wait 171"))
    assert re.search(r"Ann =-\d+", sitting.row(22))
    sitting.do("until AGAIN", "key x Enter y Enter Space Space", "wait 5")
    first, second = finish(sitting).do("until # GAMES = 2").events
    assert (first["penalty"], second["penalty"]) == (150, 5) and first["cards"] != second["cards"]
    total = first["score"] + second["score"]
    assert sitting.row(14).split() == [
        "Ann",
        *map(str, (second["score"], total, floor(total / 2 + 0.5))),
    ]


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ([" ", "  "], ["PLAYER 1", "PLAYER 2"]),
        (["Ann", "ann"], ["Ann", "ann#2"]),
        (["Zoë", "Łukasz", "Dvořák"], ["Zoë", "Lukasz", "Dvorák"]),
        (["Анна", "Νίκη"], ["Anna", "Nike"]),
        (["Bartholomew", "Bartholomé"], ["Bartholo", "Bartho#2"]),
        (['"{0}\\%s'], ['"{0}\\%s']),
    ],
)
def test_names(typed, names):
    sitting = at_the_call(typed)
    for name in names:
        finish(sitting.do(f"until START OF PLAY FOR {name} ", "key Space"))
    assert [game["player"] for game in sitting.events] == names


@both_boards
@pytest.mark.parametrize("seconds", ["4", "61", "100", "x", "5.5", "-5"])
def test_a_time_outside_the_range_is_refused_with_the_range(mono, seconds):
    sitting = cribbage("key 1 Enter", f"type {seconds}", "key Enter", mono=mono, aids=True)
    assert "from 5 to 60" in words(sitting) and sitting.tones() == [BELL]
    assert "SHUFFLING" in sitting.do("type 60", "key Enter").text


def test_a_wrong_count_of_players_beeps():
    sitting = cribbage("key 0 5")
    assert "HOW MANY" in sitting.text and sitting.tones() == [BELL] * 2


def test_keys_typed_ahead_or_held_place_nothing_and_skip_no_call():
    sitting = finish(at_the_first_card(["Ann", "Bo"])).do("type  abc", "wait 10")
    sitting.program.press(Key("a", held=True))
    assert "START OF PLAY FOR Bo" in sitting.text
    sitting.do("key a")
    sitting.program.press(Key("a", held=True))
    first, second = finish(sitting, SQUARES[::-1]).events
    assert second["grid"] == first["grid"][::-1]


def test_tapping_through_the_scoring_does_not_run_on_through_the_call():
    sitting = at_the_first_card(["Ann", "Bo"]).do(f"type {SQUARES}")
    for _ in range(22):
        sitting.do("key Space", "wait 0.3")
    assert "START OF PLAY FOR Bo" in sitting.text
    assert "HALTED" in sitting.do("wait 1", "key Esc").text
    assert "Bo: WHICH" in sitting.do("key Esc Space").text


def test_esc_goes_back_from_the_questions():
    assert "HOW MANY" in cribbage("key 4 A Enter Esc").text
    assert "[P]LAY" in cribbage("key 1 Enter 5 Esc Esc").text
    assert "# GAMES = 1" in finish(at_the_first_card()).do("until AGAIN", "key y Esc").text


@pytest.mark.parametrize("keys", ["Esc q y", "F7 y"])
def test_an_unfinished_game_counts_for_nobody(keys):
    sitting = finish(at_the_first_card(["Ann", "Bo"])).do("until PLAY FOR Bo", f"key Space {keys}")
    assert "[P]LAY" in sitting.text or not sitting.program.running
    assert "CRIBBAGE.TOP" not in sitting.disk.files


def test_q_at_a_halt_goes_to_the_summary_once_a_game_is_complete():
    sitting = finish(at_the_first_card()).do("until AGAIN", "key y Enter Space Space a Esc Q y")
    assert "# GAMES = 1" in sitting.text


def test_scoring_moves_on_by_itself_and_can_be_halted():
    sitting = at_the_first_card().do(f"type {SQUARES}", "wait 1", "key Esc", "wait 99")
    assert "ROW 1" in sitting.row(21) and "HALTED" in sitting.row(25)
    times = [
        sitting.do("key Esc" if text == "ROW 2" else "", f"until {text}").machine.now / 1e6
        for text in ("ROW 2", "PENALTY", "FINAL", "S U M")
    ]
    assert times == [100.7, 112.6, 114.2, 115.8]
