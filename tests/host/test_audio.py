"""The real mixer, when tunes are cut short and when there is no device."""

import json

import pytest

from retrotoys.pc.machine import Machine
from retrotoys.pc.settings import Settings
from tests.sitting import command

UNSEEN = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
CUTTER = """
async def main(pc):
    for number in range(40):
        await pc.play("MB ML L2 CDE")
        await pc.sleep(0.001 * number)
        pc.sound(37, 0)
    await pc.play("MF L16 C")
    pc.log("done", timer=pc.timer)
"""


@pytest.mark.parametrize("driver", ["dummy", "no such driver"])
def test_cutting_tunes_harms_nothing_and_keeps_the_pace_with_or_without_a_device(tmp_path, driver):
    (tmp_path / "toy.py").write_text(CUTTER)
    # These make a piece of sound that is freed twice crash at once.
    env = UNSEEN | {"SDL_AUDIODRIVER": driver, "PYTHONMALLOC": "debug", "MALLOC_PERTURB_": "90"}
    ended = command("run", "toy.py", "--data-dir", ".", "--log", "log", env=env, cwd=tmp_path)
    assert (ended.returncode, ended.stderr) == (0, "")
    assert json.loads((tmp_path / "log").read_text())["timer"] == 781_000 + 125_000


def test_a_device_that_vanishes_means_silence(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    from retrotoys.host.audio import Audio, pygame

    machine = Machine(Settings())
    audio = Audio(machine)
    machine.speaker.queue(0, 440, 5_000_000)
    assert audio.follow() is not None
    pygame.mixer.quit()
    assert audio.follow() is None
    machine.speaker.stop(0)
    assert audio.follow() is None
