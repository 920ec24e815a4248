"""The window's front end and frame on SDL's unseen display, given events by hand."""

import os
from contextlib import ExitStack, closing
from unittest import mock

import pytest

from retrotoys.host.live.mouse import POINTER_GONE
from retrotoys.host.signals import Signals
from retrotoys.host.window.desktop.frame import Frame, WindowOptions
from retrotoys.host.window.desktop.placement import Area, Place
from retrotoys.host.window.front import WindowFront
from retrotoys.host.window.sdl import pygame
from retrotoys.pc.keyboard import NUDGE
from retrotoys.pc.machine import SECOND, Machine
from retrotoys.pc.settings import Settings
from tests.sitting import command

PLACE = Place(Area(40, 50, 400, 300))


class Rig:
    def __init__(self, stack, folder, kiosk=False, fullscreen=False):
        options = WindowOptions("toy", "retrotoys", kiosk, fullscreen, None, PLACE)
        self.machine = Machine(Settings(fullscreen=fullscreen))
        self.frame = stack.enter_context(closing(Frame(options)))
        self.front = WindowFront(self.machine, self.frame, folder, Signals(), second_enter=False)
        self.after(0)

    def after(self, seconds, kind=None, **fields):
        """The inputs of one turn of the loop."""
        self.machine.now += round(seconds * SECOND)
        if kind:
            pygame.event.post(pygame.Event(kind, fields))
        inputs = list(self.front.inputs())
        self.front.show(self.machine.video, None)
        return inputs

    def move_mouse(self):
        for x in (200, 201):
            self.after(0, pygame.MOUSEMOTION, pos=(x, 150), rel=(1, 0), touch=False)


@pytest.fixture
def rig(tmp_path):
    with mock.patch.dict(os.environ, SDL_VIDEODRIVER="dummy"), ExitStack() as stack:
        stack.enter_context(mock.patch.object(pygame.mouse, "set_cursor"))  # it has none
        yield lambda **how: Rig(stack, tmp_path, **how)


@pytest.mark.parametrize("change", [pygame.WINDOWSIZECHANGED, pygame.WINDOWMOVED])
def test_nothing_stays_lit_when_the_window_changes_under_the_pointer(rig, change):
    window = rig()
    window.move_mouse()
    assert window.after(0, change) == [POINTER_GONE]


@pytest.mark.parametrize("fullscreen", [False, True])
def test_a_highlight_goes_out_when_its_pointer_hides(rig, fullscreen):
    window = rig(fullscreen=fullscreen)
    window.after(1)
    window.move_mouse()
    assert (window.after(1.9), window.after(0.2)) == ([], [POINTER_GONE] * fullscreen)


@pytest.mark.parametrize("kiosk", [False, True])
@pytest.mark.parametrize(
    ("kind", "button"),
    [
        (pygame.MOUSEBUTTONDOWN, pygame.BUTTON_MIDDLE),
        (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLER_BUTTON_LEFTSHOULDER),
    ],
)
def test_a_button_with_no_meaning_still_wakes_a_kiosk(rig, kiosk, kind, button):
    assert (NUDGE in rig(kiosk=kiosk).after(0, kind, button=button, touch=False)) == kiosk


@pytest.mark.parametrize("kiosk", [False, True])
def test_the_screen_saver_waits_for_someone_on_a_pad(rig, kiosk):
    window, allowed = rig(kiosk=kiosk), []
    for seconds, kind in ((1, None), (1, pygame.CONTROLLERBUTTONDOWN), (590, None), (20, None)):
        window.after(seconds, kind, button=pygame.CONTROLLER_BUTTON_A)
        allowed.append(pygame.display.get_allow_screensaver())
    assert allowed == [not kiosk, False, False, not kiosk]


def test_a_window_closed_on_its_way_out_of_full_screen_keeps_its_old_place():
    with mock.patch.dict(os.environ, SDL_VIDEODRIVER="dummy"):
        frame = Frame(WindowOptions("toy", "retrotoys", False, True, None, PLACE))
        frame.set_fullscreen(False, SECOND)
        frame.window.size = (1024, 768)  # the desktop has yet to tell of the smaller size
        frame.close()
    assert frame.place == PLACE


def test_a_window_does_not_leave_full_screen_for_a_monitor_that_has_gone(rig):
    window = rig(fullscreen=True)
    window.machine.change_settings(fullscreen=False)
    window.after(1)
    window.frame.window.position = (3000, 50)  # where the desktop remembers it
    window.after(1)
    assert window.frame.place.area == (312, 234, 400, 300)  # in the middle of 1024x768


THERE_AND_BACK = """
async def main(pc):
    pc.change_settings(fullscreen=True)
    pc.disk.write("settings.toml", b"fullscreen = true\\n")  # as the launcher's page does
    await pc.sleep(0.01)
    pc.change_settings(fullscreen=False)  # as F11 does
"""


def test_full_screen_is_remembered_as_it_was_left_whatever_was_saved_meanwhile(tmp_path):
    (tmp_path / "toy.py").write_text(THERE_AND_BACK)
    env = {"SDL_VIDEODRIVER": "dummy"}
    ended = command("run", "toy.py", "--data-dir", ".", env=env, cwd=tmp_path)
    assert (ended.returncode, ended.stderr) == (0, "")
    assert (tmp_path / "settings.toml").read_text() == "fullscreen = false\n"


def test_a_window_that_nobody_touches_asks_for_no_turn_until_it_is_touched(rig):
    window = rig()
    window.after(60)
    assert window.front.show(window.machine.video, None) is None
    window.move_mouse()
    assert window.front.show(window.machine.video, None) <= window.machine.now + SECOND // 4
