"""No ordinary act loses a game, and a game counts once or says why not."""

import json
import random
from datetime import datetime, timedelta

import pytest

from retrotoys.host.live.controls import SetClock
from retrotoys.pc.disk import MemoryDisk
from tests.sitting import Sitting
from tests.toys.cribbage.playing import (
    at_the_call,
    at_the_first_card,
    at_the_title,
    both_boards,
    choices,
    cribbage,
    finish,
    free_squares,
    quick_game,
    table_rows,
    words,
)
from tools.drivers.programs import launcher
from tools.stress.sample_folders import SAMPLES, disk_with, files_in


def at(time, disk, *lines, **how):
    """The title, with the clock set."""
    sitting = cribbage(disk=disk, show=True, **how)
    sitting.controls.do(SetClock(datetime.fromisoformat(time)))
    return sitting.do(*lines)


def play_out(sitting):
    return finish(sitting, "".join(free_squares(sitting))).do("until AGAIN")


def games_counted(disk):
    figures = json.loads(disk.files.get("CRIBBAGE.TOP", "{}")).get("figures", [])
    return {own["name"]: own["games"] for own in figures}


def test_a_cancelled_number_is_forgotten():
    disk = quick_game().do("key a b c").disk
    sitting = cribbage("key d 5 5 Enter Esc q", disk=disk, show=True)
    assert "Deal 55" not in sitting.text and len(free_squares(sitting.do("key Space"))) == 13
    assert "Deal 55" not in play_out(sitting).do("key y", "until START OF PLAY").text


def test_the_command_lines_deal_outlasts_a_cancelled_number():
    assert "Deal 7 " in cribbage("key d 5 Enter Esc q", "until START", deal="7", show=True).text


def test_a_second_deal_leaves_the_first_which_still_counts():
    disk = quick_game(deal="7").do("key a b c").disk
    quick_game(deal="8", disk=disk).do("key a")
    sitting = quick_game(deal="7", disk=disk)
    assert len(free_squares(sitting)) == 13
    assert "number 1 in the top ten" in play_out(sitting).text
    assert len(free_squares(quick_game(disk=disk))) == 15


def test_the_same_name_asking_for_its_own_deal_resumes_it():
    disk = at_the_first_card(deal="7").do("key a b").disk
    sitting = cribbage("key 1 A N N Enter Enter Space", deal="7", disk=disk)
    assert len(free_squares(sitting)) == 14


def test_midnight_leaves_yesterdays_deal_and_its_number_resumes_it():
    disk = at("2026-12-25 23:50", MemoryDisk(), "key o", "until START", "key Space a b c").disk
    quick_game(disk=disk).do("key a")
    assert "Deal 261226" in at("2026-12-26 00:05", disk, "key o", "until START").text
    assert "A daily deal waits" in Sitting(launcher, disk=disk).text
    assert len(free_squares(quick_game(deal="261225", disk=disk))) == 13
    assert len(free_squares(quick_game(disk=disk))) == 15


def test_a_daily_game_that_ends_after_midnight_keeps_up_the_run():
    disk = MemoryDisk()
    for time, pause in (("03-01 12:00", 0), ("03-02 23:58", 180), ("03-03 12:00", 0)):
        sitting = at(f"2027-{time}", disk, "key o", "until START", "key Space", f"wait {pause}")
        play_out(sitting)
    assert "Run: 3 days" in sitting.do("key g").text


def test_another_game_that_ends_after_midnight_counts_only_for_that_day():
    sitting = at("2027-03-02 23:58", MemoryDisk(), "key q", "until START", "key Space", "wait 180")
    assert "Run: 1 day." in play_out(sitting).do("key g").text


@pytest.mark.parametrize("cards", ["key Space", "key Space a"])
def test_a_deal_that_was_shown_while_a_game_waited_makes_it_a_repeat(cards):
    disk = cribbage("until START", cards, quick=True, deal="77").disk
    sitting = cribbage("key 1 Z Enter Enter", deal="77", disk=disk)
    assert "waits for YOU" in sitting.text
    finish(sitting.do("key y Space Space"))
    assert "a repeat" in cribbage("key w", disk=disk, show=True).text
    assert "A repeat is not recorded" in play_out(quick_game(disk=disk)).text
    assert games_counted(disk) == {}


@pytest.mark.parametrize("seed_given", [True, False])
def test_a_copy_that_is_put_back_says_why_it_does_not_count(seed_given):
    sitting = quick_game(seed_given=seed_given).do("key a b")
    disk, copy = sitting.disk, sitting.disk.files["CRIBBAGE.TMP"]
    play_out(play_out(sitting).do("key y", "until START", "key Space"))
    disk.files["CRIBBAGE.TMP"] = copy
    assert "Already finished, so not recorded again" in play_out(quick_game(disk=disk)).text
    assert games_counted(disk) == {"YOU": 2}


def test_the_summary_of_a_company_says_why_too():
    disk = finish(quick_game(deal="5")).disk
    sitting = finish(at_the_first_card(["Ann", "Bo"], deal="5", disk=disk, aids=True))
    assert "A repeat is not recorded" in play_out(sitting.do("until START", "key Space")).text


@both_boards
def test_a_game_that_was_given_up_waits_in_the_list(mono):
    sitting = quick_game(deal="7", mono=mono).do("key a b c Esc q y")
    assert "Continue" not in choices(sitting)
    assert "Deal 7" not in cribbage("until START", quick=True, disk=sitting.disk).text
    sitting = cribbage(show=True, disk=sitting.disk, mono=mono).do("choose Tab").click("W")
    assert "YOU 7 3 of 16 down 1987-01-01 given up" in words(sitting)
    assert len(free_squares(sitting.click("Row 2"))) == 13
    assert "number 1 in the top ten" in play_out(sitting).text


