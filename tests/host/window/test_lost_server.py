"""A toy in a real window, whose X server goes away."""

import os
import signal
import subprocess

from tests.sitting import needs
from tools.support.desktop import RETROTOYS, eventually

pytestmark = needs("Xvfb")

TOY = """
async def main(pc):
    try:
        await pc.sleep(0.1)
        pc.disk.write("UP", b"")
        await pc.key()
    finally:
        pc.refresh()
        pc.disk.write("SAVED", b"")
"""


def test_a_toy_gets_to_save_and_its_name_need_not_be_utf_8(tmp_path):
    (toy := tmp_path / os.fsdecode(b"caf\xe9.py")).write_text(TOY)
    words = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(words, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            display = f":{int(server.stdout.readline())}"
            drivers = {"DISPLAY": display, "SDL_VIDEODRIVER": "x11", "SDL_AUDIODRIVER": "dummy"}
            words = [*RETROTOYS, "run", toy, "--data-dir", tmp_path]
            game = subprocess.Popen(words, env=os.environ | drivers, stderr=subprocess.PIPE)
            eventually((tmp_path / "UP").exists, "the toy")
        finally:
            server.send_signal(signal.SIGTERM)
    assert game.communicate(timeout=30)[1] == b"retrotoys: the connection to the X server is lost\n"
    assert game.returncode == 1 and (tmp_path / "SAVED").exists()
