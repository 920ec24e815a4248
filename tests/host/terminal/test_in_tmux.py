"""The whole program in a real terminal, under a real shell."""

import json
import os
import signal
import sys
import time
from pathlib import Path

import pytest

from tests.sitting import command, needs
from tools.drivers.desktop import eventually
from tools.drivers.tmux import Tmux

pytestmark = [needs("tmux"), pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")]

PROBE = Path(__file__).with_name("probe.py")


@pytest.fixture
def tmux():
    with Tmux(80, 24) as terminal:
        yield terminal


def start_probe(tmux, *words, before=""):
    tmux.start("run", PROBE, "--log", tmux.folder / "log", *words, before=before)
    return tmux.until("READY")


def logged(tmux, count):
    def events():
        lines = (tmux.folder / "log").read_text().splitlines()
        return len(lines) >= count and [json.loads(line) for line in lines]

    return eventually(events, f"{count} keys")


def names(tmux, count):
    return [event["name"] for event in logged(tmux, count)]


def has_saved(tmux):
    return (tmux.folder / "data" / "SAVED").exists()


def has_ended(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] == "Z"
    except OSError:
        return True


def test_with_no_display_it_plays_unasked_and_takes_keys_clicks_and_no_paste(tmux):
    before = tmux.state()
    assert "mono=False text=True pygame=False" in start_probe(tmux)
    tmux.keys("é", "F1", "F10", "Up", "M-5", "Enter", "BSpace", "Escape")
    assert names(tmux, 8) == ["é", "F1", "F10", "Up", "F5", "Enter", "Backspace", "Esc"]
    tmux.paste("6\n\x1b[18~g")
    tmux.click("PRESS ME")
    tmux.send("\x1b[O\x1b[I")
    assert names(tmux, 10)[8:] == ["m", "Blur"]
    for key in "bsbx":
        tmux.keys(key)
        tmux.until(f"got {key};")
    eventually(lambda: b"x" in tmux.sent[-12:], "the last key")
    assert tmux.sent.count(b"\a") == 1
    tmux.keys("F7")
    assert tmux.state() == before


def test_too_small_or_suspended_the_game_waits_and_ctrl_c_saves(tmux):
    before = tmux.state()
    assert "mono=True" in start_probe(tmux, "--terminal", before="NO_COLOR=1")
    began = time.monotonic()
    tmux.keys("a")
    tmux.until("got a;")
    tmux.resize(79, 24)
    tmux.until("at least 80x24. It is 79x24.")
    tmux.keys("x")
    time.sleep(0.7)
    tmux.resize(80, 24)
    tmux.until("READY")
    first, second = logged(tmux, 2)
    assert (second["timer"] - first["timer"]) / 1e6 < time.monotonic() - began - 0.4
    tmux.keys("C-z")
    assert tmux.state() == before
    tmux.enter("bg")
    assert tmux.state() == before
    tmux.enter("fg")
    tmux.until("READY")
    tmux.keys("z")
    assert names(tmux, 4) == ["a", "Blur", "Blur", "z"]
    tmux.keys("C-c")
    assert tmux.state() == before and has_saved(tmux)


def test_a_toy_that_wants_graphics_is_told_and_what_it_printed_is_harmless(tmux):
    before = tmux.state()
    start_probe(tmux)
    tmux.keys("g")
    assert tmux.state() == before and has_saved(tmux)
    screen = "".join(tmux.screen.split())  # where it wraps depends on the checkout's path
    assert "printed\\x1b[2J" in screen and "aterminalcannotshow320x200graphics" in screen


@pytest.mark.parametrize("ending", ["SIGTERM", "SIGQUIT", "suspended"])
def test_a_signal_saves_and_puts_the_terminal_back(tmux, ending):
    before = tmux.state()
    start_probe(tmux)
    pid = tmux.pid
    if ending == "suspended":
        tmux.keys("C-z")
        tmux.until("Stopped")
        tmux.enter("kill %1")
    else:
        os.kill(pid, getattr(signal, ending))
    eventually(lambda: has_ended(pid), "the end")
    assert tmux.state() == before and has_saved(tmux)


@pytest.mark.parametrize("before", ["", "trap '' HUP;"], ids=["by signal", "with no signal"])
def test_a_dropped_connection_saves_and_exits(tmux, before):
    start_probe(tmux, before=before)
    pid = tmux.pid
    tmux.hang_up()
    eventually(lambda: has_ended(pid), "the end")
    assert has_saved(tmux)


def test_a_split_key_and_a_flood_and_then_ctrl_c(tmux):
    before = tmux.state()
    start_probe(tmux)
    tmux.send("\x1b[1")
    time.sleep(0.05)
    tmux.send("5~")
    assert names(tmux, 1) == ["F5"]
    tmux.until("got F5;")
    time.sleep(0.15)
    tmux.paste("xy" * 100_000, marked=False)
    tmux.keys("C-c")
    assert tmux.state() == before and has_saved(tmux)
    assert names(tmux, 1) == ["F5", *"xy" * 7, "x"]


@pytest.mark.parametrize(
    ("before", "words", "is_ascii"),
    [("", (), False), ("", ("--ascii",), True), ("LC_ALL= LC_CTYPE= LANG=C", (), True)],
)
def test_only_ascii_is_sent_if_the_option_or_the_locale_asks(tmux, before, words, is_ascii):
    tmux.start("cribbage", "--quick", "--no-show", *words, before=before)
    assert ("+-----+" if is_ascii else "┌─────┐") in tmux.until("START OF PLAY")
    eventually(lambda: b"FIRST" in tmux.sent, "the picture")
    assert tmux.sent.isascii() == is_ascii


def test_without_a_terminal_it_says_so(tmp_path):
    ended = command("--terminal", "--data-dir", tmp_path)
    assert ended.returncode == 2 and "not both a terminal" in ended.stderr
