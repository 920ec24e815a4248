"""The curved tube in its case: its shape, its clicks, its warm-up and its collapse."""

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
from tests.host.window.test_light import light_of
from tests.host.window.test_renderer import painted, pixels_of, solid
from tests.sitting import needs
from tools.drivers.desktop import eventually

TUBE, GLASS = Settings(tube=True), Settings(glass=True)
CORNERS = {"A": (1, 1), "B": (1, 80), "C": (25, 1), "D": (25, 80)}


def test_the_glass_is_curved_and_the_border_fills_it_to_its_edge():
    video = solid()
    video.border = 1
    pixels = painted(video, FULL_HD, tube=True)
    blue = (pixels & 255).astype(int) - (pixels >> 16) > 60
    top_middle, top_side = (blue[:, x].argmax() for x in (960, 460))
    assert 8 < top_side - top_middle < 30
    assert blue[540].argmax() == pytest.approx(960 - 0.86 * 720, abs=6)
    assert not blue[top_middle + 20, blue[540].argmax() + 20], "its corners are round"


def test_without_its_case_the_glass_fills_the_height_and_has_only_black_round_it():
    video = solid()
    video.border = 15
    lit = painted(video, FULL_HD, glass=True) != 0
    assert lit[:, 960].all() and np.flatnonzero(lit.any(axis=0))[[0, -1]].tolist() == [240, 1679]
    assert 8 < lit[:, 380].argmax() < 30 and not lit[25, 265]


@pytest.mark.parametrize("adapter", ["cga", "mda"])
def test_the_case_fills_a_wide_screen_and_any_window_has_the_power_light(adapter):
    for size in ((1872, 720), (1280, 720), (1152, 720), (1080, 720), (960, 720)):
        pixels = painted(Video(adapter), size, tube=True)
        assert (pixels[360, [4, -5]] >> 16 > 100).all()
        assert ((pixels >> 8 & 255).astype(int) - (pixels >> 16) > 100).any()


@pytest.mark.parametrize("cell", [*CORNERS.values(), (13, 40)])
@pytest.mark.parametrize("look", [TUBE, GLASS], ids=["tube", "glass"])
def test_the_highlight_and_the_clicks_follow_the_curve(cell, look):
    surface, renderer, video = pygame.Surface((1200, 750), depth=32), Renderer(), Video()
    renderer.paint(surface, video, LIT, look)
    dark = light_of(pixels_of(surface))
    video.store(*cell, b"\xdb", 15)
    renderer.paint(surface, video, LIT, look)
    plain = pixels_of(surface)
    block = np.argwhere(light_of(plain) - dark > 0.45)  # Its bloom is fainter.
    assert {shape_of(surface.size, look).cell_at(x + 0.5, y + 0.5, 80) for y, x in block} == {cell}
    (highlight := Highlight()).lay(surface, video, Spot("A", *cell), look)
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


@pytest.mark.parametrize("look", [TUBE, GLASS], ids=["tube", "glass"])
def test_the_picture_collapses_to_a_line_and_then_to_a_spot(look):
    surface, renderer, sizes = pygame.Surface((800, 600), depth=32), Renderer(), []
    renderer.paint(surface, Video(), LIT, look)
    dark = pixels_of(surface)
    renderer.paint(surface, solid(), LIT, look)
    collapse = power.Collapse(surface, renderer.unlit, shape_of(surface.size, look))
    for seconds in (0, 0.1, 0.2):
        collapse.draw(seconds)
        sizes.append(np.ptp(np.argwhere(pixels_of(surface) != dark), axis=0))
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
@pytest.mark.parametrize("look", ["--tube", pytest.param("--glass", marks=pytest.mark.slow)])
def test_real_clicks_land_on_all_four_corner_cells_at_three_sizes(bare, tmp_path, look):
    """The cells are found by their light on the screen, and clicked near their outer corners."""
    (tmp_path / "toy.py").write_text(LIT_CORNERS)
    toy = OnScreen(bare, tmp_path, "run", tmp_path / "toy.py", look)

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
            bloom = size[1] // 400  # Light spreads a little past the cell.
            y, x = y - bloom * np.sign(row - 13), x - bloom * np.sign(column - 40)
            clicked = len(toy.events("key"))
            bare.run("xdotool", "mousemove", x, y, "click", 1)
            eventually(lambda clicked=clicked: len(toy.events("key")) > clicked, "the click")
    assert [key["name"] for key in toy.events("key")] == [*CORNERS] * 3
    bare.keys("ctrl+c")
    toy.ends_cleanly()
