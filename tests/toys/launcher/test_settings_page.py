"""Every setting can be changed by key, by click and by pad."""

import pytest

from retrotoys.app.catalogue import ALL_SETTINGS, GAMES
from retrotoys.app.settings_file import load_settings
from retrotoys.pc import Key
from retrotoys.pc.settings import Settings
from retrotoys.toys.launcher.look import length, letter_of
from retrotoys.toys.launcher.settings_page import rows_for
from tests.sitting import Sitting
from tools.drivers.programs import launcher

ROWS = rows_for(list(GAMES.values()))


def chosen(sitting):
    return next(row[15:33].strip() for row in sitting.rows[7:21] if row[13] == "►")


def test_every_setting_has_a_row_a_letter_of_its_own_and_a_line_in_the_new_file():
    keys = [row.key for row in ROWS]
    assert {key for key, each in ALL_SETTINGS.items() if each.label} == {*keys, "tube"}
    assert len({"M", "G", *(letter_of(row.label) for row in ROWS)}) == len(ROWS) + 2
    assert all(length(row.label) <= 17 and 0 < len(row.purpose) <= 78 for row in ROWS)
    new_file = Sitting(launcher).do("key s c").disk.read("settings.toml").decode()
    assert [key for key in ALL_SETTINGS if f"#   {key} " not in new_file] == []
    assert 'It takes "easy", "normal" or "expert". The default is "normal".' in new_file


def test_a_value_for_this_run_alone_is_marked_until_a_change_is_saved():
    assert "*" not in Sitting(launcher).do("key s").text
    sitting = Sitting(launcher, level="expert", volume=7).do("key s")
    assert "√ Expert*" in sitting.text and " 7*" in sitting.text and "this run only" in sitting.text
    assert "√ Easy " in sitting.do("key l v").text and "*" not in sitting.text
    assert "√ Normal*" in Sitting(launcher, disk=sitting.disk).do("key s").text


def test_the_arrows_go_round_the_rows_and_each_says_what_it_does():
    sitting, labels = Sitting(launcher).do("key s"), []
    for row in ROWS:
        assert row.purpose in sitting.row(24)
        labels.append(chosen(sitting))
        sitting.do("key Down")
    assert len(set(labels)) == len(ROWS) and chosen(sitting) == "Display"
    assert chosen(sitting.do("key Up")) == labels[6]


@pytest.mark.parametrize("how", ["click", "pad"])
def test_each_setting_by_pointing(how):
    sitting = Sitting(launcher, show=True, drawing="period", speaker="cone")
    point = getattr(sitting, how)
    point("S", "mono=Mono", "phosphor=White", "crt=On", "fullscreen=On", "sound=Off")
    point("Louder", "Louder", "Quieter", "level=Easy", "PgDn", "text=On", "show=Off")
    point("drawing=Instant", "speaker=Pure", "purist=On", "attract_sound=On", "Esc")
    first_page = True, "white", False, 6, True, True, "easy"
    expected = Settings(*first_page, True, False, True, "instant", "pure", True)
    assert sitting.machine.settings == expected and load_settings(sitting.disk) == (expected, [])
    assert "Tommy's Dominoes" in sitting.text


def test_the_new_letters_work_from_either_page_and_on_any_layout():
    sitting = Sitting(launcher).do("key s t w a")
    sitting.controls.do(Key("г", place="U"))
    changed = sitting.machine.settings
    assert changed.text and changed.show and changed.purist and changed.drawing == "period"


@pytest.mark.parametrize("how", ["key", "click", "pad"])
def test_the_tube_is_a_switch_on_the_row_of_the_crt_look(how):
    sitting = Sitting(launcher).do("key s")
    flick = (lambda name: sitting.do(f"key m {name}")) if how == "key" else getattr(sitting, how)
    assert "[√] Glass " in flick("G").row(sitting.find("CRT look")[0])
    assert load_settings(sitting.disk)[0].tube and "curved glass" in sitting.row(24)
    assert "SETTINGS 1 OF 2" in sitting.text and not flick("G").machine.settings.tube
    assert chosen(sitting.do("key Down")) == "Full screen"


def test_a_held_key_slides_the_volume_to_its_end_but_flicks_no_switch():
    sitting = Sitting(launcher).do("key s c", "hold c", "hold Right", "key v", *["hold Right"] * 9)
    assert (sitting.machine.settings.crt, sitting.machine.settings.volume) == (True, 10)


def test_the_page_follows_full_screen_when_the_host_changes_it():
    sitting = Sitting(launcher).do("key s")
    sitting.machine.change_settings(fullscreen=True)
    assert "√ On" in sitting.do("wait 1").row(sitting.find("Full screen")[0])


def test_choosing_a_value_that_holds_for_this_run_saves_it():
    sitting = Sitting(launcher, crt=True).do("key s").click("crt=On")
    assert load_settings(sitting.disk)[0].crt and "this run only" not in sitting.text
