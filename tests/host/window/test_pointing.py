"""A real mouse and SDL's virtual gamepad, in a real window."""

import subprocess
import time

import numpy as np
import pytest

from retrotoys.host.live.mouse import Pointer
from retrotoys.host.live.pad import Button
from retrotoys.host.window.input.gamepads import Gamepads
from retrotoys.host.window.input.pointer import Pointing
from retrotoys.host.window.picture.highlight import Highlight
from retrotoys.host.window.sdl import pygame
from retrotoys.pc.settings import Settings
from retrotoys.pc.spots import Spot
from retrotoys.pc.video import Video
from tests.host.on_screen import OnScreen
from tests.sitting import needs
from tools.drivers.desktop import WITH_A_PAD, eventually
from tools.meters.process_meters import images_sent

on_a_screen = needs("Xvfb", "xdotool")

BUTTONS = """
async def main(pc):
    for column, name in ((10, "Y"), (30, "N")):
        pc.write(5, column, name.center(9), 0x1F)
        pc.spot(name, 5, column, 9)
    pc.spot("PgDn", 20, 1)
    while key := await pc.key():
        pc.log("key", name=key)
"""
A_BONE = """
from retrotoys.pc import Choice, Drag

async def main(pc):
    bone, end = (20, 10, 3, 1), (8, 30, 1, 1)
    pc.write(20, 10, "6-4")
    pc.offer(Choice("6-4", "The 6-4", "move"), bone, drags=[Drag(bone, end, "B")])
    with pc.offering(Choice("B", "End B", "move")):
        with pc.offering(Choice("Tab", "Menu"), corner=1):
            while key := await pc.key():
                pc.log("key", name=key)
"""


def buttons(desktop, folder, *words, **how):
    (folder / "toy.py").write_text(BUTTONS)
    return OnScreen(desktop, folder, "run", folder / "toy.py", *words, **how)


@on_a_screen
def test_real_clicks_fill_all_sixteen_squares_at_any_size(bare, tmp_path):
    words = ("cribbage", "--quick", "--drawing", "instant", "--record", tmp_path / "record")
    game = OnScreen(bare, tmp_path, *words)
    game.shows("FIRST CARD", 40)
    game.click(2, 38, 40)
    for row, size in enumerate([(400, 300), (1500, 700), (700, 1000), None]):
        if size:
            bare.run("xdotool", "windowmove", game.window, 7, 9, "windowsize", game.window, *size)
        else:
            bare.keys("F11")
        eventually(lambda size=size: game.area[2:] == (size or bare.size), "the new size")
        for column in range(4):
            time.sleep(0.15)
            game.click(4 + 5 * row, 3 + 4 * column, 40)
    while not game.events("game"):
        game.click(2, 38, 40)
    [played] = game.events("game")
    assert played["grid"] == played["cards"][:16]


@on_a_screen
def test_the_spot_under_the_pointer_lights_up_and_leaves_no_trace(bare, tmp_path):
    toy = buttons(bare, tmp_path)
    plain, plain_cells = toy.pixels(), toy.cells()
    toy.point_at(10, 50)
    toy.point_at(5, 32)
    eventually(lambda: (toy.pixels() != plain).any(), "the highlight")
    rows, columns = np.nonzero((toy.cells() != plain_cells).any(axis=(2, 3)))
    assert set(rows) <= {3, 4, 5} and set(range(29, 38)) <= set(columns) <= set(range(28, 39))
    bare.start("xdotool", *("sleep", 0.1, "mousemove_relative", 5, 0) * 5)
    assert images_sent(bare, 0.7) == 0
    bare.run("xdotool", "click", 3, "click", 5, "click", 1)
    assert toy.names_until("N") == ["PgDn", "N"]
    toy.point_at(10, 50)
    eventually(lambda: (toy.pixels() == plain).all(), "the picture as it was")


@on_a_screen
def test_a_real_right_click_a_real_drag_and_the_corner_button(bare, tmp_path):
    (tmp_path / "toy.py").write_text(A_BONE)
    toy = OnScreen(bare, tmp_path, "run", tmp_path / "toy.py")
    assert "MENU" not in toy.text()
    toy.point_at(10, 50)
    toy.point_at(20, 11)
    toy.shows("MENU")
    bare.run("xdotool", "click", 3, "mousedown", 1)
    toy.point_at(8, 30)
    bare.run("xdotool", "mouseup", 1)
    assert toy.names_until("B") == ["Tab", "6-4", "B"]
    bare.keys("x")
    eventually(lambda: "MENU" not in toy.text(), "the button to go")


