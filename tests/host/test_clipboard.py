"""`pc.copy` reaches a real clipboard, but never from a kiosk or a replay."""

import sys
from base64 import b64encode

import pytest
from Xlib import X

from tests.host.on_screen import OnScreen
from tests.sitting import command, needs
from tools.drivers.desktop import Desktop, eventually
from tools.drivers.tmux import Tmux

TOY = """
async def main(pc):
    pc.print("READY")
    await pc.key()
    pc.print("COPIED" if pc.copy("Zo\\xeb: 70\\x1b") else "NO CLIPBOARD")
    await pc.key()
"""
TEXT = "Zoë: 70\x1b"


@pytest.fixture
def toy(tmp_path):
    (path := tmp_path / "toy.py").write_text(TOY)
    return path


def test_a_kiosk_copies_nothing(toy):
    lines = command("run", toy, "--kiosk", script="key x x\nclipboard\nscreen").stdout
    assert lines.startswith("null\n") and "NO CLIPBOARD" in lines


def test_a_replay_copies_nothing(tmp_path):
    script = "until START\nkey Space\ntype abcdefghijklmnop\nuntil AGAIN\nkey x"
    command("cribbage", "--quick", "--deal", 1, "--record", tmp_path / "rec", script=script)
    shown = command("replay", tmp_path / "rec", "--no-window").stdout
    assert "deal 1: 70, par 85" in shown and "COPIED" not in shown


@needs("tmux")
@pytest.mark.skipif(sys.platform != "linux", reason="needs a Unix shell")
def test_a_terminal_is_asked_by_osc_52(toy):
    with Tmux() as tmux:
        tmux.start("run", toy)
        tmux.until("READY")
        tmux.keys("x")
        tmux.until("COPIED")
        eventually(lambda: b"\x1b]52;c;" + b64encode(TEXT.encode()) + b"\a" in tmux.sent, "it")


@needs("Xvfb", "xdotool")
def test_another_program_can_paste_it_from_a_window(toy, tmp_path):
    with Desktop() as desktop:
        OnScreen(desktop, tmp_path, "run", toy)
        desktop.keys("x")
        display = desktop.display
        clipboard, utf8, into = map(display.intern_atom, ("CLIPBOARD", "UTF8_STRING", "PASTED"))
        eventually(lambda: display.get_selection_owner(clipboard), "an owner of the clipboard")
        window = display.screen().root.create_window(0, 0, 1, 1, 0, X.CopyFromParent)
        window.convert_selection(clipboard, utf8, into, X.CurrentTime)
        pasted = eventually(lambda: window.get_full_property(into, X.AnyPropertyType), "the text")
        assert pasted.value.decode() == TEXT
