"""Every setting can be changed by key, by click and by pad."""

import pytest

from retrotoys.app.catalogue import ALL_SETTINGS
from retrotoys.pc import Key
from retrotoys.pc.settings import Settings
from retrotoys.toys.common.about import Setting
from retrotoys.toys.launcher.letters import letter_of
from tests.sitting import Sitting
from tests.toys.launcher.stand_ins import game, launcher_of
from tools.drivers.programs import launcher
from tools.drivers.sitting import load_settings

AS_SHIPPED = {"show": True, "drawing": "period", "speaker": "cone"}


def settings(**changes):
    return Sitting(launcher, **AS_SHIPPED | changes).do("key s")


def words(sitting):
    return sitting.machine.video.lines()


def test_no_two_settings_share_a_letter_and_each_has_a_line_in_the_new_file():
    letters = ["M", *filter(None, (letter_of(each.label) for each in ALL_SETTINGS.values()))]
    assert len(set(letters)) == len(letters)
    assert all(0 < len(each.purpose) <= 78 for each in ALL_SETTINGS.values())
    new_file = settings().do("key c").disk.read("settings.toml").decode()
    assert [key for key in ALL_SETTINGS if f"#   {key} " not in new_file] == []
    assert 'It takes "easy", "normal" or "expert". The default is "normal".' in new_file


def test_the_documented_letters_work_from_any_page_and_on_any_layout():
    sitting = settings().do("key d p c g f s v l b t w a e k")
    sitting.controls.do(Key("г", place="U"))
    on = dict.fromkeys(("mono", "crt", "tube", "fullscreen", "text", "purist"), True)
    others = {"phosphor": "amber", "sound": False, "volume": 6, "level": "expert", "show": False}
    expected = Settings(**on, **others, drawing="instant", speaker="pure", attract_sound=True)
    assert sitting.machine.settings == expected == load_settings(sitting.disk)[0]
    assert b"both_digits = true" in sitting.disk.read("settings.toml")


@pytest.mark.parametrize("how", ["click", "pad"])
def test_each_subject_by_pointing(how):
    sitting = settings()
    point = getattr(sitting, how)
    point("sound=Off", "volume=more", "volume=more", "volume=less", "Picture", "mono=Mono")
    point("brightness=less", "contrast=more", "PgDn", "level=Easy", "face=1987", "Esc")
    changes = {"volume": 6, "brightness": 4, "contrast": 6, "level": "easy"}
    expected = Settings(**changes, sound=False, mono=True, purist=True)
    assert sitting.machine.settings == expected and load_settings(sitting.disk) == (expected, [])
    assert "Tommy's Dominoes" in sitting.text


def test_the_looks_are_one_choice():
    sitting = settings(crt=True, tube=True).click("Picture")
    assert "Look: In its case *" in words(sitting)
    looks = {"Glass": {"glass"}, "In its case": {"tube"}, "Scan lines": {"crt"}, "Plain": set()}
    for look, switches in looks.items():
        assert f"Look: {look}" in words(sitting.click(f"look={look}"))
        expected = Settings(**dict.fromkeys(switches, True))
        assert sitting.machine.settings == expected == load_settings(sitting.disk)[0]


def test_a_value_for_this_run_alone_is_marked_until_it_is_saved():
    assert "*" not in settings().text
    sitting = settings(volume=7, sound=False)
    assert {"Sound: Off *", "Volume: 7 *", "* for this run only"} <= set(words(sitting))
    assert "*" not in sitting.do("key v").click("sound=Off").text
    assert load_settings(sitting.disk)[0] == Settings(sound=False, volume=8)


def test_the_arrows_go_by_position_and_each_row_says_what_it_does():
    sitting = settings().do("key Down Down")
    assert "How loud the speaker is." in words(sitting)
    assert sitting.do("key Right Enter Enter").machine.settings.volume == 7


def test_a_held_key_flicks_no_switch_and_a_slider_stops_at_its_end():
    sitting = settings().do("key c", "hold c", "key v").click(*["volume=more"] * 6)
    assert (sitting.machine.settings.crt, sitting.machine.settings.volume) == (True, 10)


def test_the_page_follows_what_the_host_changes_and_saves():
    sitting = settings().click("Picture")
    sitting.machine.change_settings(brightness=8)
    assert "Brightness: 8 *" in words(sitting.wait(1))
    sitting.machine.save_setting("brightness", 8)
    assert "Brightness: 8" in words(sitting.wait(1))


def test_the_games_settings_run_on_to_another_page():
    rows = tuple(Setting(f"rule{n}", f"Rule {n}", "A rule.") for n in range(5))
    sitting = launcher_of(game("zip", settings=rows)).do("key s").click("Games 2", "rule4=On")
    assert "rule4" in sitting.click("Esc", "Z").text
