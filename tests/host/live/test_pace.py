"""The machine's clock against a real one that we turn by hand."""

import time
from datetime import datetime, timedelta

import pytest

from retrotoys.host.live.pace import Pace
from retrotoys.pc.machine import SECOND, Machine
from retrotoys.pc.settings import Settings


@pytest.fixture
def pass_time(monkeypatch):
    passed = [77.0]
    monkeypatch.setattr(time, "perf_counter_ns", lambda: round(sum(passed) * 1e9))
    return passed.append


def test_a_little_lateness_is_made_up(pass_time):
    pace = Pace(Machine(Settings()))
    pass_time(1.125)
    assert pace.after_sleep(SECOND) == 1_125_000


def test_a_stall_is_sat_out_whole(pass_time):
    pace = Pace(Machine(Settings()))
    pass_time(3600)
    assert pace.after_sleep(SECOND) == SECOND
    pass_time(0.5)
    assert pace.after_sleep(2 * SECOND) == 1_500_000


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="needs time.tzset")
def test_the_clock_follows_a_change_of_time_zone(pass_time):
    try:
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("TZ", "UTC0")
            time.tzset()
            machine = Machine(Settings())
            machine.started, pace = datetime.now(), Pace(machine)
            patch.setenv("TZ", "JST-9")
            pass_time(1)
            assert abs(pace.clock_jump() - machine.started - timedelta(hours=9)).seconds < 60
    finally:
        time.tzset()


def test_the_clock_is_set_right_on_a_python_without_tzset(pass_time, monkeypatch):
    monkeypatch.delattr(time, "tzset", raising=False)
    machine = Machine(Settings())
    machine.started = datetime.now() - timedelta(hours=3)
    assert abs(Pace(machine).clock_jump() - datetime.now()) < timedelta(minutes=1)
