"""F1 changes the one `sound` setting, in every toy."""

import json

import pytest

from retrotoys.app.assembly import initial_state
from retrotoys.pc import DiskError
from tests.sitting import Sitting
from tests.toys.dominoes.playing import dominoes
from tools.stress.fumbling import TOYS, enter
from tools.stress.sample_folders import SAMPLES, disk_with

MUTED = {"DOMINOES.CFG": (SAMPLES / "2" / "DOMINOES.CFG").read_bytes()}


def starts_with_sound(disk):
    return initial_state(disk).settings.sound


@pytest.mark.parametrize("toy", ["dominoes", "cribbage"])
def test_f1_is_saved(toy):
    sitting = Sitting(TOYS[toy], remembering=True).wait(1)
    assert not starts_with_sound(sitting.press("F1").disk)
    assert starts_with_sound(sitting.press("F1").disk)


def test_a_mute_holds_in_the_launcher_and_is_not_called_unsaved():
    sitting = Sitting(TOYS["launcher"], remembering=True).press("d", "F1", "F7")
    assert not sitting.wait(3).press("s").machine.settings.sound
    assert "*" not in next(row for row in sitting.rows if "Sound" in row)


@pytest.mark.parametrize(
    ("line", "presses", "sound"),
    [("dominoes", 1, False), *(("dominoes s", count, count < 2) for count in range(3))],
)
def test_at_the_prompt_the_s_switch_ends_with_the_game_and_f1_lasts(line, presses, sound):
    sitting = Sitting(TOYS["dos"], remembering=True)
    enter(sitting, line)
    sitting.press(*["F1"] * presses, "F7").wait(3)
    assert sitting.machine.settings.sound == starts_with_sound(sitting.disk) == sound


def test_f1_works_when_the_settings_cannot_be_saved():
    disk = disk_with({})
    sitting = dominoes(disk=disk, remembering=True)
    disk.write = refuse
    assert "F1=SOUND" in sitting.press("F1").row(24) and not disk.files


def refuse(name, data):
    raise DiskError("the disk is full")


def test_a_mute_in_the_preferences_is_carried_over_once():
    sitting = dominoes("wait 7", disk=disk_with(MUTED), remembering=True, show=True)
    assert sitting.tones() == [] and not starts_with_sound(sitting.disk)
    was = json.loads(MUTED["DOMINOES.CFG"])
    now = json.loads(sitting.disk.files["DOMINOES.CFG"])
    assert (now["delay"], now["border"], now["muted"]) == (was["delay"], was["border"], False)
    sitting.press("F1").close()
    assert dominoes(disk=sitting.disk, remembering=True).machine.settings.sound


def test_that_mute_stays_in_the_preferences_until_it_can_be_saved():
    disk = disk_with(MUTED)
    write = disk.write
    disk.write = lambda name, data: (refuse if name == "settings.toml" else write)(name, data)
    assert not dominoes(disk=disk, remembering=True).machine.settings.sound
    assert disk.files == MUTED