@on_a_screen
def test_in_full_screen_the_pointer_shows_only_while_it_moves(bare, tmp_path):
    def pointer_shows():
        return any(bare.display.xfixes_get_cursor_image(bare.root).cursor_image)

    bare.display.xfixes_query_version()
    toy = buttons(bare, tmp_path, "--fullscreen")
    eventually(lambda: not pointer_shows(), "no pointer")
    toy.point_at(1, 1)
    toy.point_at(2, 2)
    eventually(pointer_shows, "the pointer")
    eventually(lambda: not pointer_shows(), "the pointer to go")
    bare.keys("F11")
    eventually(pointer_shows, "the pointer to come back")


@on_a_screen
def test_a_pad_is_plugged_in_pulled_out_and_plugged_in_again(bare, tmp_path):
    toy = buttons(bare, tmp_path, program=WITH_A_PAD, stdin=subprocess.PIPE, bufsize=0)
    acts = ["plug", "A", "x 30000", "x 0", "A", "unplug", "plug", "B", "X", "Y", "Start", "Back"]
    toy.process.stdin.write("".join(f"{act}\n" for act in acts).encode())
    assert toy.names_until("F7") == ["Y", "N", "Esc", "F4", "F3", "F5", "F7"]


@pytest.mark.slow
@on_a_screen
def test_a_pad_plays_a_hand_of_dominoes(bare, tmp_path):
    words = ("dominoes", "--quick", "--no-show", "--seed", 1, "--drawing", "instant")
    game = OnScreen(bare, tmp_path, *words, program=WITH_A_PAD, stdin=subprocess.PIPE, bufsize=0)
    game.process.stdin.write(b"plug\n")

    def press_a():
        game.process.stdin.write(b"A\n")
        time.sleep(0.12)
        return game.events("hand_end")

    eventually(press_a, "the end of the hand", 120)
    assert sum(play["player"] == "you" for play in game.events("play")) >= 3


def test_a_highlight_leaves_the_tops_of_the_letters_below_it_alone():
    """At 1173x880 the border is 40 pixels, and a row of text 32."""
    surface = pygame.Surface((1173, 880))
    surface.fill(blue := (0, 0, 255))
    Highlight().lay(surface, Video(), Spot("A", 5, 10, 9), Settings())
    changed = (pygame.surfarray.array2d(surface) != surface.map_rgb(blue)).any(axis=0)
    assert np.flatnonzero(changed)[-1] == 40 + 5 * 32 - 1


class DenseWindow:
    """Two pixels to a point, and black bars of 80 points."""

    position, size = (0, 0), (600, 330)

    def get_surface(self):
        return pygame.Surface((1200, 660))


@pytest.mark.parametrize(
    ("point", "cell"),
    [((100, 15), (1, 1)), ((499, 314), (25, 80)), ((99, 15), None), ((300, 315), None)],
)
@pytest.mark.parametrize("driver", ["x11", "KMSDRM"])
def test_a_tap_lands_true_on_a_dense_screen_and_leaves_nothing_lit(
    monkeypatch, driver, point, cell
):
    monkeypatch.setattr(pygame.display, "get_driver", lambda: driver)
    pointing = Pointing(DenseWindow())
    finger = {"finger_id": 1, "x": (point[0] + 0.5) / 600, "y": (point[1] + 0.5) / 330}
    mouse = {"pos": point, "button": 1, "touch": True}
    events = [pygame.Event(kind, finger) for kind in (pygame.FINGERDOWN, pygame.FINGERUP)]
    events += [pygame.Event(kind, mouse) for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)]
    assert [act for event in events for act in pointing.translate(event, 80, 0)] == [
        Pointer("press", cell),
        Pointer("release", cell),
        Pointer("move", None),
    ]


def test_a_shaky_stick_steps_once_and_a_held_one_repeats():
    pads = Gamepads()

    def push(*values):
        events = (
            pygame.Event(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=0, value=value)
            for value in values
        )
        return [button for event in events for button in pads.translate(event, 0)]

    assert push(9000, 21_000, 19_000, 22_000) == [Button.RIGHT]
    assert [list(pads.repeats(ms * 1000)) for ms in (300, 500)] == [[], [Button.RIGHT]]
    assert push(-30_000, 0) == [Button.LEFT]
    assert list(pads.repeats(9_000_000)) == []
