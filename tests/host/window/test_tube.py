"""The curved tube in its case: its light, its shape, its clicks and its power switch."""

import time

import numpy as np
import pytest

from retrotoys.host.window.picture import power
from retrotoys.host.window.picture.highlight import Highlight
from retrotoys.host.window.picture.renderer import Renderer
from retrotoys.host.window.picture.shape import shape_of
from retrotoys.host.window.sdl import pygame
from retrotoys.pc.raster import LIT
from retrotoys.pc.settings import Settings
from retrotoys.pc.spots import Spot
from retrotoys.pc.video import Video
from tests.host.on_screen import FULL_HD, OnScreen
from tests.host.window.test_renderer import painted, pixels_of, solid
from tests.sitting import needs
from tools.drivers.desktop import eventually

TUBE = Settings(tube=True)
CORNERS = {"A": (1, 1), "B": (1, 80), "C": (25, 1), "D": (25, 80)}


def light_of(pixels):
    """The green of each pixel, as the eye gets it."""
    return ((pixels >> 8 & 255) / 255) ** 2.2


def moire(light, shortest=8):
    """The depth of the strongest wave up to 64 pixels long, in any direction."""
    taper = np.outer(*map(np.hanning, light.shape))
    waves = np.abs(np.fft.rfft2((light / np.average(light, weights=taper) - 1) * taper))
    rate = np.hypot(np.fft.fftfreq(len(light))[:, None], np.fft.rfftfreq(light.shape[1]))
    return 2 * waves[(rate > 1 / 64) & (rate < 1 / shortest)].max() / taper.sum()


