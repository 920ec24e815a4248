"""The real mixer, when tunes are cut short and when the device is missing or goes."""

import json

import pytest

from tests.sitting import command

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
        {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": "/dev/full"},
    ],
    ids=["working", "missing", "vanishing"],
)
def test_cutting_tunes_harms_nothing_and_the_pace_holds_on_any_device(tmp_path, device):
    (tmp_path / "toy.py").write_text(CUTTER)
    env = {"SDL_VIDEODRIVER": "dummy", **device}
    ended = command("run", "toy.py", "--data-dir", ".", "--log", "log", env=env, cwd=tmp_path)
    assert (ended.returncode, ended.stderr) == (0, "")
    assert json.loads((tmp_path / "log").read_text())["timer"] == 781_000 + 125_000
