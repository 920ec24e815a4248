"""The line under a game's picture follows the calendar, though no file changes."""

from tests.sitting import Sitting
from tools.drivers.programs import launcher
from tools.stress.sample_folders import SAMPLES, disk_with


def test_a_run_of_days_leaves_the_launcher_once_a_whole_day_is_missed():
    # The sample has games on 1 and 2 January.
    disk = disk_with({"CRIBBAGE.TOP": (SAMPLES / "3" / "CRIBBAGE.TOP").read_bytes()})
    sitting = Sitting(launcher, disk=disk).do("clock 1987-01-03T23:59:50", "wait 5")
    assert "2 days running" in sitting.text
    assert "days running" not in sitting.do("wait 10").text
