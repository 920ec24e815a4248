"""What a device is given to play, and SDL's own when it is missing or goes."""

import json
import sys

import numpy as np
import pytest

from retrotoys.host.window.sound.audio import Audio
from retrotoys.pc import synth
from retrotoys.pc.machine import Machine
from retrotoys.pc.settings import Settings
from tests.sitting import command

MS = 1000
SAMPLES_A_MS = 48


class Rig:
    """A machine, and a device that takes 10 ms of sound at a time after `opens_in` ms."""

    rate = 48_000

    def __init__(self, opens_in=20, speaker="pure"):
        self.machine = Machine(Settings(speaker=speaker))
        self.state, self.has_gone, self.exists, self.minimised = "closed", False, True, False
        self.openings, self._opens_in, self._ready_at = 0, opens_in, 0
        self._queue, self._heard = np.zeros(0, np.int16), []
        self.audio, self._due = Audio(self.machine, self), 0

    def open(self):
        self.state, self.has_gone, self.openings = "opening", False, self.openings + 1
        self._ready_at = self.machine.now + self._opens_in * MS

    def close(self):
        self.state, self._queue = "missing" if self.has_gone else "closed", self._queue[:0]

    @property
    def queued(self):
        return len(self._queue)

    def replace(self, samples, queued_before):
        self._queue = samples

    def note(self, ms, hertz=440, gap=0):
        self.machine.speaker.queue(self.machine.now, hertz, ms * MS, gap * MS)

    def run(self, ms):
        """The loop comes by at once, then when it is asked to, and else four times a second."""
        self._due = self.machine.now
        for _ in range(ms):
            now = self.machine.now
            if self.state == "opening" and now >= self._ready_at:
                self.state = "open" if self.exists else "missing"
            if now >= self._due:
                self._due = self.audio.follow(minimised=self.minimised) or now + 250 * MS
            if now % (10 * MS) == 0:
                taken, self._queue = np.split(self._queue, [10 * SAMPLES_A_MS])
                self._heard.append(np.pad(taken, (0, 10 * SAMPLES_A_MS - len(taken))))
            self.machine.now += MS
        return self

    @property
    def heard(self):
        return np.concatenate(self._heard)

    @property
    def loud_ms(self):
        return np.count_nonzero(self.heard) / SAMPLES_A_MS


@pytest.mark.parametrize("speaker", ["pure", "cone"])
@pytest.mark.parametrize("opens_in", [0, 300])
@pytest.mark.parametrize("note_by_note", [False, True])
def test_a_tune_is_heard_sample_for_sample_as_a_wav_has_it(speaker, opens_in, note_by_note):
    rig = Rig(opens_in, speaker)
    rig.machine.speaker.recording = True
    for length, hertz, gap in [(125, 440, 0), (900, 660, 40), (60, 220, 200), (30, 880, 0)]:
        rig.note(length, hertz, gap)
        rig.run((length + gap) * note_by_note)
    rig.run(2500)
    wav = synth.samples(rig.machine.speaker.tones, 0, 96_000, 48_000, 5, speaker == "cone")
    assert np.array_equal(np.trim_zeros(rig.heard), np.trim_zeros(wav))


def test_the_device_is_held_only_from_a_beep_until_30_seconds_later_at_most():
    rig = Rig().run(1000)
    assert rig.state == "closed"
    for beeps in (1, 2):
        rig.note(100)
        assert rig.run(1000).state == "open"
        assert rig.run(29_000).state == "closed"
        assert (rig.openings, rig.loud_ms) == (beeps, pytest.approx(100 * beeps, abs=1))


@pytest.mark.parametrize("how", ["mute", "minimise", "cut"])
def test_it_falls_silent_at_once(how):
    rig = Rig(opens_in=300)
    rig.note(5000)
    before = rig.run(1000).loud_ms
    if how == "cut":
        rig.machine.speaker.stop(rig.machine.now)
    rig.machine.change_settings(sound=how != "mute")
    rig.minimised = how == "minimise"
    assert rig.run(1000).loud_ms - before <= 2
    assert rig.state == ("open" if how == "cut" else "closed")


def test_a_last_note_is_waited_for_and_silence_is_not():
    rig = Rig(opens_in=100)
    rig.note(500)
    assert rig.run(500).loud_ms < 400
    rig.run(round(1000 * rig.audio.seconds_behind()))
    assert rig.loud_ms == pytest.approx(500, abs=1)
    assert rig.run(1000).audio.seconds_behind() == 0


def test_sound_comes_back_in_the_midst_of_a_tune_and_a_missing_device_is_not_pestered():
    rig = Rig()
    rig.note(20_000)
    rig.run(3000)
    rig.has_gone, rig.exists = True, False
    assert not rig.run(10_000).heard[-48_000:].any()
    assert rig.openings <= 7
    rig.exists = True
    assert rig.run(3000).heard[-480:].any()


CUTTER = """
async def main(pc):
    for number in range(40):
        await pc.play("MB ML L2 CDE")
        await pc.sleep(0.001 * number)
        pc.sound(37, 0)
    await pc.play("MF L16 C")
    pc.log("done", timer=pc.timer)
"""


@pytest.mark.parametrize(
    "device",
    [
        {"SDL_AUDIODRIVER": "dummy"},
        {"SDL_AUDIODRIVER": "none"},
        pytest.param(
            {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": "/dev/full"},
            marks=pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full"),
        ),
    ],
    ids=["working", "missing", "vanishing"],
)
def test_cutting_tunes_harms_nothing_and_the_pace_holds_on_any_device(tmp_path, device):
    (tmp_path / "toy.py").write_text(CUTTER)
    env = {"SDL_VIDEODRIVER": "dummy", **device}
    ended = command("run", "toy.py", "--data-dir", ".", "--log", "log", env=env, cwd=tmp_path)
    assert (ended.returncode, ended.stderr) == (0, "")
    assert json.loads((tmp_path / "log").read_text())["timer"] == 781_000 + 125_000


def test_a_device_that_hangs_does_not_keep_the_program_from_ending(tmp_path):
    (tmp_path / "toy.py").write_text("async def main(pc):\n    await pc.play('MF L8 C')\n")
    env = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIODELAY": "600000"}
    ended = command("run", "toy.py", "--data-dir", ".", env=env, cwd=tmp_path)
    # Only on Linux do we hide what SDL itself says of its disk driver.
    told = [line for line in ended.stderr.splitlines() if not line.startswith("CRITICAL: ")]
    assert (ended.returncode, told) == (0, [])
