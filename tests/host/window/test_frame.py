"""A real window among a desktop's moves: its remembered place, full screen and the kiosk."""

import time

import pytest
from Xlib import X

from tests.host.on_screen import PROBE, WHOLE_SCREEN, OnScreen
from tests.sitting import command, needs
from tools.drivers.desktop import Desktop, eventually

pytestmark = needs("Xvfb", "xdotool", "openbox", "wmctrl", "xrandr")


def close(probe):
    probe.desktop.keys("ctrl+c")
    probe.ends_cleanly()


def test_it_opens_as_it_was_left_and_a_flag_lasts_one_run(managed, tmp_path):
    probe = OnScreen(managed, tmp_path, *PROBE)
    managed.run("wmctrl", "-ir", probe.window, "-e", "0,120,90,1000,800")
    eventually(lambda: probe.area[2:] == (1000, 800), "the new size")
    time.sleep(0.3)
    windowed = probe.area
    managed.keys("F11")
    probe.reaches(WHOLE_SCREEN)
    close(probe)
    probe = OnScreen(managed, tmp_path, *PROBE)
    probe.reaches(WHOLE_SCREEN)
    managed.keys("F11")
    probe.reaches(windowed)
    close(probe)
    close(OnScreen(managed, tmp_path, *PROBE, "--fullscreen"))
    OnScreen(managed, tmp_path, *PROBE).reaches(windowed)


def test_f11_works_at_once_after_the_desktop_has_changed_full_screen(managed, tmp_path):
    probe = OnScreen(managed, tmp_path, *PROBE)
    windowed = probe.area
    for change, now, then in (("add", WHOLE_SCREEN, windowed), ("remove", windowed, WHOLE_SCREEN)):
        if change == "remove":
            managed.keys("F11")
        time.sleep(0.8)
        managed.run("wmctrl", "-ir", probe.window, "-b", f"{change},fullscreen")
        probe.reaches(now)
        time.sleep(0.3)
        managed.keys("F11")
        probe.reaches(then)


@pytest.mark.parametrize("window_manager", [False, True])
def test_display_picks_the_monitor(tmp_path, window_manager):
    with Desktop((2560, 1024)) as desktop:
        desktop.run("xrandr", "--setmonitor", "left", "1280/340x1024/270+0+0", "screen")
        desktop.run("xrandr", "--setmonitor", "right", "1280/340x1024/270+1280+0", "none")
        if window_manager:
            desktop.start_window_manager()
        OnScreen(desktop, tmp_path, "--kiosk", "--display", 2).reaches((1280, 0, 1280, 1024))
        refused = command("--display", 3, "--data-dir", tmp_path, env=desktop.env)
    assert (refused.returncode, refused.stderr) == (
        2,
        "retrotoys: there is no display 3; they are 1 to 2\n",
    )


@pytest.mark.parametrize("kind", ["bare", "managed"])
def test_a_kiosk_keeps_the_screen_and_the_keys(request, kind, tmp_path):
    desktop = request.getfixturevalue(kind)
    kiosk = OnScreen(desktop, tmp_path, "--kiosk")
    kiosk.reaches(WHOLE_SCREEN)
    intruder = desktop.root.create_window(
        0, 0, 900, 900, 0, X.CopyFromParent, background_pixel=0x123456
    )
    intruder.map()
    desktop.display.sync()
    desktop.run("xdotool", "windowraise", intruder.id, "windowfocus", intruder.id)

    def is_in_front():
        return kiosk.has_focus() and desktop.screenshot().getpixel((50, 450)) == (0, 0, 0)

    eventually(is_in_front, "the kiosk to come back in front")
    if kind == "managed":
        desktop.run("xdotool", "windowminimize", kiosk.window, "sleep", 0.5)
        eventually(is_in_front, "the kiosk to be restored")
    desktop.run("xrandr", "--newmode", "small", 0, *[1024] * 4, *[768] * 4)
    desktop.run("xrandr", "--addmode", "screen", "small")
    desktop.run("xrandr", "--output", "screen", "--mode", "small")
    kiosk.reaches((0, 0, 1024, 768))
    desktop.keys("ctrl+alt+q")
    kiosk.ends_cleanly()
    assert not kiosk.data.exists()
