"""No single key, and no ordinary way of asking for a game, costs a game or its place."""

import json
from datetime import date

import pytest

from retrotoys.pc import Key
from retrotoys.toys.common.deals import Serials
from retrotoys.toys.cribbage.rules.deals import Stack
from retrotoys.toys.cribbage.rules.shelf import Shelf
from retrotoys.toys.cribbage.rules.sitting import YOU, Kind, Sitting
from retrotoys.toys.cribbage.saves.sittings_format import SITTINGS
from tests.toys.cribbage.play.test_shelf import games_counted, play_out
from tests.toys.cribbage.playing import (
    SQUARES,
    at_the_call,
    at_the_first_card,
    at_the_title,
    both_boards,
    cribbage,
    finish,
    free_squares,
    quick_game,
    table_rows,
    words,
)


def shelf(disk):
    return json.loads(disk.files.get("CRIBBAGE.TMP", '{"shelf": []}'))["shelf"]


@both_boards
@pytest.mark.parametrize("squares", ["abc", SQUARES])
def test_giving_up_asks_first_in_play_and_in_the_count(mono, squares):
    sitting = quick_game(mono=mono).do(f"type {squares}", "wait 1", "key Esc")
    for refusal in ("n", "Esc", "Enter"):
        assert "Give up this game?" in sitting.do("key q q Space").text
        assert "HALTED" in sitting.do(f"key {refusal}").text
    assert [game["given_up"] for game in shelf(sitting.disk)] == [False]
    assert at_the_title(sitting.do("key q y"))
    assert [game["given_up"] for game in shelf(sitting.disk)] == [True]


@pytest.mark.parametrize("squares", ["", "a b c"])
@pytest.mark.parametrize(
    ("deal", "way"),
    [("today", "o"), ("today", "c Enter"), ("7", "d 7 Enter q")],
)
def test_a_deal_that_was_given_up_goes_on_and_counts(deal, way, squares):
    sitting = quick_game(deal=deal).do(f"key {squares} Esc q y {way}")
    assert len(free_squares(sitting)) == 16 - len(squares.split())
    assert "number 1 in the top ten" in play_out(sitting).text and shelf(sitting.disk) == []


def test_a_company_that_asks_again_for_its_deal_goes_on():
    disk = at_the_first_card(["Ann", "Bo"], deal="7").do("key a b Esc q y").disk
    sitting = cribbage("key 2 b o Enter a n n Enter Enter Enter Space", deal="7", disk=disk)
    assert len(free_squares(sitting)) == 14


def test_other_players_waiting_game_is_not_made_a_repeat_unasked():
    disk = at_the_first_card(["Ann", "Bo"], deal="7").do("key a b").disk
    sitting = cribbage(quick=True, deal="7", disk=disk)
    assert "waits for Ann and Bo" in words(sitting)
    assert len(free_squares(sitting.do("key n Space"))) == 14
    sitting = cribbage("key y", "until START OF PLAY", quick=True, deal="7", disk=disk)
    assert "a repeat" in sitting.text and len(shelf(disk)) == 2


@both_boards
def test_a_finished_daily_deal_shows_its_result(mono):
    first = play_out(quick_game(deal="today", mono=mono))
    disk, stored = first.disk, dict(first.disk.files)
    by_title = cribbage("key o", disk=disk, show=True, mono=mono)
    assert by_title.text == first.text
    sitting = cribbage(quick=True, deal="today", disk=disk, mono=mono)
    assert sitting.text == first.text
    score = first.events[0]["score"]
    assert f"YOU {score}" in sitting.do("key r", "until HINDSIGHT").text
    assert f"deal 870101: {score}, par" in words(sitting.do("key Esc x"))
    assert disk.files == stored and sitting.events == []


def test_the_repeat_that_a_result_offers_is_resumed_there():
    disk = play_out(at_the_first_card(deal="today")).do("key n").disk
    sitting = cribbage("choose S", "until START OF PLAY", quick=True, deal="today", disk=disk)
    assert "a repeat" in words(sitting) and len(free_squares(sitting.do("key Space a"))) == 15
    sitting = cribbage("choose S", quick=True, deal="today", disk=disk)
    assert len(free_squares(sitting)) == 15
    assert games_counted(play_out(sitting).disk) == {"Ann": 1}


