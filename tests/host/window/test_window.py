"""A real window under Xvfb: its pixels, its keys, full screen and the ways of ending it."""

import re
import signal
import time
from itertools import cycle

import numpy as np
import pytest
from PIL import Image
from Xlib import X

from retrotoys.resources import resource
from tests.host.on_screen import FULL_HD, PROBE, WHOLE_SCREEN, OnScreen
from tests.sitting import command, needs
from tools.drivers.desktop import Desktop, eventually
from tools.drivers.screen_reader import font

pytestmark = needs("Xvfb", "xdotool", "openbox", "wmctrl", "setxkbmap", "xrandr", "xset")


def shows_glyphs(probe, word, ink, paper, mono=False):
    glyphs = font("mda_14" if mono else "cga_08")[list(word.encode("cp437"))]
    expected = np.where(glyphs, ink, paper)

    def matches():
        return np.array_equal(probe.cells(mono=mono)[0, : len(word), :, :8], expected)

    eventually(matches, f"every dot of {word!r}")


def test_typed_keys_appear_dot_for_dot_in_colour_at_any_size(bare, tmp_path):
    probe = OnScreen(bare, tmp_path, *PROBE, "--fullscreen")
    bare.keys("S", "i", "x", "colon", "6")
    shows_glyphs(probe, "Six:6", 0xFFFF55, 0xAA0000)
    assert probe.area == WHOLE_SCREEN
    assert probe.pixels()[540, [0, 239, 240, 304, 305, 1679, 1680]].tolist() == [
        *(0, 0, 0x0000AA, 0x0000AA, 0, 0x0000AA, 0)
    ]
    bare.keys("F11")
    eventually(lambda: probe.area != WHOLE_SCREEN, "a window")
    bare.run("xdotool", "windowmove", probe.window, 0, 0, "windowsize", probe.window, 704, 900)
    probe.reaches((0, 0, 704, 900))
    edges = [0, 0x0000AA, 0x0000AA, 0]
    eventually(lambda: probe.pixels()[[185, 186, 713, 714], 9].tolist() == edges, "black bars")
    shows_glyphs(probe, "Six:6", 0xFFFF55, 0xAA0000)


def test_typed_keys_appear_dot_for_dot_in_mono(tmp_path):
    with Desktop((2112, 1584)) as desktop:
        probe = OnScreen(desktop, tmp_path, *PROBE, "--monitor", "amber", "--fullscreen")
        desktop.keys("M", "d", "a")
        shows_glyphs(probe, "Mda", 0xFFC040, 0, mono=True)
        assert not probe.pixels()[:72].any()


def test_the_window_outlasts_changes_of_mode_and_being_hidden(managed, tmp_path):
    probe = OnScreen(managed, tmp_path, *PROBE)
    area = probe.area
    for mode, columns in (("40x25", 40), ("320x200", 40), ("80x25", 80)):
        managed.keys("Tab")
        probe.shows(mode, columns)
        assert probe.area == area
    managed.run("xdotool", "windowminimize", "--sync", probe.window)
    assert probe.names_until("Blur") == ["Blur"]
    managed.run("xdotool", "windowactivate", "--sync", probe.window)
    probe.shows("80x25")


def test_keys_on_an_american_keyboard(bare, tmp_path):
    probe = OnScreen(bare, tmp_path, *PROBE)
    keypad_8 = "80"  # by key code, or xdotool would see to Num Lock itself
    bare.keys("space", "Return", "Escape", "Prior", "F5", "alt+3", "alt+0")
    bare.keys(keypad_8, "Num_Lock", keypad_8, "Num_Lock", keypad_8, "z")
    expected = [" ", "Enter", "Esc", "PgUp", "F5", "F3", "F10", "Up", "8", "Up", "z"]
    assert probe.names_until("z") == expected


