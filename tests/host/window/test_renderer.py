"""The picture on a surface: its shape, its strokes, its repainting and the CRT look."""

import random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from retrotoys.host.window.picture.renderer import Renderer
from retrotoys.host.window.picture.scaling import Axis
from retrotoys.host.window.picture.shape import frame_in
from retrotoys.host.window.sdl import pygame
from retrotoys.pc.machine import SECOND
from retrotoys.pc.raster import LIT, Blink
from retrotoys.pc.settings import Settings
from retrotoys.pc.video import Video

MODES = [
    ("cga", "80x25"),
    ("cga", "40x25"),
    ("cga", "320x200"),
    ("cga", "640x200"),
    ("mda", "80x25"),
]
LOOKS = [{}, {"crt": True}, {"glass": True}, {"tube": True}]
FULL_HD = (1920, 1080)
quick = settings(derandomize=True, deadline=None, max_examples=150)


def pixels_of(surface):
    return pygame.surfarray.array2d(surface).T.astype(np.uint32) & 0xFFFFFF


def painted(video, size, blink=LIT, **switches):
    surface = pygame.Surface(size, depth=32)
    Renderer().paint(surface, video, blink, Settings(**switches))
    return pixels_of(surface)


def box(mask):
    """The left, top, width and height of what is true, which must be a solid rectangle."""
    ys, xs = np.flatnonzero(mask.any(axis=1)), np.flatnonzero(mask.any(axis=0))
    assert mask.sum() == len(xs) * len(ys)
    return xs[0], ys[0], len(xs), len(ys)


def solid(adapter="cga", mode="80x25"):
    video = Video(adapter, mode)
    for row in range(1, 26):
        video.store(row, 1, b"\xdb" * 80, 7)
    return video


@quick
@given(st.integers(4, 8000), st.integers(3, 8000))
def test_the_frame_is_the_largest_centred_4_by_3(width, height):
    frame = frame_in((width, height))
    assert abs(frame.width - frame.height * 4 / 3) < 1
    assert frame.width == width or frame.height == height
    assert 0 <= (width - frame.right) - frame.left <= 1
    assert 0 <= (height - frame.bottom) - frame.top <= 1
    assert min(frame.topleft) >= 0


@pytest.mark.parametrize("mode", ["80x25", "40x25", "320x200", "640x200"])
@pytest.mark.parametrize(
    ("size", "frame", "picture"),
    [
        ((880, 660), (0, 0, 880, 660), (40, 30, 800, 600)),
        ((2000, 1320), (120, 0, 1760, 1320), (200, 60, 1600, 1200)),
        ((704, 900), (0, 186, 704, 528), (32, 210, 640, 480)),
        (FULL_HD, (240, 0, 1440, 1080), (305, 49, 1310, 982)),
    ],
)
def test_the_border_is_32_dots_of_640_and_10_lines_of_200(mode, size, frame, picture):
    video = solid(mode=mode)
    video.border, video.palette = 1, (7, 7, 7)
    pixels = painted(video, size)
    assert box(pixels != 0) == frame
    assert box(pixels == 0xAAAAAA) == picture
    assert set(np.unique(pixels)) <= {0, 0x0000AA, 0xAAAAAA}


def test_mono_fills_the_same_tube():
    assert box(painted(solid("mda"), (880, 660)) == 0x00B400) == (40, 30, 800, 600)


@quick
@given(st.sampled_from([200, 320, 350, 640, 720]), st.integers(1, 3000), st.integers(0, 3))
def test_every_stroke_has_the_same_weight_and_one_blended_pixel_at_an_edge(dots, extra, phase):
    count = dots + extra
    lit = np.arange(phase, dots, 4)
    column = np.zeros((dots, 1), np.uint32)
    column[lit] = 255
    light = Axis(dots, count).stretch(column, slice(0, count))[:, 0].astype(int)
    starts, ends = lit * count / dots, (lit + 1) * count / dots
    expected = np.zeros(count)
    for start, end in zip(starts, ends, strict=True):
        under = np.arange(int(start), int(np.ceil(end)))
        expected[under] = 255 * (np.minimum(under + 1, end) - np.maximum(under, start))
    assert np.abs(light - expected).max() <= 1.5
    assert np.count_nonzero(light % 255) <= 2 * len(lit)


def test_no_dot_is_lost_in_a_window_with_fewer_pixels_than_dots():
    light = Axis(720, 290).stretch(np.eye(720, dtype=np.uint32) * 255, slice(0, 290))
    assert np.abs(light.sum(axis=0) - 255 * 290 / 720).max() <= 2


def test_a_stroke_on_the_surface_is_sharp():
    video = Video("cga", "320x200")
    video.dots[100, 160] = 3
    # The picture starts at (40, 30), and a dot is 2.5 by 3 pixels.
    pixels = painted(video, (880, 660))
    assert box(pixels != 0) == (440, 330, 3, 3)
    assert pixels[331, 440:443].tolist() == [0xAAAAAA, 0xAAAAAA, 0x555555]


@pytest.mark.parametrize("size", [(1, 1), (3, 900), (900, 2), (21, 16)])
@pytest.mark.parametrize("look", LOOKS, ids=str)
def test_a_tiling_desktop_may_ignore_the_smallest_size(size, look):
    assert painted(solid("mda"), size, **look).any()


