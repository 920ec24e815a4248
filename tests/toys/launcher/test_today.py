"""Today and its calendar, for a household. The scripts' clock starts on 1 January 1987."""

from datetime import date, timedelta
from functools import partial

import pytest

from retrotoys.pc.disk import MemoryDisk
from retrotoys.pc.players_disk import PlayersDisk
from retrotoys.toys.common import players
from retrotoys.toys.common.about import About
from retrotoys.toys.common.days import Days, news_of
from retrotoys.toys.common.deals import Outcome
from retrotoys.toys.launcher.today import days_won
from tests.sitting import Sitting
from tests.toys.cribbage.playing import SQUARES, quick_game, table_rows, words
from tools.drivers.programs import THE_TWO, launcher

TODAY = date(1987, 1, 1)


def days(*outcomes, begun=()):
    """The first outcome is today's, the next yesterday's, and so on. A number has a par of 10."""
    dated = {TODAY - timedelta(ago): one for ago, one in enumerate(outcomes) if one is not None}
    found = {
        int(f"{day:%y%m%d}"): one if isinstance(one, Outcome) else Outcome(one, 10)
        for day, one in dated.items()
    }
    return Days(found, sorted(dated), begun)


def disks(*names):
    shared, home = MemoryDisk(), players.Household(dict(enumerate(names, 1)), issued=len(names))
    shared.write(players.FILE, players.FORMAT.encode(home))
    own = tuple(name for game in THE_TWO for name in game.files)
    return {name: PlayersDisk(shared, own, number, name) for number, name in home.names.items()}


def today(viewer, ludo, whist, **how):
    async def play(pc, choices):
        pc.log("deal", number=choices["deal"])

    games = [
        About(name, letter, name, play=play, days=lambda pc, of=of: of.get(pc.player, Days()))
        for name, letter, of in (("ludo", "L", ludo), ("whist", "W", whist))
    ]
    sitting = Sitting(partial(launcher, games=games), disk=disks(*ludo)[viewer], **how)
    return sitting.click("F2").wait(0.1)


LUDO = {"Ann": days(-7, 3, 9), "Bob": days(12, 5, 20), "{0}": days(None, 4, begun={870101})}
WHIST = {"Bob": days(Outcome(40, 50, helped=True), 1), "{0}": days(30, 2)}


def test_results_show_only_to_one_who_has_finished_the_deal():
    assert list(map(tuple, table_rows(sitting := today("Ann", LUDO, WHIST)))) == [
        ("Bob", "12 (+2)", "finished", "3"),
        ("{0}", "begun", "finished", "1"),
        ("Ann", "-7 (-17)", "not yet", "0"),
    ]
    assert "thirty days: Bob, with 3 wins." in words(sitting)
    assert sitting.do("key Enter").events == [{"event": "deal", "number": "870101"}]
    bob = table_rows(today("{0}", LUDO, WHIST))[0]
    assert tuple(bob) == ("Bob", "finished", "40 (-10)*", "2")


@pytest.mark.parametrize(
    ("ann", "bob", "wins"),
    [
        (days(-3), days(-9), (1, 0)),
        (days(5), days(5), (1, 1)),
        (days(5), days(), (0, 0)),
        (days(5), days(Outcome(9, 0, is_repeat=True)), (1, 0)),
        (days(5), days(Outcome(9, 0, guest="Cy")), (0, 0)),
        (days(*[1] * 40), days(*[2] * 40), (0, 30)),
    ],
)
def test_who_wins_a_day(ann, bob, wins):
    assert tuple(days_won({"Ann": ann, "Bob": bob}, "Ann", TODAY).values()) == wins


def test_today_opens_on_the_page_that_has_whoever_is_looking():
    names = [f"No. {number}" for number in range(1, 13)]
    rows = table_rows(today("No. 12", dict.fromkeys(names, days(1)), {}))
    assert [row[0] for row in rows] == names[6:]


def test_twelve_players_take_two_pages():
    sitting = today("P1", {f"P{number}": days(number) for number in range(12)}, {})
    first, second = table_rows(sitting), table_rows(sitting.click("PgDn"))
    assert first[0][0] == "P11" and len({row[0] for row in (*first, *second)}) == 12


def test_the_calendar_has_both_games_and_opens_a_day_of_either():
    sitting = today("Bob", LUDO, WHIST).click("K", "PgUp", "Day 30")
    assert "30 December. Ludo: 20, par 10. Whist: not played." in words(sitting)
    assert " 30 L▲      31 L▼ W▼ " in sitting.text
    assert sitting.click("W").events == [{"event": "deal", "number": "861230"}]
    assert "DECEMBER 1986" in sitting.text and "WINS" in sitting.click("Esc").text


@pytest.mark.parametrize(
    ("played", "news"),
    [
        (days(), ""),
        (days(None, None, 4), ""),
        (days(None, 4), "A new deal today."),
        (days(None, 4, 4), "A new deal today. 2 days running."),
        (days(38, 4, 4), "Today 38, par 10. 3 days running."),
        (days(*[Outcome(-100, -20)] * 400), "Today -100, par -20. 400 days."),
    ],
)
def test_a_cards_news(played, news):
    assert news_of(played, TODAY) == news


def test_two_players_games_of_cribbage_meet_on_today_and_a_waiting_game_hides_no_news():
    home, scores = disks("Ann", "Bob"), {}
    for name, squares in (("Ann", SQUARES), ("Bob", SQUARES[3:] + SQUARES[:3])):
        game = quick_game(deal="today", disk=home[name]).do(f"type {squares}", "until AGAIN")
        game.close()
        scores[game.events[0]["player"]] = game.events[0]["score"]
    quick_game(disk=home["Bob"]).do("key a").close()
    sitting = Sitting(launcher, disk=home["Bob"])
    assert "Your game waits" in sitting.text and f"Today {scores['Bob']}, par" in sitting.text
    rows = table_rows(sitting.click("F2").wait(0.1))
    assert {row[0]: int(row[-2].split()[0]) for row in rows} == scores
    assert f"days: {max(scores, key=scores.get)}, with 1 win." in words(sitting)
    assert f"Bob scored {scores['Bob']}." in words(sitting.click("C").do("until AGAIN"))


def test_a_damaged_line_costs_only_its_day():
    home = disks("Ann", "Bob")
    quick_game(deal="today", disk=home["Bob"]).do(f"type {SQUARES}", "until AGAIN").close()
    data = home["Bob"].read("CRIBBAGE.TOP").replace(b"ABCDEFGHIJKLMNOP 0", b"? x")
    home["Bob"].write("CRIBBAGE.TOP", data)
    sitting = Sitting(launcher, disk=home["Ann"]).click("F2").wait(0.1)
    assert table_rows(sitting)[1][-2] == "not yet" and home["Bob"].read("CRIBBAGE.TOP") == data


@pytest.mark.parametrize(
    ("name", "game"), [("DOMINOES.DAY", "Dominoes"), ("CRIBBAGE.TOP", "Cribbage")]
)
@pytest.mark.parametrize("data", [b"", b"{", b'{"format": "\xe9"}'])
def test_today_says_whose_scores_cannot_be_read_and_leaves_the_file(name, game, data):
    home = disks("Ann", "Bob")
    home["Bob"].write(name, data)
    said = Sitting(launcher, disk=home["Ann"]).click("F2").wait(0.1).words
    assert said.count("cannot be read") == 1 and f"Open {game} as Bob to see why." in said
    assert home["Bob"].read(name) == data
