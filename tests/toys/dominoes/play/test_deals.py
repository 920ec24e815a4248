"""Numbered deals: what a number fixes, which game counts, and the ways in and out."""

import json
import random
from datetime import date, timedelta

import pytest

from retrotoys.pc.disk import MemoryDisk
from retrotoys.toys.common.deals import Outcome
from retrotoys.toys.dominoes.about import ABOUT
from retrotoys.toys.dominoes.rules.options import QUICK
from retrotoys.toys.dominoes.rules.position import DRAW
from retrotoys.toys.dominoes.saves.deals import RESULTS, Deals
from retrotoys.toys.dominoes.saves.files import dominoes_keeper
from tests.sitting import Sitting
from tests.toys.dominoes.log_referee import LogReferee
from tests.toys.dominoes.playing import events, resumed, said, staged_hand
from tools.drivers.programs import launcher
from tools.stress.sample_folders import SAMPLES, disk_with, files_in

TODAY = 870101  # A script's clock starts on that day.
# Your bones, the computer's, the boneyard and the leader were worked out apart from the game, from
# Python's random() for "dominoes deal/N". No release may change them.
BONES = {
    1: "64 61 55 50 42 40 20/62 60 51 44 41 31 22/30 54 43 32 63 52 66 65 11 00 10 53 33 21",
    261225: "62 61 52 42 33 32 10/65 60 53 41 40 30 11/00 20 63 22 55 54 31 66 43 44 64 50 21 51",
    999999: "66 51 41 40 32 10 00/60 55 42 33 22 21 20/65 61 44 43 30 64 11 63 50 31 52 62 54 53",
}
LEADERS = {1: "computer", 261225: "computer", 999999: "you"}
# These are the plays and the result with the expert in your seat, as the deals first had them.
PAR = {
    1: ("41 16 44 64 45 40 06 55 62 50 22 02 43 24", 50 - 20),
    261225: ("41 16 60 01 11 42 20 13 35 55 00 52 03 32 21 26 64 45 56 63 34 15 50", 35 - 50),
    999999: ("00 02 23 33 04 42 01 06 66 21 14 65 15", 40 - 35),
}


def deal(number="today", disk=None, choices=(), **how):
    chosen = {"deal": str(number)} if number else {}
    return Sitting(ABOUT.load(chosen | dict(choices)), disk=disk, text=True, **how)


def digits(bones):
    return " ".join(f"{a}{b}" for a, b in bones)


def fitting(sitting):
    return [spot.key for spot in sitting.spots if spot.label.endswith("which fits")]


def to_a_choice(sitting):
    for _ in range(200):
        if fitting(sitting) or "RESULT" in sitting.text:
            return sitting
        sitting.wait(0.5)
    raise AssertionError(sitting.text)


def move(sitting, *first):
    """Plays the bone and the end that the screen puts first: after a hint, the expert's."""
    to_a_choice(sitting).do(*first)
    for _ in range(2):
        if first := [spot.key for spot in sitting.spots if spot.first and spot.role == "move"]:
            sitting.click(first[0])
    return sitting


def finish(sitting, *first):
    while "RESULT" not in to_a_choice(sitting).text:
        move(sitting, *first)
    return sitting.do("until REPEAT")


def marks(sitting):
    return [(end["helped"], end["repeat"]) for end in events(sitting, "deal_end")]


def stored(disk, name="DOMINOES.DAY"):
    return json.loads(disk.files[name])


@pytest.mark.parametrize("number", BONES)
def test_a_number_fixes_the_bones_the_answers_and_par(number):
    sitting = deal(number, seed=number, level="easy" if number == 1 else "expert")
    finish(to_a_choice(sitting).do("key F4"), "key F4", "until Hint:")
    dealt, lead, *_, hand_end, deal_end = sitting.events
    piles = [digits(dealt[pile]) for pile in ("you", "computer", "boneyard")]
    assert ("/".join(piles), lead["player"]) == (BONES[number], LEADERS[number])
    plays, par = PAR[number]
    assert digits(play["bone"] for play in events(sitting, "play")) == plays
    assert hand_end["event"] == "hand_end"
    fields = {"deal": number, "player": "YOU", "result": par, "par": par}
    assert deal_end == {"event": "deal_end", **fields, "helped": True, "repeat": False}
    assert "You matched par." in said(sitting)