@pytest.mark.parametrize("adapter", ["cga", "mda"])
@pytest.mark.parametrize("lines", [720, 1080, 2160])
def test_a_plain_grey_screen_has_no_moire(adapter, lines):
    pixels = painted(solid(adapter), (lines * 16 // 9, lines), tube=True, phosphor="white")
    two_lines = 2 * 0.8 * lines / {"cga": 200, "mda": 350}[adapter]
    # Moire changes with the curve, so it is sought in nine patches, out to the corners.
    for down in (0.25, 0.5, 0.75):
        for across in (-0.38, 0, 0.38):
            y, x = round(lines * down), round(lines * (8 / 9 + across))
            patch = light_of(pixels[y - 64 : y + 64, x - 64 : x + 64])
            assert patch.mean() > 0.25
            assert moire(patch, max(8, two_lines)) < 0.01


def test_that_measure_finds_the_moire_of_hard_scan_lines():
    assert moire(np.tile((np.arange(128) / 2.81 % 1 > 0.3)[:, None], 128)) > 0.1


@pytest.mark.parametrize("adapter", ["cga", "mda"])
@pytest.mark.parametrize("look", ["tube", "crt"])
@pytest.mark.parametrize("attribute", [0x07, 0x0F])
def test_white_text_is_at_least_three_quarters_as_bright(adapter, look, attribute):
    text, grey = Video(adapter), solid(adapter)
    for row in range(1, 26):
        text.store(row, 1, b"The quick brown fox JUMPS OVER THE LAZY DOG, 1987. " * 2, attribute)

    def brightness(**switches):
        """The light that the text adds to a dark screen, for each pixel of the picture."""
        surface, renderer, seen = pygame.Surface((1280, 960), depth=32), Renderer(), []
        for video in (Video(adapter), text, grey):
            renderer.paint(surface, video, LIT, Settings(phosphor="white", **switches))
            seen.append(light_of(pixels_of(surface)))
        dark, written, filled = seen
        return (written - dark).sum() / (filled - dark > 0.05).sum()

    assert brightness(**{look: True}) >= 0.75 * brightness()


def test_the_glass_is_curved_and_the_border_fills_it_to_its_edge():
    video = solid()
    video.border = 1
    pixels = painted(video, FULL_HD, tube=True)
    blue = (pixels & 255).astype(int) - (pixels >> 16) > 60
    top_middle, top_side = (blue[:, x].argmax() for x in (960, 460))
    assert 8 < top_side - top_middle < 30
    assert blue[540].argmax() == pytest.approx(960 - 0.86 * 720, abs=6)
    assert not blue[top_middle + 20, blue[540].argmax() + 20], "its corners are round"


@pytest.mark.parametrize("adapter", ["cga", "mda"])
def test_the_case_fills_a_wide_screen_and_any_window_has_the_power_light(adapter):
    for size in ((1872, 720), (1280, 720), (1152, 720), (1080, 720), (960, 720)):
        pixels = painted(Video(adapter), size, tube=True)
        assert (pixels[360, [4, -5]] >> 16 > 100).all()
        assert ((pixels >> 8 & 255).astype(int) - (pixels >> 16) > 100).any()


@pytest.mark.parametrize("cell", [*CORNERS.values(), (13, 40)])
def test_the_highlight_and_the_clicks_follow_the_curve(cell):
    surface, renderer, video = pygame.Surface((1200, 750), depth=32), Renderer(), Video()
    renderer.paint(surface, video, LIT, TUBE)
    dark = light_of(pixels_of(surface))
    video.store(*cell, b"\xdb", 15)
    renderer.paint(surface, video, LIT, TUBE)
    plain = pixels_of(surface)
    block = np.argwhere(light_of(plain) - dark > 0.5)
    assert {shape_of(surface.size, True).cell_at(x + 0.5, y + 0.5, 80) for y, x in block} == {cell}
    (highlight := Highlight()).lay(surface, video, Spot("A", *cell), TUBE)
    lit = np.argwhere(pixels_of(surface) != plain)
    margins = [*block.min(axis=0) - lit.min(axis=0), *lit.max(axis=0) - block.max(axis=0)]
    assert np.abs(np.array(margins) - (4, 4, 0, 4)).max() <= 2
    highlight.lift(surface)
    assert np.array_equal(pixels_of(surface), plain)


def test_the_picture_warms_up_steadily_and_then_needs_no_more_painting():
    surface, renderer, now, seen = pygame.Surface((400, 300), depth=32), Renderer(), 0, []
    while now is not None:
        last = now
        warmth, now = power.warmth_at(last)
        renderer.paint(surface, solid(), LIT, TUBE, last, warmth)
        seen.append(light_of(pixels_of(surface))[100:200, 100:300].mean())
    assert seen[0] < 0.05 * seen[-1] and min(np.diff(seen)) > 0
    assert 1_000_000 < last < 1_500_000
    assert np.array_equal(pixels_of(surface), painted(solid(), surface.size, tube=True))


def test_the_picture_collapses_to_a_line_and_then_to_a_spot():
    surface, renderer, sizes = pygame.Surface((800, 600), depth=32), Renderer(), []
    renderer.paint(surface, solid(), LIT, TUBE)
    collapse = power.Collapse(surface, renderer.unlit, shape_of(surface.size, True))
    for seconds in (0, 0.1, 0.2):
        collapse.draw(seconds)
        sizes.append(np.ptp(np.argwhere(pixels_of(surface) != pixels_of(renderer.unlit)), axis=0))
    whole, line, spot = sizes
    assert min(whole) > 400 and line[0] < 8 < 400 < line[1] and max(spot) < 8
    assert power.COLLAPSE_SECONDS < 1 / 3


LIT_CORNERS = f"""
async def main(pc):
    for name, cell in {CORNERS}.items():
        pc.write(*cell, "\\u2588", 13)
        pc.spot(name, *cell)
    pc.spot("z")
    while key := await pc.key():
        pc.log("key", name=key)
"""


@needs("Xvfb", "xdotool")
def test_real_clicks_land_on_all_four_corner_cells_at_three_sizes(bare, tmp_path):
    """The cells are found by their light on the screen, and clicked near their outer corners."""
    (tmp_path / "toy.py").write_text(LIT_CORNERS)
    toy = OnScreen(bare, tmp_path, "run", tmp_path / "toy.py", "--tube")

    def magenta():
        pixels = toy.pixels()
        return np.argwhere((pixels & 255).astype(int) - (pixels >> 8 & 255) > 110)

    for size in ((640, 480), (1440, 900), FULL_HD):
        bare.run("xdotool", "mousemove", 300, 200)
        bare.run("xdotool", "windowmove", toy.window, 0, 0, "windowsize", toy.window, *size)
        eventually(
            lambda s=size: len(lit := magenta()) and lit[:, 0].max() > 0.8 * s[1], "the cells"
        )
        time.sleep(0.2)
        lit = magenta()
        for row, column in CORNERS.values():
            y, x = lit[(lit @ (row - 13, (column - 40) / 3)).argmax()]
            clicked = len(toy.events("key"))
            bare.run("xdotool", "mousemove", x, y, "click", 1)
            eventually(lambda clicked=clicked: len(toy.events("key")) > clicked, "the click")
    assert [key["name"] for key in toy.events("key")] == [*CORNERS] * 3
    bare.keys("ctrl+c")
    toy.ends_cleanly()