def test_keys_on_french_and_russian_keyboards(bare, tmp_path):
    bare.run("setxkbmap", "fr")
    probe = OnScreen(bare, tmp_path, *PROBE)
    six, beside_tab, circumflex, e, right_alt = "15", "24", "34", "26", "108"
    bare.keys(six, f"shift+{six}", f"alt+{six}", f"{right_alt}+{six}", circumflex, e, beside_tab)
    keys = [(key["name"], key["digit"]) for key in probe.keys_until("a")]
    assert keys == [("-", 6), ("6", 6), ("F6", None), ("|", 6), ("ê", None), ("a", None)]
    bare.run("setxkbmap", "ru")
    bare.keys(beside_tab)
    assert probe.names_until("й")[len(keys) :] == ["й"]
    bare.keys("37+54")  # Ctrl, and the key that is C elsewhere
    probe.ends_cleanly()


@pytest.mark.parametrize("key", ["Down", "x"])
def test_a_held_key_repeats(bare, tmp_path, key):
    probe = OnScreen(bare, tmp_path, *PROBE)
    bare.run("xdotool", "keydown", key)
    eventually(lambda: len(probe.events("key")) > 3, "repeats")
    bare.run("xdotool", "keyup", key, "key", "z")
    first, *repeats, last = [(key["name"], key["held"]) for key in probe.keys_until("z")]
    assert (first, set(repeats), last) == ((key, False), {(key, True)}, ("z", False))


def test_f12_saves_the_picture_and_overwrites_nothing(bare, tmp_path):
    probe = OnScreen(bare, tmp_path, *PROBE)
    probe.shows("80x25")
    seen = bare.screenshot(probe.window)
    bare.keys("F12", "F12", "z")
    probe.shows("Saved screen002.png")
    assert probe.names_until("z") == ["z"]
    for name in ("screen001.png", "screen002.png"):
        with Image.open(probe.data / name) as saved:
            assert saved.convert("RGB").tobytes() == seen.tobytes()


def test_f12_says_why_it_cannot_save(bare, tmp_path):
    (tmp_path / "data").write_text("a file in the folder's place")
    probe = OnScreen(bare, tmp_path, *PROBE)
    bare.keys("F12")
    probe.shows("No screenshot: ")


@pytest.mark.parametrize("kind", ["bare", "managed"])
def test_ten_toggles_toggle_ten_times_and_lose_no_key(request, kind, tmp_path):
    desktop = request.getfixturevalue(kind)
    probe = OnScreen(desktop, tmp_path, *PROBE)
    if kind == "managed":
        desktop.run("wmctrl", "-ir", probe.window, "-e", "0,120,90,1000,800")
        eventually(lambda: probe.area[2:] == (1000, 800), "the new size")
    windowed = probe.area
    for number, letter in enumerate("abcdefghij"):
        desktop.keys("alt+Return", letter)
        probe.reaches(windowed if number % 2 else WHOLE_SCREEN)
    desktop.run("xdotool", "key", "--delay", 6, "F11", "k", "F11", "l", "F11", "m", "F11", "z")
    assert "".join(probe.names_until("z")) == "abcdefghijklmz"
    probe.reaches(windowed)
    probe.shows("abcdefghijklmz")


def test_a_maximised_window_comes_back_maximised(managed, tmp_path):
    probe = OnScreen(managed, tmp_path, *PROBE)
    managed.run("wmctrl", "-ir", probe.window, "-b", "add,maximized_vert,maximized_horz")
    eventually(lambda: probe.area[2] == FULL_HD[0], "the full width")
    probe.shows("80x25")
    maximised = probe.area
    for area in (WHOLE_SCREEN, maximised) * 2:
        managed.keys("F11")
        probe.reaches(area)
        probe.shows("80x25")


def test_a_held_alt_enter_toggles_once_and_answers_nothing(managed, tmp_path):
    probe = OnScreen(managed, tmp_path, *PROBE)
    hold = ("keydown", "Alt_L", "keydown", "Return", "sleep", 1, "keyup", "Alt_L", "sleep", 0.3)
    managed.run("xdotool", *hold, "keyup", "Return", "key", "z")
    assert probe.names_until("z") == ["z"]
    probe.reaches(WHOLE_SCREEN)


