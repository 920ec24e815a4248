"""A whole data folder, as release 1.0.0 wrote it. What is expected is what that release showed."""

import re
import shutil
from itertools import groupby

from retrotoys.host.disk.folder import FolderDisk
from tests.faults import Faults
from tests.sitting import Sitting
from tools.drivers.programs import launcher
from tools.drivers.sitting import load_settings
from tools.stress.sample_folders import SAMPLES, disk_with, files_in

OLD = SAMPLES / "release-1.0.0"
COMMENTS = [line for line in (OLD / "settings.toml").read_text().splitlines() if "#" in line]

# It makes this release write each file: a setting, a move, and a game that enters the top ten.
EVENING = [
    "key s c Esc",
    *("key d", "until Your turn", "key 5", "wait 0.1", "key F7", "until SETTINGS"),
    *("key c", "until HOW MANY", "key 1 B Enter 9 Enter", "until SHUFFLING", "key Space"),
    *("until START OF PLAY", "key Space", "type abcdefghijklmnop", "until AGAIN"),
]


def assert_whole(files):
    """Returns whether it has the evening's setting, move and game."""
    disk = disk_with(files)
    settings, problems = load_settings(disk)
    assert (settings.phosphor, settings.volume, settings.level) == ("amber", 8, "easy")
    assert not problems and set(COMMENTS) <= set(disk.read("settings.toml").decode().splitlines())

    sitting = Sitting(launcher, disk=disk, show=True)
    assert "Your match waits" in sitting.text
    history = sitting.do("key h").words
    assert "1987-01-01 Fives 250 Easy 250 120 Won demo" in history
    assert "1987-01-01 Threes 60 Easy 60 42 Won $0.50 demo" in history
    assert "you have $100.50" in history
    top_ten = sitting.do("key Esc c", "wait 5", "key t", "until Zo").words
    assert "Al 72 9 1987-01-01" in top_ten and "Zoë 45 9 1987-01-01" in top_ten
    sitting.close()
    table = Sitting(launcher, disk=disk).do("key d", "wait 0.1").words
    moved = "1-5, 5-4" in table  # which makes the ends 10
    assert "6-3, 3-4, 4-1, 1-5" in table and f"You {20 + 10 * moved}, the computer 25" in table
    assert not [name for name in disk.files if ".BAD" in name]
    return settings.crt, moved, bool(re.search(r"\d B \d", top_ten))


def test_it_opens_whole():
    assert assert_whole(files_in(OLD)) == (False, False, False)


def test_a_power_cut_at_any_step_of_its_migration_loses_nothing(tmp_path, monkeypatch):
    folder, cuts = shutil.copytree(OLD, tmp_path / "data"), []
    Faults(monkeypatch, lambda _: cuts.append(files_in(folder)))
    Sitting(launcher, disk=FolderDisk(folder)).do(*EVENING).close()
    gains = [assert_whole(files) for files, _ in groupby([*cuts, files_in(folder)])]
    assert gains == sorted(gains) and gains[-1] == (True, True, True)
