"""The tube's light: its moire, shadow mask and bloom, and what the knobs do to it."""

from itertools import product, starmap

import numpy as np
import pytest

from retrotoys.host.window.picture.renderer import Renderer
from retrotoys.host.window.picture.shape import shape_of
from retrotoys.host.window.sdl import pygame
from retrotoys.pc.raster import LIT, picture
from retrotoys.pc.settings import Settings
from retrotoys.pc.video import Video
from tests.host.window.test_renderer import painted

TEXT = b"The quick brown fox JUMPS OVER THE LAZY DOG, 1987. " * 2


def light_of(pixels):
    """The green of each pixel, as the eye gets it."""
    return ((pixels >> 8 & 255) / 255) ** 2.2


def moire(light, shortest=8):
    """The depth of the strongest wave up to 64 pixels long, in any direction."""
    taper = np.outer(*map(np.hanning, light.shape))
    waves = np.abs(np.fft.rfft2((light / np.average(light, weights=taper) - 1) * taper))
    rate = np.hypot(np.fft.fftfreq(len(light))[:, None], np.fft.rfftfreq(light.shape[1]))
    return 2 * waves[(rate > 1 / 64) & (rate < 1 / shortest)].max() / taper.sum()


def filled(adapter, attribute, codes=b"\xdb" * 80):
    video = Video(adapter)
    for row in range(1, 26):
        video.store(row, 1, codes, attribute)
    return video