@both_boards
def test_f2_taken_back_before_a_card_is_placed_has_shown_nothing_and_counts(mono):
    sitting = quick_game(mono=mono).do("key a F2")
    offered = sitting.machine.video.copy()
    sitting.do("wait 1.8")
    assert "Square" not in words(sitting) and "top ten" not in words(sitting)
    assert mono or (sitting.machine.video.dots == offered.dots).all()
    assert len(free_squares(sitting.do("key F2"))) == 15
    assert "number 1 in the top ten" in play_out(sitting).text


def test_one_card_from_the_computer_makes_a_helped_game():
    sitting = quick_game().do("key F2", "wait 2.3", "key F2")
    assert len(free_squares(sitting)) == 15
    assert "A helped game" in play_out(sitting).text


def test_f2_is_no_way_to_stop_the_clock_unnoticed():
    sitting = finish(at_the_first_card().do("key F2", "wait 1", "key F2"))
    assert json.loads(sitting.disk.files["CRIBBAGE.TOP"])["games"][0]["seconds"] == 0


@both_boards
def test_the_first_f4_only_warns_and_the_warning_lasts_for_one_card(mono):
    sitting = quick_game(mono=mono)
    for square in "ab":
        shown = words(sitting.do("key F4", "hold F4", "wait 1"))
        assert "out of the top ten" in shown and "Hint:" not in shown
        assert "top ten" not in words(sitting.do(f"key {square}"))
    assert "number 1 in the top ten" in play_out(sitting).text


def test_the_second_f4_gives_the_hint_and_a_game_that_does_not_count_needs_only_one():
    sitting = quick_game().do("key F4 F4", "until Hint:")
    assert "Ask again" not in words(sitting)
    play_out(sitting.do("key a F4", "until Hint:"))
    assert "Hint:" in sitting.do("key s", "until START", "key Space F4", "wait 1").text


def test_an_n_from_before_the_summarys_question_does_not_end_the_sitting():
    sitting = at_the_first_card(drawing="1986")
    for square in SQUARES:
        sitting.do("wait 1", f"key {square}")
    while "S U M M A R Y" not in sitting.text:
        sitting.program.wake()
    assert "AGAIN" not in sitting.text
    sitting.program.press(Key("n"))
    assert "AGAIN" in sitting.wait(1).text and len(shelf(sitting.disk)) == 1


def test_a_key_that_hurries_the_board_does_not_start_a_resumed_clock():
    disk = at_the_first_card().do("key a").disk
    sitting = cribbage("until YOUR CHOICE", "wait 1", disk=disk, show=True, drawing="1986")
    for key in "r ":
        sitting.program.press(Key(key))
    assert "START OF PLAY FOR Ann" in sitting.wait(3).text


def test_games_with_no_card_shown_take_no_room():
    disk = at_the_first_card(["Ann", "Bo"]).do("key a").disk
    for deal in range(1, 5):
        cribbage(quick=True, deal=str(deal), disk=disk)
    assert [row[1] for row in table_rows(cribbage("key w", disk=disk, show=True))] == ["4", ""]
    at_the_call(["Cy"], disk=disk).do("key Esc q y")
    assert [len(game["seats"]) for game in shelf(disk)] == [2]


def test_a_sitting_keeps_its_totals_when_its_unseen_game_goes():
    disk = finish(at_the_first_card()).do("until AGAIN", "key y Enter Space").disk
    quick_game(disk=disk)
    assert "# GAMES = 1" in cribbage("key r", disk=disk, show=True).text


def test_no_begun_game_is_pushed_off_the_shelf():
    games = Shelf()
    for serial in range(1, 151):
        game = Sitting.of(Kind.QUICK, [YOU]).dealt(Stack.numbered(serial), serial, 1, date.min)
        games = games.with_sitting(game._replace(is_face_down=False, is_given_up=serial % 2 == 0))
    disk = cribbage().disk
    disk.files["CRIBBAGE.TMP"] = SITTINGS.encode(games)
    quick_game(deal="999", disk=disk)
    assert [game["serial"] for game in shelf(disk)] == list(range(151, 0, -1))


def test_a_waiting_game_is_not_taken_for_finished_however_many_are_dealt_after_it():
    assert not Serials().with_serial(40_000).has(1)
