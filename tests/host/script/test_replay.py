"""A recording made and then watched at its own pace, in the real-time loop."""

import sys
import time

import pytest

from retrotoys.cli import carry_out
from retrotoys.host.initial_state import InitialState
from retrotoys.host.live.controls import Controls
from retrotoys.host.live.loop import Live
from retrotoys.host.live.replay import Playback
from retrotoys.host.script import progress
from retrotoys.host.script.header import header_text
from retrotoys.host.script.recorder import Recorder
from retrotoys.host.script.recording import load_recording
from retrotoys.host.terminal import choosing
from retrotoys.pc import Key
from retrotoys.pc.disk import MemoryDisk
from retrotoys.pc.machine import SCRIPT_START
from retrotoys.pc.program import Program
from retrotoys.pc.settings import Settings
from tests.host.live.test_loop import Front
from tests.sitting import Sitting

START = InitialState("run", False, Settings(), {}, 1, True, False, SCRIPT_START, [])


async def toy(pc):
    """Logs each key, and each 40 ms without one."""
    while True:
        pc.log("read", key=await pc.key(0.04), ms=pc.timer / 1000)


def test_it_plays_to_the_very_end_and_takes_no_key_from_the_viewer(tmp_path):
    played = Sitting(toy)
    with Recorder(tmp_path / "r", START, {}, played.machine) as recorder:
        played.controls.record = recorder.record
        played.do("wait 0.01", "key a", "wait 0.1")

    machine, events = START.machine(), []
    machine.log = events.append
    controls = Controls(Program(toy, machine, MemoryDisk(), START.seed))
    recording = load_recording(tmp_path / "r")
    replay = Playback(recording.acts, recording.length, controls)
    live = Live(controls, Front(), kiosk=False, replay=replay)
    while (seconds := live.step([Key("x")])) is not None:
        time.sleep(max(seconds, 0))
    assert [(e["key"], e["ms"]) for e in events] == [("a", 10), (None, 50), (None, 90)]


@pytest.mark.parametrize(("on_terminal", "is_long"), [(True, True), (True, False), (False, True)])
def test_a_long_one_shows_its_progress_on_a_terminal(
    tmp_path, monkeypatch, capfd, on_terminal, is_long
):
    (tmp_path / "r").write_text(header_text(START._replace(game="dominoes"), {}) + "wait 100")
    monkeypatch.setattr(progress, "_QUIET_SECONDS", 0 if is_long else 600)
    monkeypatch.setattr(progress, "_SECONDS_APART", 0)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: on_terminal)
    monkeypatch.setattr(choosing, "in_background", lambda: False)
    carry_out(["replay", str(tmp_path / "r"), "--no-window"])
    out, err = capfd.readouterr()
    assert len(out.splitlines()) == 25
    if on_terminal and is_long:
        assert "Replaying: 50." in err and "Replaying: 100.0%" in err and err.endswith(" \r")
    else:
        assert err == ""