class Monitor:
    """It is 16:9, and keeps its tables from one picture to the next."""

    def __init__(self, adapter, lines, **look):
        self.adapter, self.lines = adapter, lines
        self._surface, self._renderer = (
            pygame.Surface((lines * 16 // 9, lines), depth=32),
            Renderer(),
        )
        self._settings, self._now = Settings(**{"phosphor": "white", **look}), 0
        self.picture = shape_of(self._surface.size, self._settings).picture

    def shows(self, *filling, **knobs):
        """The pixels, once any afterglow has gone."""
        video, settings = filled(self.adapter, *filling), self._settings._replace(**knobs)
        for _ in range(2):
            self._now += 1_000_000
            self._renderer.paint(self._surface, video, LIT, settings, self._now)
        return pygame.surfarray.pixels2d(self._surface).T.copy()

    def middle(self, *filling, **knobs):
        """The pixels of about five rows and sixteen columns."""
        area = self.picture.scale_by(0.2)
        return self.shows(*filling, **knobs)[area.top : area.bottom, area.left : area.right]


def _case(adapter, lines, look):
    marks = [] if look == "tube" else [pytest.mark.slow]
    return pytest.param((adapter, lines, look), marks=marks, id=f"{adapter}-{lines}-{look}")


@pytest.fixture(
    scope="module",
    params=list(
        starmap(_case, product(["cga", "mda"], [720, 1080, 2160], ["crt", "glass", "tube"]))
    ),
)
def monitor(request):
    adapter, lines, look = request.param
    return Monitor(adapter, lines, **{look: True})


@pytest.mark.parametrize("attribute", [0x07, 0x0F])
def test_a_plain_screen_has_no_moire(monitor, attribute):
    pixels, lines = monitor.shows(attribute), monitor.lines
    two_lines = 2 * monitor.picture.height / {"cga": 200, "mda": 350}[monitor.adapter]
    # Moire changes with the curve, so it is sought in nine patches, out to the corners.
    for down, across in product((0.25, 0.5, 0.75), (-0.38, 0, 0.38)):
        y, x = round(lines * down), round(lines * (8 / 9 + across))
        patch = light_of(pixels[y - 64 : y + 64, x - 64 : x + 64])
        assert patch.mean() > 0.25
        assert moire(patch, max(8, two_lines)) < 0.01


def test_that_measure_finds_the_moire_of_hard_scan_lines():
    assert moire(np.tile((np.arange(128) / 2.81 % 1 > 0.3)[:, None], 128)) > 0.1


@pytest.mark.parametrize(("attribute", "level"), [(0x07, {"cga": 0xAA, "mda": 0xB4}), (0x0F, {})])
def test_white_text_is_at_least_three_quarters_as_bright(monitor, attribute, level):
    """Plain text gives the light of its colour on the share of the dots that the font lights."""
    dots = picture(filled(monitor.adapter, attribute, TEXT))
    rows, columns = (slice(2 * side // 5, 3 * side // 5) for side in dots.shape)
    plain = (dots[rows, columns] != 0).mean() * (level.get(monitor.adapter, 255) / 255) ** 2.2
    added = light_of(monitor.middle(attribute, TEXT)) - light_of(monitor.middle(0))
    assert added.mean() >= 0.75 * plain


def luminance(pixels):
    """It is relative luminance as WCAG defines it."""
    parts = np.array([pixels >> shift & 255 for shift in (16, 8, 0)]) / 255
    linear = np.where(parts <= 0.04045, parts / 12.92, ((parts + 0.055) / 1.055) ** 2.4)
    return np.tensordot((0.2126, 0.7152, 0.0722), linear, 1)


@pytest.mark.parametrize("look", ["crt", "tube"])
@pytest.mark.parametrize(
    ("adapter", "phosphor"), [("cga", "green"), *product(["mda"], ["green", "amber", "white"])]
)
def test_grey_text_keeps_a_contrast_of_3_at_both_ends_of_both_knobs(adapter, phosphor, look):
    """The letters' own pixels are compared with all the others, glow and all."""
    monitor = Monitor(adapter, 1080, phosphor=phosphor, **{look: True})
    share = (picture(filled(adapter, 7, TEXT)) != 0).mean()
    for brightness, contrast in product((0, 10), repeat=2):
        light = luminance(monitor.middle(7, TEXT, brightness=brightness, contrast=contrast))
        is_ink = light > np.quantile(light, 1 - share)
        assert (light[is_ink].mean() + 0.05) / (light[~is_ink].mean() + 0.05) >= 3


@pytest.mark.parametrize("adapter", ["cga", "mda"])
def test_brightness_lifts_the_black_and_contrast_lowers_only_the_normal_colours(adapter):
    monitor = Monitor(adapter, 720, tube=True)

    def light(attribute, knob):
        return [light_of(monitor.middle(attribute, **{knob: n})).mean() for n in (0, 5, 10)]

    dim, usual, lifted = light(0x00, "brightness")
    assert dim == usual < lifted / 2
    assert min(np.diff(light(0x07, "brightness"))) > 0 > max(np.diff(light(0x07, "contrast")))
    assert len(set(light(0x0F, "contrast"))) == 1


def test_the_plain_picture_has_no_knobs():
    video, size = filled("cga", 0x17, TEXT), (400, 300)
    assert np.array_equal(painted(video, size, brightness=10, contrast=0), painted(video, size))


def test_a_shadow_mask_shows_in_colour_where_there_are_pixels_enough(monitor):
    """Under a mask, a grey pixel leans to one of the three phosphors, and the whole stays grey."""
    pixels = monitor.middle(0x07)
    red, green, blue = (light_of(part) for part in (pixels >> 8, pixels, pixels << 8))
    depth = (red - blue).std() / green.mean()
    if monitor.adapter == "mda" or monitor.lines == 720:
        assert depth < 0.1
    else:
        assert depth > {1080: 0.3, 2160: 0.5}[monitor.lines]
        assert [red.mean(), blue.mean()] == pytest.approx([green.mean()] * 2, rel=0.03)


def test_bright_dots_bloom_wider_and_taller_than_dim_ones():
    surface, renderer, sizes = pygame.Surface((2880, 2160), depth=32), Renderer(), []
    for colour in (8, 7, 15):
        video = Video("cga", "320x200")
        video.palette, video.dots[100, 160] = (colour, 0, 0), 1
        renderer.paint(surface, video, LIT, Settings(crt=True))
        green = pygame.surfarray.array_green(surface.subsurface(1400, 1040, 90, 90)) / 255
        sizes.append([(sums := green.sum(axis=axis)).sum() / sums.max() for axis in (0, 1)])
    assert np.diff(sizes, axis=0).min() > 0
