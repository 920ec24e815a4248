"""The attract loop, and a clean machine for each visitor."""

import pytest

from retrotoys.app.catalogue import GAMES
from retrotoys.host.live.pad import Button
from retrotoys.pc import BLUR, Key
from retrotoys.pc.disk import MemoryDisk
from tests.sitting import Sitting
from tests.toys.dominoes.playing import resumed, staged_hand
from tests.toys.launcher.stand_ins import game
from tools.drivers.programs import kiosk

INVITATION = "PRESS ANY KEY"


def museum(game=None, toy=None, **how):
    return Sitting(kiosk(GAMES.get(game), toy), **{"show": True, **how})


@pytest.mark.parametrize("mono", [False, True])
def test_the_loop_shows_both_games_in_silence_and_keeps_moving(mono):
    sitting = museum(mono=mono)
    for _ in range(2):
        sitting.do("until T O M M Y", "until I SET THE", "until THE COMPUTER IS PLAYING")
    for _ in range(150):
        before = sitting.text
        assert before != sitting.do("wait 1").text and INVITATION in sitting.row(25)
    assert sitting.tones() == sitting.events == []


def test_the_settings_may_give_the_loop_sound():
    assert museum(attract_sound=True).wait(9).tones()


def test_a_named_game_is_all_that_is_shown_and_a_key_starts_it():
    sitting = museum("cribbage")
    assert not any("ominoes" in sitting.do("wait 1").text for _ in range(130))
    assert "[P]LAY" in sitting.do("key F7").text
    assert INVITATION in sitting.do("key b").text


@pytest.mark.parametrize(
    "keys",
    ["x", "x l", "x d x F5", "x d x F2", "x c p 1 A", "x c p 1 Enter 9 Enter x x Esc", "x c F7"],
)
def test_after_two_minutes_and_a_countdown_it_returns_from_any_screen(keys):
    sitting = museum().do(f"key {keys}", "wait 119")
    assert "STARTING OVER IN  1" in sitting.text
    assert INVITATION in sitting.do("wait 1").row(25)


def test_a_key_stops_the_countdown_but_a_stuck_key_does_not():
    sitting = museum().do("key x", "wait 110", "key Space", "wait 99")
    assert "STARTING OVER" not in sitting.text and "LESSON" in sitting.text
    sitting.program.press(Key("x", held=True))
    assert INVITATION in sitting.do("wait 21").row(25)


def test_each_visitor_starts_clean_and_the_owners_files_are_untouched():
    owners = resumed(staged_hand(["4-5"])).disk
    before, sitting = dict(owners.files), museum(disk=owners)
    for _ in range(2):
        menu = sitting.do("key x s").text
        assert "CONTINUE" not in menu and "ettings" not in menu.lower()
        start = sitting.do("key d x Tab").text
        assert "Sound: on" in start and "Pace: 1.0" in start and "Scores" not in start
        assert "√ PLAIN DRAW" in sitting.do("key Esc").text
        sitting.do("type 37s7n60", "key Enter n 0 F1 F2" + " Up" * 9, "until MATCH IS OVER")
        sitting.do("wait 120")
    assert owners.files == before


def test_an_error_is_reported_and_the_loop_goes_on():
    async def toy(pc):
        await pc.sleep(1)
        raise ValueError("broken")

    sitting, errors = museum(toy=toy), []
    sitting.machine.report = errors.append
    sitting.do("wait 10", "key x", "wait 10")
    assert len(errors) > 4 and {str(error) for error in errors} == {"broken"}
    assert INVITATION in sitting.text


async def rolls(pc):
    await pc.key()
    pc.log("rolled", number=pc.dice("roll").below(10**9))


def test_each_visitor_gets_a_seed_of_their_own():
    sitting = museum(toy=rolls).do(*["key x x"] * 5)
    assert len({event["number"] for event in sitting.events}) == 5


def test_nor_does_a_visitor_repeat_the_last_ones_second_game():
    games = [game("zip", lambda pc, choices: rolls(pc))]
    sitting = Sitting(kiosk(None, None, games=games)).do(*["key x z x z x z x q"] * 3)
    assert len({event["number"] for event in sitting.events}) == 9


def test_a_lost_focus_reaches_a_visitors_game_but_not_the_loop():
    async def toy(pc):
        with pc.on_keys({BLUR: lambda: pc.log("halted")}):
            await pc.key()

    sitting = museum(toy=toy).do("blur")
    assert sitting.events == []
    assert sitting.do("key x", "blur").events == [{"event": "halted"}]


@pytest.mark.parametrize("act", ["click 1 1", "click 25 80", *(f"pad {b.value}" for b in Button)])
def test_a_click_or_any_button_wakes_it_and_stops_the_countdown_and_does_no_more(act):
    sitting = museum().do(act)
    menu = sitting.text
    assert "LESSON" in menu and INVITATION not in menu
    assert "TOUCH OR PRESS" in sitting.do("wait 110").text
    assert sitting.do(act, "wait 99").text == menu
    assert "TOUCH OR PRESS TO PLAY" in sitting.do("wait 21").row(25)


def test_a_click_on_nothing_is_a_sign_of_life():
    sitting = museum().do("key x", *["wait 90", "click 1 1"] * 3)
    assert "LESSON" in sitting.text and "STARTING OVER" not in sitting.text


def test_no_spot_or_button_of_the_menu_leaves_it_or_reaches_the_settings():
    clicks = [f"click {spot.row} {spot.column}" for spot in museum().do("pad A").spots]
    for act in [*clicks, *(f"pad {button.value}" for button in Button)]:
        sitting = museum().do("pad A", act, "wait 1")
        assert "settings" not in sitting.text.lower()
        sitting.do(*["pad Back", "key y", "pad B"] * 3)
        assert sitting.program.running and sitting.disk.files == {}


def test_the_key_that_woke_it_does_not_go_on_into_the_game():
    sitting = museum(toy=rolls).do("key x", "hold x", "hold x")
    assert sitting.events == [] and len(sitting.do("key x").events) == 1


def test_a_visitor_gets_the_owners_manuals_but_not_the_owners_notices():
    async def toy(pc):
        pc.log("found", manual=pc.disk.read("DOMINOES.DOC"), notices=list(pc.notices))
        pc.notices.append("Left by the last one.")
        await pc.key()

    disk = MemoryDisk()
    disk.write("DOMINOES.DOC", b"House rules")
    assert museum(toy=toy, disk=disk).do("key x").events[-1] == {
        "event": "found",
        "manual": b"House rules",
        "notices": [],
    }