def test_a_game_given_up_in_a_sitting_rejoins_it():
    sitting = finish(at_the_first_card()).do("until AGAIN", "key y Enter Space Space a Esc q y w")
    assert "1 of 16 down 1987-01-01 given up" in words(sitting) and "1 game" in sitting.text
    assert "# GAMES = 2" in play_out(sitting.do("key Enter Space")).text
    assert "No game is waiting" in sitting.do("key n w").text


def test_a_new_sitting_leaves_the_old_one():
    disk = at_the_first_card().do("key a").disk
    sitting = at_the_call(["Bo"], disk=disk).do("key Esc q y r Space")
    assert "Ann: WHICH" in sitting.text and len(free_squares(sitting)) == 15


@both_boards
def test_dropping_asks_first(mono):
    disk = quick_game(deal="7").do("key a").disk
    sitting = cribbage(show=True, disk=disk, mono=mono).do("pad Start").pad("W", "D").do("pad A")
    assert "YOU 7" in words(sitting) and "for good" not in sitting.text
    assert "No game is waiting" in sitting.click("D", "Y").text
    assert "CRIBBAGE.TMP" not in disk.files


def test_the_list_has_the_latest_first_in_pages():
    disk = MemoryDisk()
    for deal in range(1, 11):
        quick_game(deal=str(deal), disk=disk)
    sitting = cribbage("key w", show=True, disk=disk)
    assert [int(row[1]) for row in table_rows(sitting)] == list(range(10, 2, -1))
    assert [row[1] for row in table_rows(sitting.click("PgDn"))] == ["2", "1"]


def test_the_last_releases_waiting_games_count_and_its_daily_has_its_day():
    disk = disk_with(files_in(SAMPLES / "2"))
    play_out(quick_game(disk=disk))
    play_out(at("1987-01-05 12:00", disk, "key w", "key Down Enter Space"))
    assert games_counted(disk) == {"YOU": 2, "Bo": 1, "Zoë": 1}


class Player:
    """Acts at random over many sittings, and keeps its own account of every game that it began."""

    def __init__(self, seed):
        self.chance, self.disk = random.Random(seed), MemoryDisk()
        self.time, self.sitting = datetime(2027, 3, 1, 23), None
        self.unfinished, self.counted = [], []
        self.has_shown = []  # the games that have shown a card

    def act(self):
        chance, deal = self.chance, self.chance.randint(1, 6)
        if self.sitting is None or not at_the_title(self.sitting) or chance.random() < 0.3:
            self.time += timedelta(hours=chance.choice([0, 0, 9]))
            self.sitting = at(
                str(self.time), self.disk, seed=chance.getrandbits(32), seed_given=False, aids=True
            )
        keys = chance.choice(
            [
                f"d {deal} Enter Esc",
                f"d {deal} Enter q",
                f"d {deal} Enter 1 Z Enter 0 Enter",
                "q",
                "o",
                "r",
                "w " + "Down " * chance.randrange(5) + "Enter",
            ]
        )
        if "Play this deal again?" in self.sitting.do(f"key {keys}", "wait 1").text:
            self.sitting.do("key " + chance.choice("yn"), "wait 1")
        if "SHUFFLING" in self.sitting.text:
            self.sitting.do("key Space")
        if "START OF PLAY" in self.sitting.text:
            self.play(chance.choice([None, 0, 2, 16, 16]))
        elif "WHICH SQUARE" in self.sitting.text:
            self.play(chance.choice([0, 2, 16, 16]))
        if "AGAIN" in self.sitting.text:
            self.sitting.do("key n")

    def play(self, cards):
        """The save names the game in play by its serial. All else is our own account."""
        sitting, saved = self.sitting, json.loads(self.disk.files["CRIBBAGE.TMP"])["shelf"][0]
        deal = saved["current"]["deal"]
        same = [game for game in self.unfinished if game["serial"] == saved["serial"]]
        game = same[0] if same else {"serial": saved["serial"], "deal": deal, "down": 0}
        assert game["deal"] == deal
        if cards is not None:
            self.unfinished += [] if same else [game]
            self.has_shown.append(game)
            free = free_squares(sitting.do("key Space"))
            assert len(free) == 16 - game["down"]
            game["down"] += len(free[:cards])
            sitting.press(*free[:cards])
        if game["down"] == 16:
            self.unfinished.remove(game)
            is_alone = all(one is game for one in self.has_shown if one["deal"] == deal)
            self.counted += [deal] * is_alone
            assert ("not recorded" in sitting.do("until AGAIN").text) != is_alone
        elif self.chance.random() < 0.4:
            sitting.do("key Esc q y")


@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in (1, 2, 3))])
def test_every_begun_game_can_be_had_back_and_none_counts_twice(seed):
    player = Player(seed)
    for _ in range(40):
        player.act()
    assert sum(games_counted(player.disk).values()) == len(player.counted) > 0
    assert len(set(player.counted)) == len(player.counted) and player.unfinished
    cribbage("until START", "key Esc q y", quick=True, deal="9", disk=player.disk)
    had_back = []
    for _ in player.unfinished:  # Resuming the oldest makes it the latest.
        sitting = cribbage("key w End", disk=player.disk, show=True)
        deal = int(table_rows(sitting)[-1][1])
        sitting.do(f"choose Row {len(player.unfinished)}")
        had_back.append((deal, 16 - len(free_squares(sitting))))
    assert sorted(had_back) == sorted((game["deal"], game["down"]) for game in player.unfinished)