def test_full_screen_is_on_the_monitor_that_holds_the_window(tmp_path):
    with Desktop((2560, 1024)) as desktop:
        desktop.run("xrandr", "--setmonitor", "left", "1280/340x1024/270+0+0", "screen")
        desktop.run("xrandr", "--setmonitor", "right", "1280/340x1024/270+1280+0", "none")
        desktop.start_window_manager()
        probe = OnScreen(desktop, tmp_path, *PROBE)
        desktop.run("wmctrl", "-ir", probe.window, "-e", "0,1400,100,900,700")
        eventually(lambda: probe.area[0] >= 1400 and probe.area[2] == 900, "the move")
        windowed = probe.area
        desktop.keys("F11")
        probe.reaches((1280, 0, 1280, 1024))
        probe.shows("80x25")
        desktop.keys("F11")
        probe.reaches(windowed)


def test_with_repeats_off_a_held_enter_is_one(bare, tmp_path):
    bare.run("xset", "r", "off")
    probe = OnScreen(bare, tmp_path, *PROBE)
    bare.run("xdotool", "keydown", "Return", "sleep", 0.9, "keyup", "Return", "key", "alt+c", "z")
    assert probe.names_until("z") == ["Enter", "z"]


def test_a_sitting_with_held_keys_and_a_lost_focus_replays_to_the_same_end(managed, tmp_path):
    game = OnScreen(managed, tmp_path, "cribbage", "--quick", "--text", "--record", tmp_path / "r")
    game.shows("FIRST CARD")
    managed.keys("space")
    game.shows("SQUARE")
    managed.run("xdotool", "sleep", 0.3, "keydown", "a", "sleep", 0.9, "keyup", "a")
    managed.run("xdotool", "windowminimize", "--sync", game.window, "sleep", 0.3)
    managed.run("xdotool", "windowactivate", "--sync", game.window)
    for letter in cycle("bcdefghijklmnopa "):
        if game.events("game"):
            break
        managed.keys("space" if letter == " " else letter)
    managed.keys("F5")
    game.shows("How to play")
    time.sleep(1)
    seen = game.text()
    managed.keys("ctrl+c")
    game.ends_cleanly()
    assert {"hold a", "blur"} <= set((tmp_path / "r").read_text("utf-8").splitlines())
    replayed = command("replay", tmp_path / "r", "--no-window", "--log", tmp_path / "again")
    assert (tmp_path / "again").read_text() == (tmp_path / "log").read_text()
    assert re.findall(r"[A-Za-z]{4,}", replayed.stdout) == re.findall(r"[A-Za-z]{4,}", seen)


def test_nothing_fast_forwards_after_a_stop(bare, tmp_path):
    probe = OnScreen(bare, tmp_path, *PROBE)
    began = time.monotonic()
    bare.keys("a")
    probe.keys_until("a")
    probe.process.send_signal(signal.SIGSTOP)
    time.sleep(2)
    probe.process.send_signal(signal.SIGCONT)
    bare.keys("z")
    before, after = (key["timer"] / 1e6 for key in probe.keys_until("z"))
    assert after - before < time.monotonic() - began - 1.5


@pytest.mark.parametrize(
    ("word", "title"),
    [
        ("dominoes", "Tommy's Dominoes"),
        ("cribbage", "Cribbage Squares"),
        ("--nostalgia", "retrotoys"),
    ],
)
def test_a_game_has_its_own_title_class_and_icon(managed, tmp_path, word, title):
    game, name = OnScreen(managed, tmp_path, word), word.removeprefix("--")
    window = managed.display.create_resource_object("window", game.window)
    assert window.get_wm_name() == title
    assert window.get_wm_class() == (f"retrotoys-{name}",) * 2
    icon = window.get_full_property(managed.display.intern_atom("_NET_WM_ICON"), X.AnyPropertyType)
    with Image.open(resource(f"assets/icons/retrotoys-{name}.png")) as image:
        assert tuple(icon.value[:2]) == image.size
        expected = image.convert("RGBA").tobytes("raw", "BGRA")
    assert np.array(icon.value[2:], "<u4").tobytes() == expected


def test_with_no_display_it_says_so_in_one_line(tmp_path):
    nothing = {"DISPLAY": "", "WAYLAND_DISPLAY": "", "SDL_VIDEODRIVER": "x11"}
    ended = command(*PROBE, "--data-dir", tmp_path, env=nothing)
    assert (ended.returncode, ended.stderr.count("\n")) == (1, 1)
    assert "there is no display" in ended.stderr