def test_the_result_is_your_points_less_the_computers_by_the_quick_games_rules():
    sitting = finish(deal(261225, choices={"challenge": "261225,-999,Ann"}))
    *hand, end = sitting.events
    terms = {"event": "match", **QUICK._asdict()}
    scores = LogReferee(quick=True).read([terms, *hand]).scores
    assert (end["result"], end["par"]) == (scores["you"] - scores["computer"], -15)
    assert f"Ann made -999: you win by {999 + end['result']}." in said(sitting)
    assert f"Dominoes deal 261225: {end['result']}, par -15" in said(sitting.click("X"))


def test_a_deal_stopped_after_every_move_has_the_same_log_and_counts_once():
    disk, log = MemoryDisk(), []
    while not log or log[-1]["event"] != "deal_end":
        sitting = deal(disk=disk, log=log.append, seed=len(log))
        move(sitting).wait(0.1).close()
    assert log == finish(deal()).events
    assert len(stored(disk)["dailies"]) == 1 and "DOMINOES.NUM" not in disk.files


def test_a_crash_between_the_two_files_counts_the_game_once():
    sitting = move(deal())
    waiting = sitting.disk.files["DOMINOES.NUM"]
    result = events(finish(sitting), "deal_end")[0]["result"]
    sitting.close()
    sitting.disk.write("DOMINOES.NUM", waiting)
    again = deal(disk=sitting.disk).wait(5)
    assert not again.events and "DOMINOES.NUM" not in again.disk.files
    assert [line.split()[2] for line in stored(again.disk)["dailies"]] == [str(result)]


def test_a_finished_day_shows_its_result_and_only_then_offers_a_repeat():
    first = finish(deal())
    assert marks(first) == [(False, False)]
    first.close()
    line, again = stored(first.disk)["dailies"], deal(disk=first.disk).wait(1)
    assert said(again) == said(first) and not again.events
    assert "DOMINOES.NUM" not in again.disk.files
    assert "Move " in again.do("key r", "wait 1").text
    assert "repeat 870101" in to_a_choice(again.do("key Esc s")).text
    assert "Hint:" in again.do("key F4", "wait 1").text
    assert marks(finish(again)) == [(True, True)] and "not recorded" in said(again)
    assert stored(first.disk)["dailies"] == line


def test_a_deal_that_is_no_day_is_a_repeat_the_second_time():
    first = finish(deal(999999))
    first.close()
    assert marks(finish(deal(999999, first.disk))) == [(False, True)]


def test_the_first_f4_only_warns_and_a_demo_that_made_no_choice_is_no_help():
    sitting = to_a_choice(deal()).do("key F4", "wait 1")
    assert "Ask again" in sitting.text and "Hint:" not in sitting.text
    assert "Ask again" in to_a_choice(move(sitting)).do("key F4", "wait 1").text
    assert marks(finish(sitting.do("key F2", "wait 0.2", "key F2"))) == [(False, False)]


def test_the_demo_is_help_and_stops_at_the_result():
    sitting = deal().do("key F2", "until RESULT", "wait 30")
    assert marks(sitting) == [(True, False)] and sitting.events[-1]["event"] == "deal_end"


def test_giving_up_asks_and_the_game_goes_on_when_it_is_asked_for_again():
    sitting = to_a_choice(move(deal())).do("key F8")
    assert sitting.spot("Y").role == "harmful"
    before = len(sitting.events)
    assert "NEW GAME" in sitting.do("key y").text
    assert "Back where" in sitting.do("key Tab t").text and len(sitting.events) == before
    assert marks(finish(sitting)) == [(False, False)]


def test_deals_that_were_only_looked_at_take_no_room_and_push_none_out():
    disk = MemoryDisk()
    move(deal(5, disk)).close()
    for number in range(10, 16):
        deal(number, disk).wait(3).close()
    assert [game["deal"] for game in stored(disk, "DOMINOES.NUM")["waiting"]] == [15, 5]


@pytest.mark.parametrize("way_back", ["key Tab m", "key F8 y", None])
def test_a_waiting_match_is_left_alone(way_back):
    sitting = resumed(staged_hand(["4-5"], "64 65"), aids=True, text=True, level="easy")
    files = {name: sitting.disk.files[name] for name in ("DOMINOES.SCR", "DOMINOES.TMP")}
    screen = sitting.wait(1).text
    assert "normal level" in to_a_choice(sitting.do("key F2 Tab t")).text
    (sitting.do(way_back) if way_back else finish(sitting).click("Y")).wait(1)
    assert sitting.text == screen and files.items() <= sitting.disk.files.items()


