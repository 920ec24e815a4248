"""A toy in a real window, whose X server goes away or refuses a request."""

import os
import signal
import subprocess
import sys

import pytest

from tests.host.on_screen import OnScreen
from tests.sitting import needs
from tools.drivers.desktop import RETROTOYS, eventually

pytestmark = needs("Xvfb", "xdotool")

TOY = """
async def main(pc):
    try:
        pc.print("Hello")
        await pc.sleep(0.1)
        pc.disk.write("UP", b"")
        await pc.key()
    finally:
        pc.refresh()
        pc.disk.write("SAVED", b"")
"""

# As on SDL's second connection, the server's refusal is read only once SDL has closed.
LATE_REQUEST = """
from ctypes import CDLL, byref, c_long, c_ulong, c_void_p
from retrotoys.host.window import sdl
from retrotoys.host.window.desktop.display import open_display

open_display("retrotoys")
xlib = CDLL("libX11.so.6")
xlib.XOpenDisplay.restype = c_void_p
display = c_void_p(xlib.XOpenDisplay(None))
window = sdl.pygame.Window(hidden=True)
hidden = gone = c_ulong(sdl.x11_id(window))
message = (c_long * 24)(33, 0, 0, 0, 0, 0, 8)  # a ClientMessage of bytes
{}
sdl.pygame.display.quit()
xlib.XCloseDisplay(display)
print("carried on")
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


def test_a_toy_gets_to_save_when_another_program_destroys_its_window(bare, tmp_path):
    (toy := tmp_path / "toy.py").write_text(TOY)
    game = OnScreen(bare, tmp_path, "run", toy)
    bare.run("xdotool", "windowclose", game.window)
    assert game.process.wait(30) == 1 and (game.data / "SAVED").exists()
    [line] = (tmp_path / "errors").read_text().splitlines()
    assert line.startswith("retrotoys: the window is gone")


@pytest.mark.parametrize(
    "late",
    [
        "window.destroy(); xlib.XSendEvent(display, gone, 0, c_long(0), byref(message))",
        "xlib.XSetInputFocus(display, hidden, 0, c_ulong(0)); xlib.XSync(display, 0)",
    ],
    ids=["a wake-up for a window that has closed", "the focus for one that is hidden"],
)
def test_a_request_that_comes_too_late_does_no_harm(bare, late):
    words = [sys.executable, "-c", LATE_REQUEST.format(late)]
    ended = subprocess.run(words, env=bare.env, capture_output=True, text=True, timeout=30)
    assert (ended.returncode, ended.stdout, ended.stderr) == (0, "carried on\n", "")
