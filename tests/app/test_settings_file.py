"""settings.toml: a mistake spoils only its own line, and two copies both keep their change."""

import threading
import tomllib

import pytest

from retrotoys.app.settings_file import read_settings, save_setting
from retrotoys.host.disk.folder import FolderDisk
from retrotoys.pc import DiskError
from retrotoys.pc.disk import MemoryDisk
from retrotoys.pc.settings import ANY_TEXT, PC_SETTINGS, Setting, Settings
from tools.drivers.sitting import load_settings


def holding(text):
    disk = MemoryDisk()
    disk.write("settings.toml", text.encode())
    return disk


@pytest.mark.parametrize(
    "line",
    [
        "a = [1,",
        'a = """b',
        "a = '''b",
        "a = 'b",
        'a = "b',
        "a = {b = 1",
        "[a",
        "]",
        "a =",
        "=",
        "\0",
        "\x1a",
        "a = " + "9" * 5000,
        "a = " + "{a=" * 5000,
    ],
    ids=lambda line: ascii(line[:10]),
)
def test_a_line_that_is_not_toml_spoils_only_itself(line):
    settings, [problem] = load_settings(holding(f"crt = true\n{line}\nmono = true\nb = [1]\n"))
    assert settings == Settings(crt=True, mono=True) and "line 2:" in problem


@pytest.mark.parametrize(
    "value",
    [
        '"""\nmono = true\n]\n"""',
        "'''\n[t]\n'''",
        '[\n [1],\n "]", # ]\n {mono = true},\n]',
        "[\n" + '"a",\n' * 5000 + "]",
    ],
    ids=lambda value: ascii(value[:10]),
)
def test_a_value_of_several_lines_is_passed_over_and_kept(value):
    disk = holding(text := f"mine = {value}\ncrt = true\n")
    assert load_settings(disk) == (Settings(crt=True), [])
    save_setting(disk, "crt", False)
    assert disk.read("settings.toml").decode() == text.replace("crt = true", "crt = false")


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("?\n" * 10**6, "far too long"),
        ("a." * 30_000 + "a = 1", "far too long"),
        ("crt = true\n" + "?\n" * 9000, "too many mistakes, from line 2"),
    ],
    ids=["long", "dotted", "no TOML"],
)
def test_a_file_past_the_limits_is_refused_with_the_cause(text, why):
    settings, [problem] = load_settings(holding(text))
    assert settings == Settings() and why in problem


def test_of_many_mistakes_a_few_are_named_and_the_rest_holds():
    text = "".join(f"[t{number}]\nmono = true\n" for number in range(2000))
    settings, problems = load_settings(holding("crt = true\n" + text))
    assert settings == Settings(crt=True) and len(problems) == 7 and "more mistakes" in problems[-1]


def test_an_open_quote_above_the_comments_of_a_new_file_spoils_only_its_line():
    save_setting(disk := MemoryDisk(), "crt", True)
    settings, [problem] = load_settings(
        holding('placard = """A\n' + disk.read("settings.toml").decode())
    )
    assert settings == Settings(crt=True) and "line 1: the line for placard" in problem


def test_bytes_that_are_not_unicode_are_named_in_a_value_and_harmless_in_a_comment():
    (disk := MemoryDisk()).write("settings.toml", b'# Zo\xeb\nplacard = "Zo\xeb"\ncrt = true\n')
    settings, [problem] = load_settings(disk)
    assert settings == Settings(crt=True) and "line 2: placard is not Unicode" in problem


@pytest.mark.parametrize(
    ("encoding", "damage"),
    [("utf-16", b"\x80\xdc"), ("utf-16-be", b"\xe9"), ("utf-32", b"\x80\x80\x80\x80")],
)
def test_a_damaged_comment_that_cannot_be_written_back_is_named_and_kept(encoding, damage):
    data = "crt = true\n# mine".encode(encoding) + damage
    (disk := MemoryDisk()).write("settings.toml", data)
    with pytest.raises(DiskError, match=r"settings\.toml is not Unicode"):
        save_setting(disk, "volume", 3)
    assert disk.read("settings.toml") == data and load_settings(disk)[0].crt


def test_a_setting_under_a_heading_is_named_by_its_own_line():
    settings, [problem] = load_settings(holding("crt = true\n[mine]\ncrt = false\n"))
    assert settings.crt and "line 3: crt does not count under a [heading]" in problem


def test_a_games_own_setting_is_checked_as_the_others_are():
    own = {"pips": Setting("pips", "", ""), "felt": Setting("felt", "", "", ("green", "red"))}
    disk = holding('pips = true\nfelt = "blue"\nfeltt = "red"\ncrt = true\n')
    values, problems = read_settings(disk, PC_SETTINGS | own)
    assert values == {"pips": True, "crt": True} and read_settings(disk, own)[0] == {"pips": True}
    assert 'felt must be "green" or "red"' in problems[0] and "felt is, and" in problems[1]


def test_a_setting_may_be_free_text_or_a_number():
    own = {"sign": Setting("sign", "", "", ANY_TEXT), "idle": Setting("idle", "", "", range(5, 99))}
    disk = holding('sign = "Room Two"\nidle = 30\n')
    assert read_settings(disk, own) == ({"sign": "Room Two", "idle": 30}, [])
    values, (first, second) = read_settings(holding("sign = 2\nidle = 99\n"), own)
    assert not values and "text in quotes" in first and "a whole number from 5 to 98" in second


def test_copies_that_change_different_settings_at_once_all_keep_their_change(tmp_path):
    def count_up(key):
        disk = FolderDisk(tmp_path)
        for number in range(8):
            save_setting(disk, f"{key}{number}", number)

    copies = [threading.Thread(target=count_up, args=(key,)) for key in "abc"]
    for copy in copies:
        copy.start()
    for copy in copies:
        copy.join()
    kept = tomllib.loads((tmp_path / "settings.toml").read_text())
    assert kept == {f"{key}{number}": number for key in "abc" for number in range(8)}