def test_continue_goes_on_with_what_was_played_last_but_the_name_alone_with_the_match():
    match = resumed(staged_hand(["4-5"], "64 65"), aids=True)
    move(match.do("key Tab t")).close()
    home = Sitting(launcher, disk=match.disk, text=True)
    assert "Today's deal waits." in home.text and "deal 870101" in home.do("key f", "wait 1").text
    home.close()
    by_name = deal(None, match.disk, {"quick": True}).wait(1)
    assert "fives to 250" in by_name.text
    by_name.close()
    assert "Your match waits" in Sitting(launcher, disk=match.disk).text


def test_the_run_of_days_and_the_calendar():
    home = finish(Sitting(launcher, text=True).do("key o"))
    move(home.do("clock 1987-01-02T23:59:00", "key Tab t")).do("clock 1987-01-03T00:01:00")
    assert "3 days running" in said(finish(home))
    assert "Move " in home.do("key Tab c").click("Day 1").wait(1).text
    assert f"deal {TODAY}" in home.do("key Esc").text
    assert "A new deal today. 3 days running." in home.do("key n", "wait 1").text


def test_the_sample_opens_whole():
    files = {name: data for name, data in files_in(SAMPLES / "3").items() if "DOMINOES" in name}
    sitting = deal(disk=disk_with(files)).wait(1)
    assert "scored 15 more" in said(sitting) and "with help" in said(sitting)
    assert "Move " in sitting.do("key r", "wait 1").text
    sitting.close()
    waiting = deal(None, sitting.disk, {"resume": True}).wait(1)
    assert "deal 1," in waiting.text and "4-4, 4-1, 1-6." in said(waiting)


@pytest.mark.parametrize(
    ("name", "good", "bad", "complaint"),
    [
        ("DOMINOES.DAY", b" H ", b" ? ", "dailies[0] is not a game's date"),
        ("DOMINOES.DAY", b"1987-01-01 870101", b"1987-13-45 870101", "dailies[0] is not a game's"),
        ("DOMINOES.DAY", b'L"]', b'"]', "dailies[0] is not a game's date"),
        ("DOMINOES.DAY", b'["1987-01-01"]', b'["1987-02-30"]', "days[0] is not a date"),
        ("DOMINOES.NUM", b"1-6 1R", b"1-3 1R", "moves[1] is illegal"),
    ],
)
def test_a_spoilt_file_is_named_and_set_aside(name, good, bad, complaint):
    data = (SAMPLES / "3" / name).read_bytes().replace(good, bad)
    sitting = deal(disk=disk_with({name: data})).wait(1)
    assert complaint in said(sitting) and sitting.disk.files[f"{name}.BAD1"] == data


def test_every_way_that_a_deal_can_end_is_read_back():
    sitting, endings = Sitting(launcher), set()
    with dominoes_keeper(sitting.program.pc) as keeper:
        deals, chance = Deals(keeper), random.Random(1)
        for day in (date(1987, 1, 1) + timedelta(count) for count in range(150)):
            game = deals.new_game(int(f"{day:%y%m%d}"), day)
            position = game.hand.position
            while not position.is_over:
                move = chance.choice([*position.plays(), *[DRAW] * position.view().may_draw()])
                position = position.after(move)
            endings.add(move == DRAW)
            played = game._replace(hand=game.hand._replace(position=position))
            deals.count(played, Outcome(0, 0), day)
    assert endings == {True, False}
    assert len(RESULTS.decode(sitting.disk.read("DOMINOES.DAY")).dailies) == 150


@pytest.mark.parametrize(("numbered", "result"), [(True, "RESULT"), (False, "THE MATCH IS OVER")])
def test_someone_who_keeps_clicking_is_shown_the_result(numbered, result):
    sitting = deal() if numbered else deal(None, choices={"quick": True})
    sitting.wait(5).do("key F2" if numbered else "key F8 y", f"until {result}")
    for _ in range(6):
        sitting.do("click 24 5").wait(0.6)
    assert result in sitting.text and sitting.wait(2).spot("Y" if numbered else "Again")


@pytest.mark.parametrize(("number", "news"), [(861231, "Yesterday's deal"), (7, "Deal 7")])
def test_the_card_names_the_deal_that_waits(number, news):
    (sitting := to_a_choice(deal(number))).close()
    assert f"{news} waits." in Sitting(launcher, disk=sitting.disk).text
