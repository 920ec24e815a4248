"""The games and the kiosk as people start them, on a real screen and by real keys."""

import importlib.util
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image
from Xlib import X

from tests.host.on_screen import OnScreen
from tests.sitting import needs
from tests.toys.dominoes.playing import resumed, staged_hand
from tools.building.bundle import building
from tools.drivers.desktop import RETROTOYS, Desktop, eventually

pytestmark = needs("Xvfb", "xdotool", "openbox", "wmctrl", "setxkbmap")

SCREEN = (1280, 1024)
AWKWARD = 'Zoë\'s "100% $fun" `x`'


@pytest.fixture
def managed():
    with Desktop(SCREEN, window_manager=True) as desktop:
        yield desktop


def with_a_six_to_play(folder):
    (folder / "data").mkdir(parents=True)
    for name, data in resumed(staged_hand(["4-5"], "64")).disk.files.items():
        (folder / "data" / name).write_bytes(data)
    return folder / "data"


def plays_the_six(game, key="6"):
    game.shows("YOUR BONE")
    game.desktop.keys(key)
    game.shows("6-4 4-5")


def test_azerty_plays_a_six_without_shift_and_closing_the_window_keeps_it(managed, tmp_path):
    with_a_six_to_play(tmp_path)
    managed.run("setxkbmap", "fr")
    game = OnScreen(managed, tmp_path, "dominoes", "--no-show")
    plays_the_six(game, key="15")  # the top row's sixth key
    managed.run("wmctrl", "-ic", game.window)
    game.ends_cleanly()
    OnScreen(managed, tmp_path, "dominoes", "--no-show").shows("6-4 4-5")


def test_alt_enter_at_a_question_toggles_and_answers_nothing(managed, tmp_path):
    game = OnScreen(managed, tmp_path, "dominoes", "--no-show")
    windowed = game.area
    for number in range(10):
        managed.keys("alt+Return")
        game.reaches(windowed if number % 2 else (0, 0, *SCREEN))
    game.shows("ENTER=PLAIN DRAW")


def test_a_second_enter_in_the_terminal_skips_the_show(managed, tmp_path):
    game = managed.start(*RETROTOYS, "dominoes", "--data-dir", tmp_path, stdin=subprocess.PIPE)
    game.stdin.write(b"\n")
    game.stdin.flush()
    window = managed.display.create_resource_object("window", managed.window("Dominoes"))

    def has_the_games_border():
        # The window may still be moving, so this reads its own pixels and not the screen's.
        data = window.get_image(0, 200, 1000, 200, X.ZPixmap, 0xFFFFFFFF).data
        band = Image.frombytes("RGB", (1000, 200), data, "raw", "BGRX")
        is_blue = band.getpixel((5, 5)) == (0, 0, 0xAA)
        assert is_blue or not band.getbbox(), "not one letter of the show's name may appear"
        return is_blue

    eventually(has_the_games_border, "the game")


def test_keys_pressed_during_a_stall_place_no_unseen_card(managed, tmp_path):
    game = OnScreen(managed, tmp_path, "cribbage", "--no-show", "--text")
    managed.keys("1", "Return", "6", "0", "Return", "space")
    game.shows("START OF PLAY")
    managed.keys("space")
    game.shows("WHICH SQUARE")
    game.process.send_signal(signal.SIGSTOP)
    managed.keys("d", "g", "m")
    game.process.send_signal(signal.SIGCONT)
    eventually(lambda: " D " not in game.text(), "the first card")
    managed.keys("Escape")
    game.shows("HALTED")
    assert " G " in game.text() and " M " in game.text()


