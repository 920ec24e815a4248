"""Ctrl+C and pasting, which the host hands only to a screen that asks for them."""

import sys
from unittest import mock

import pytest

from retrotoys.app.assembly import assemble, initial_state
from retrotoys.host.live.controls import Paste
from retrotoys.host.live.loop import Live
from retrotoys.host.script.acts import act_line
from retrotoys.pc import Key
from retrotoys.pc.disk import MemoryDisk
from tests.host.on_screen import OnScreen
from tests.sitting import needs
from tests.toys.dos.at_the_prompt import rows, switched_on
from tools.drivers.desktop import Desktop, eventually
from tools.drivers.tmux import Tmux

BREAK = Key("Break")


def after(*inputs, game="dos", kiosk=False, text_only=False):
    """The program, and the lines that a recording would hold."""
    start = initial_state(
        disk := MemoryDisk(), game, settings={"show": False}, scripted=True, kiosk=kiosk
    )
    controls, lines = assemble(start._replace(text_only=text_only), disk), []
    controls.record = lambda act: lines.append(act_line(act))
    live = Live(controls, mock.Mock(show=lambda *_: None), kiosk=kiosk)
    for each in inputs:
        live.step([each])
    return controls.program, [line for line in lines if line.startswith(("key", "type"))]


@pytest.mark.parametrize(
    ("text", "typed"),
    [
        ("dir /w\r\nexit\n", "dir /w"),
        ("\ufeffecho\tJose\u0301\xa0\x1b\x03!", "echo José !"),
        ("  ver ", "  ver "),
    ],
)
def test_a_paste_is_typed_as_far_as_its_first_line_end_and_recorded_so(text, typed):
    program, lines = after(Paste(text))
    assert lines == [f"type {typed}"]
    assert rows(switched_on().do(*lines))[-1] == f"A>{typed}".rstrip()
    assert program.machine.video.lines()[-1] == f"A>{typed}"


def test_a_paste_reaches_no_game_and_no_kiosk():
    assert after(Paste("5"), game="dominoes")[1] == after(Paste("\ndir"))[1] == []
    assert after(Paste("cribbage"), Key("Enter"), Paste("p"))[1] == ["type cribbage", "key Enter"]
    assert after(Key("x"), Paste("secret"), kiosk=True)[1] == ["key x"]


def test_ctrl_c_closes_a_game_and_a_second_one_closes_the_prompt_only_in_a_terminal():
    assert not after(BREAK, game="dominoes")[0].running
    assert not after(Paste("cribbage"), Key("Enter"), BREAK)[0].running
    assert after(BREAK, BREAK, BREAK)[0].running
    assert after(BREAK, Key("x"), BREAK, text_only=True)[0].running
    assert not after(Key("x"), BREAK, BREAK, text_only=True)[0].running
    assert after(Key("x"), BREAK, BREAK, text_only=True, kiosk=True)[0].running


@pytest.mark.slow
@needs("tmux")
@pytest.mark.skipif(sys.platform != "linux", reason="needs a Unix shell")
def test_in_a_real_terminal():
    with Tmux() as tmux:
        before = tmux.state()
        tmux.start("dos", "--no-show")
        tmux.until("A>")
        tmux.paste("echo hello\nexit\n")
        tmux.until("A>echo hello")
        tmux.keys("C-c")
        tmux.until("A>echo hello^C")
        tmux.keys("C-c")
        assert tmux.state() == before


@pytest.mark.slow
@needs("Xvfb", "xdotool")
def test_in_a_real_window(tmp_path):
    (toy := tmp_path / "toy.py").write_text(
        "from retrotoys.toys.dos.program import main as prompt\n"
        "from retrotoys.toys.library import Library\n"
        "async def main(pc):\n"
        "    pc.copy('ver\\nexit')\n"
        "    await prompt(pc, Library([]), None, from_cold=False)\n"
    )
    with Desktop() as desktop:
        OnScreen(desktop, tmp_path, "run", toy, "--record", recording := tmp_path / "r")
        desktop.keys("ctrl+v", "ctrl+c", "shift+Insert")
        eventually(lambda: recording.read_text().count("type ver\n") == 2, "both pastes")
        assert "key Break" in recording.read_text()
