"""The menu, and the settings with their file."""

import tomllib

import pytest

from retrotoys.pc.disk import MemoryDisk
from retrotoys.pc.settings import Settings
from tests.sitting import Sitting, command
from tools.drivers.programs import launcher
from tools.drivers.sitting import load_settings

MINE = '# Zoë\'s\nvolume = 3  # for the baby\nmine = [1,\n  2]\n\n[other]\nkept = "yes"\n'


def with_settings(data):
    disk = MemoryDisk()
    disk.write("settings.toml", data)
    return disk


@pytest.mark.parametrize("mono", [False, True])
@pytest.mark.parametrize(
    ("start", "seen", "leave"), [("d", "Which game", "F7"), ("c", "HOW MANY PLAYERS", "F7 y")]
)
def test_a_game_comes_back_to_the_menu(mono, start, seen, leave):
    sitting = Sitting(launcher, mono=mono).do(f"key {start}", f"until {seen}", f"key {leave}")
    assert not sitting.do("until OTHER RULES", "key q").program.running


def test_a_setting_takes_effect_at_once_and_lasts():
    sitting = Sitting(launcher).do("key s d p c f s v l Esc d")
    changes = {"mono": True, "phosphor": "amber", "crt": True, "fullscreen": True}
    expected = Settings(**changes, sound=False, volume=6, level="expert")
    assert load_settings(sitting.disk) == (expected, [])
    assert sitting.machine.video.adapter == "mda" and sitting.do("until Which game").tones() == []


@pytest.mark.parametrize(
    ("encoding", "end"), [("utf-8", "\n"), ("cp1252", "\r\n"), ("utf-16", "\r\n")]
)
def test_saving_keeps_comments_unknown_keys_and_the_encoding(encoding, end):
    disk = with_settings(MINE.replace("\n", end).encode(encoding))
    Sitting(launcher, disk=disk, volume=3).do("key s v c")
    expected = MINE.replace("= 3", "= 4").replace("2]\n", "2]\ncrt = true\n")
    assert disk.read("settings.toml") == expected.replace("\n", end).encode(encoding)


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("volume = 11", "volume must be a whole number from 0 to 10"),
        ("volume = true", "volume must be"),
        ('sound = "off"', "sound must be true or false"),
        ("level = expert", "the line for level is not valid TOML"),
        ("volum = 3", "volum is no setting; volume is"),
        ("crt = false", "crt is given twice"),
        ("deep = " + "[" * 5000, "the line that starts with deep"),
    ],
    ids=lambda text: text[:16],
)
def test_a_mistake_names_its_key_and_line_and_the_rest_holds(line, told):
    settings, [problem] = load_settings(
        with_settings(f"crt = true\n\n{line}\nmono = true".encode())
    )
    assert settings == Settings(crt=True, mono=True)
    assert "line 3" in problem and told in problem


def test_a_file_that_cannot_be_understood_is_not_rewritten():
    disk = with_settings(b"what = \n")
    assert "line 1 of settings.toml" in Sitting(launcher, disk=disk).do("key s c").text
    assert disk.read("settings.toml") == b"what = \n"


def test_the_command_line_overrides_for_one_run(tmp_path):
    (tmp_path / "settings.toml").write_text("mono = true\nsound = true\n")
    ended = command("CS", "--data-dir", tmp_path, script="key s c\nstate")
    assert '"adapter": "cga"' in ended.stdout and '"sound": false' in ended.stdout
    kept = tomllib.loads((tmp_path / "settings.toml").read_text())
    assert kept == {"mono": True, "sound": True, "crt": True}


@pytest.mark.parametrize(("key", "seen"), [("n", "Which game?"), ("F7", "OTHER RULES")])
def test_the_scores_of_dominoes_have_a_menu_that_leads_into_a_game_or_back(key, seen):
    sitting = Sitting(launcher).do("key h", "until No match has been", "choose Tab", f"key {key}")
    assert seen in sitting.wait(2).text
