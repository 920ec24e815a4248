"""What passes between the launcher and a game that it runs."""

from datetime import datetime

import pytest

from retrotoys.host.live.controls import SetClock
from retrotoys.pc import BLUR
from retrotoys.toys.common.about import Action, Option, Setting
from tests.sitting import Sitting
from tests.toys.launcher.stand_ins import game, launcher_of, says
from tools.drivers.programs import launcher


async def minds_the_focus(pc, choices):
    with pc.on_keys({BLUR: lambda: pc.print("FOCUS LOST")}):
        await pc.key()


async def rolls(pc, choices):
    pc.log("rolled", number=pc.dice("roll").below(10**9))


def test_a_lost_focus_reaches_the_game_each_time():
    sitting = launcher_of(game("zip", minds_the_focus)).do("key z", "blur", "wait 1", "blur")
    assert sitting.text.count("FOCUS LOST") == 2


def test_each_game_has_its_own_seed_which_a_look_at_the_records_leaves_alone():
    def numbers(keys):
        records = Action("{R}ecords", "see them", says("RECORDS"))
        sitting = launcher_of(game("zip", rolls, actions=(records,))).do(f"key {keys}")
        return [event["number"] for event in sitting.events]

    assert len(set(numbers("z z z"))) == 3
    assert numbers("z r x z r x z") == numbers("z z z")


@pytest.mark.parametrize("mono", [False, True])
@pytest.mark.parametrize("waits", [0, 1])
def test_the_launcher_outlives_an_error_and_tells_of_it(mono, waits):
    async def breaks(pc, choices):
        pc.screen("80x25" if mono else "320x200")
        pc.sound(440, 9999)
        for _ in range(waits):
            await pc.key()
        raise ValueError("no such bone")

    sitting, errors = launcher_of(game("zip", breaks), game("yarn"), mono=mono), []
    sitting.machine.report = errors.append
    sitting.do("key z" + " x" * waits)
    assert "Zip has met a fault" in sitting.text and "ValueError: no such bone" in sitting.text
    assert [str(error) for error in errors] == ["no such bone"]
    assert sitting.machine.speaker.busy_until(sitting.machine.now) == sitting.machine.now
    assert "PLAYING yarn" in sitting.do("key Space y").text


def test_the_launcher_outlives_an_exit_and_broken_news():
    async def exits(pc, choices):
        raise SystemExit(3)

    def news(pc):
        return str(1 // (not pc.disk.exists("ZIP.TOP")))

    sitting, errors = launcher_of(game("zip", exits, news=news, files=("ZIP.TOP",))), []
    sitting.machine.report = errors.append
    assert "SETTINGS" in sitting.do("key z").text
    sitting.disk.write("ZIP.TOP", b"")
    assert "ZeroDivisionError" in sitting.do("wait 5").text
    assert "SETTINGS" in sitting.do("key Space", "wait 60").text and len(errors) == 1


def test_a_game_gets_its_own_options_and_settings_and_no_others():
    speed = Setting("speed", "{Z}ip speed", "How fast.", ("slow", "fast"))
    games = game("zip", settings=(speed,)), game("yarn", options=(Option("long", "a long one"),))
    sitting = Sitting(lambda pc: launcher(pc, {"long": True}, games)).do("key s z Esc")
    assert sitting.do("key z").row(1).strip() == "PLAYING zip ('speed', 'fast')"
    assert sitting.do("key x y").row(1).strip() == "PLAYING yarn ('long', True)"
    assert b'speed = "fast"' in sitting.disk.read("settings.toml")


def test_the_news_is_asked_for_again_at_midnight():
    sitting = launcher_of(game("zip", news=lambda pc: f"The deal of day {pc.clock().day}."))
    sitting.controls.do(SetClock(datetime(1987, 1, 1, 23, 59, 50)))
    assert "day 1." in sitting.do("wait 8").text and "day 2." in sitting.do("wait 4").text


def test_each_quick_game_has_its_own_seed_too():
    quick = Action("{B}egin", "begin at once", rolls, prominent=True)
    sitting = launcher_of(game("zip", rolls, actions=(quick,))).do("key b b z")
    assert len({event["number"] for event in sitting.events}) == 3