def scribble(video, switches, chance):
    kind = chance.randrange(12)
    if kind == 0:
        video.set_mode(*chance.choice(MODES))
    elif kind == 1 and video.adapter == "cga":
        video.border = chance.randrange(16)
    elif kind in (2, 3):
        video.palette = chance.choice([(2, 4, 6), (11, 13, 15)])
        knobs = {"brightness": chance.choice([0, 5, 10]), "contrast": chance.choice([0, 10])}
        return switches._replace(phosphor=chance.choice(["green", "amber"]), **knobs)
    elif kind == 4:
        video.blink_enabled = not video.blink_enabled
    elif kind == 5:
        video.cursor_visible = chance.random() < 0.8
        video.row, video.column = chance.randint(1, 25), chance.randint(1, video.columns)
    else:
        row, column = chance.choice([1, 2, 13, 25]), chance.randint(-3, video.columns)
        video.store(row, column, chance.randbytes(6), chance.randrange(256))
    return switches


@pytest.mark.parametrize("size", [(320, 240), (701, 433)])
@pytest.mark.parametrize("look", LOOKS, ids=str)
def test_painting_the_changes_and_sending_only_those_equals_painting_everything(look, size):
    chance = random.Random(size[0])
    video, switches, tube = Video(), Settings(**look), Renderer()
    surface, screen = pygame.Surface(size, depth=32), pygame.Surface(size, depth=32)
    for step in range(40):
        switches = scribble(video, switches, chance)
        blink = Blink(chance.random() < 0.5, chance.random() < 0.5)
        for now in (2 * step * SECOND, (2 * step + 1) * SECOND):  # any afterglow ends
            for area in tube.paint(surface, video, blink, switches, now):
                screen.blit(surface, area, area)
        whole = painted(video, size, blink, **switches._asdict())
        assert np.array_equal(pixels_of(screen), whole), f"at step {step}"


@pytest.mark.parametrize("flags", [0, pygame.SRCALPHA], ids=["opaque", "with alpha, as on macOS"])
@pytest.mark.parametrize("crt", [False, True])
def test_blinking_to_and_fro_leaves_the_same_pixels_as_painting_everything(crt, flags):
    video, tube, surface = Video(), Renderer(), pygame.Surface((701, 533), flags, 32)
    video.cursor_visible = True
    video.store(2, 1, b"blink", 0x9E)
    for step in range(14):
        if step == 9:
            video.store(1, 1, b"new", 0x4F)
        blink = Blink(text=step % 4 < 2, cursor=step % 2 == 0)
        tube.paint(surface, video, blink, Settings(crt=crt))
        assert np.array_equal(pixels_of(surface), painted(video, surface.size, blink, crt=crt))
        assert not flags or pygame.surfarray.array_alpha(surface).min() == 255


def test_the_look_can_be_changed_while_a_picture_is_shown():
    video, tube, surface = solid(), Renderer(), pygame.Surface((500, 300), depth=32)
    for look in (*LOOKS, *reversed(LOOKS), LOOKS[-1]):
        tube.paint(surface, video, LIT, Settings(**look))
        assert np.array_equal(pixels_of(surface), painted(video, surface.size, **look))


def test_a_cursor_that_moves_along_a_row_is_repainted():
    video, tube, surface = Video(), Renderer(), pygame.Surface((880, 660), depth=32)
    video.cursor_visible = True
    for video.column in (1, 2, 1, 2, 3, 80):
        tube.paint(surface, video, LIT, Settings())
        # A cell is 10 pixels wide from 40, and the cursor is on lines 6 and 7, of 3 pixels each.
        assert box(pixels_of(surface) != 0) == (30 + 10 * video.column, 48, 10, 6)


def test_only_what_has_changed_is_painted():
    video, tube, surface = Video(), Renderer(), pygame.Surface((880, 660), depth=32)
    assert tube.paint(surface, video, LIT, Settings()) == [surface.get_rect()]
    assert tube.paint(surface, video, LIT, Settings()) == []
    video.store(2, 3, b"\xdb", 7)
    assert tube.paint(surface, video, LIT, Settings()) == [pygame.Rect(60, 54, 10, 24)]


@pytest.mark.parametrize("look", LOOKS, ids=str)
def test_a_16_bit_screen_gets_the_same_colours(look):
    surface, video = pygame.Surface((880, 660), depth=16), Video()
    video.border = 12
    Renderer().paint(surface, video, LIT, Settings(**look))
    expected = painted(video, surface.size, **look)[330, 5:120].copy().view(np.uint8).reshape(-1, 4)
    seen = pygame.surfarray.array3d(surface)[5:120, 330].astype(int)
    # Five bits are steps of 8, and the glass adds up to three layers.
    assert np.abs(seen - expected[:, 2::-1]).max() < (24 if look else 8)


@pytest.mark.parametrize(("adapter", "mode"), MODES)
def test_scan_lines_are_one_to_a_line_with_no_moire_at_1080p(adapter, mode):
    green = painted(solid(adapter, mode), FULL_HD, crt=True)[49:1031, 960:963] >> 8 & 255
    light = ((green / 255) ** 2.2).mean(axis=1)  # This is as the eye gets it, over one triad.
    waves = np.abs(np.fft.rfft(light)) / light.sum()
    lines = 350 if adapter == "mda" else 200
    assert waves[1:].argmax() + 1 == lines
    assert waves[lines] > (0.06 if mode == "640x200" else 0.15)  # White lines are wider.
    # Moire is any broader wave.
    assert waves[1 : lines // 2].max() < 0.005


def test_the_glow_is_faint_and_close():
    video = Video()
    video.store(13, 41, b"\xdb", 15)
    green = painted(video, FULL_HD, crt=True)[540] >> 8 & 255
    assert green[968] > 140  # the cell spans pixels 960 to 976
    assert 0 < green[981] < 40
    assert green[1000] == 0