@pytest.mark.parametrize(
    ("window_manager", "ending"),
    [
        (True, "ctrl+alt+q"),
        (False, signal.SIGTERM),
        pytest.param(False, "ctrl+alt+q", marks=pytest.mark.slow),
        pytest.param(True, signal.SIGTERM, marks=pytest.mark.slow),
    ],
)
def test_the_kiosk_fills_the_screen_and_only_the_owner_can_end_it(tmp_path, window_manager, ending):
    with Desktop(SCREEN, window_manager) as desktop:
        kiosk = OnScreen(desktop, tmp_path, "--kiosk")
        kiosk.reaches((0, 0, *SCREEN))
        kiosk.shows("PRESS ANY KEY")
        desktop.keys("Delete")
        kiosk.shows("Tommy's Dominoes")
        desktop.keys("alt+F4", "alt+Tab", "F11", "F12", "ctrl+c", "F7", "Escape", "a")
        kiosk.shows("Type DIR")
        assert kiosk.area == (0, 0, *SCREEN) and not kiosk.data.exists()
        kiosk.process.send_signal(ending) if ending == signal.SIGTERM else desktop.keys(ending)
        kiosk.ends_cleanly()


def test_the_kiosk_takes_the_screen_and_keys_back_from_another_window(managed, tmp_path):
    kiosk = OnScreen(managed, tmp_path, "--kiosk")
    managed.start(*RETROTOYS, "cribbage", "--data-dir", tmp_path / "other")
    eventually(lambda: "Cribbage" in managed.run("wmctrl", "-l"), "the other window")
    eventually(lambda: managed.keys("a") or "Type DIR" in kiosk.text(), "the prompt")


def installed(desktop, home, *words):
    desktop.env |= {"HOME": str(home), "XDG_DATA_HOME": str(home / "share")}
    subprocess.run([*RETROTOYS, "shortcuts", "install", *words], env=desktop.env, check=True)
    return home / "share" / "applications" / "retrotoys-dominoes.desktop"


@needs("desktop-file-validate", "gio")
def test_the_installed_entry_is_valid_and_opens_a_game(managed, tmp_path):
    home = tmp_path / AWKWARD
    entry = installed(managed, home, "--data-dir", with_a_six_to_play(home))
    assert managed.run("desktop-file-validate", *entry.parent.iterdir()) == ""
    managed.start("gio", "launch", entry, cwd="/")
    game = OnScreen.showing(managed, "Dominoes")
    window_class = managed.display.create_resource_object("window", game.window).get_wm_class()[1]
    assert f"StartupWMClass={window_class}\n" in entry.read_text()
    managed.keys("space")
    plays_the_six(game)
    managed.keys("F7")
    eventually(lambda: not managed.run("wmctrl", "-l"), "the window to go")


@needs("gio")
def test_a_failure_at_a_double_click_appears_in_a_message_box(managed, tmp_path):
    entry = installed(managed, tmp_path)
    (tmp_path / "numpy.py").write_text("raise ModuleNotFoundError(name='numpy')")
    managed.start("gio", "launch", entry, env=managed.env | {"PYTHONPATH": str(tmp_path)})
    box, *_, title = eventually(lambda: managed.run("wmctrl", "-l"), "the box").split()
    assert title == "retrotoys" and managed.area(int(box, 16))[3] < 300
    eventually(lambda: managed.keys("Return") or not managed.run("wmctrl", "-l"), "it to close")


@pytest.mark.slow
@pytest.mark.skipif(
    not (importlib.util.find_spec("PyInstaller") or os.environ.get("CI")),
    reason="needs PyInstaller",
)
def test_the_bundle_plays_with_no_python_on_the_path(managed, tmp_path):
    program = building.build(tmp_path / AWKWARD) / "retrotoys"
    env = {"DISPLAY": managed.env["DISPLAY"], "PATH": "", "SDL_AUDIODRIVER": "dummy"}
    words = "--purist", "--data-dir", with_a_six_to_play(tmp_path)
    process = managed.start(program, *words, env=env, cwd="/")
    game = OnScreen.showing(managed, "retrotoys")
    game.shows("Your match waits")
    managed.keys("d")
    game.shows("T O M M Y")
    managed.keys("space")
    game.shows("YOUR BONE")
    managed.keys("F4")
    game.shows("HINT:")
    plays_the_six(game)
    assert sys.prefix not in Path(f"/proc/{process.pid}/maps").read_text()
