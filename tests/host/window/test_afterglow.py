"""The mono tube's slow phosphor."""

import numpy as np
import pytest

from retrotoys.host.window.picture.renderer import Renderer
from retrotoys.host.window.sdl import pygame
from retrotoys.pc.raster import LIT
from retrotoys.pc.settings import Settings
from retrotoys.pc.video import Video
from tests.host.window.test_renderer import painted, pixels_of

SIZE = (880, 660)
FRAME = 1_000_000 / 49.8
START = 5_000_000


class Screen:
    """Two blocks, on rows 3 and 20."""

    def __init__(self, adapter="mda", attribute=7, **switches):
        self.video, self.tube = Video(adapter), Renderer()
        self.surface, self.settings = pygame.Surface(SIZE, depth=32), Settings(**switches)
        for row in (3, 20):
            self.video.store(row, 1, b"\xdb" * 9, attribute)
        self.paint(0)

    def paint(self, now):
        return self.tube.paint(self.surface, self.video, LIT, self.settings, now)

    def erase(self, row, now):
        self.video.clear(row, row, 7)
        return self.paint(now)

    def light(self):
        """Of the block on row 3."""
        return pygame.surfarray.array3d(self.surface)[60:100, 84:96].max(axis=2).mean()

    def fades(self):
        while (now := self.tube.next_fade) is not None:
            assert now < START + 1_000_000
            self.paint(now)
            yield now - START

    def is_as_if_fresh(self):
        fresh = painted(self.video, SIZE, **self.settings._asdict())
        return np.array_equal(pixels_of(self.surface), fresh)


@pytest.mark.parametrize("attribute", [0x07, 0x0F])
@pytest.mark.parametrize("phosphor", ["green", "amber", "white"])
def test_it_falls_to_a_tenth_in_150_ms_and_ends_on_a_fresh_picture(phosphor, attribute):
    screen = Screen(attribute=attribute, crt=True, phosphor=phosphor)
    whole = screen.light()
    screen.erase(3, START)
    shares = {0: screen.light() / whole} | {t: screen.light() / whole for t in screen.fades()}
    assert 0.7 < shares[0] < 0.9, "a key's first pixel does not wait for the next frame"
    assert abs(min(time for time, share in shares.items() if share <= 0.1) - 150_000) <= FRAME
    assert np.diff(list(shares)).max() <= 2 * FRAME + 1
    assert np.diff(list(shares.values())).max() < 0
    assert screen.is_as_if_fresh()
    assert screen.paint(START + 2_000_000) == []


def test_what_is_newly_lit_shows_whole_at_once_and_needs_no_more_painting():
    screen = Screen(crt=True)
    screen.video.store(10, 5, b"NEW", 15)
    screen.paint(START)
    assert screen.is_as_if_fresh()
    assert screen.tube.next_fade is None


def test_text_over_a_ghost_ends_as_a_fresh_picture():
    screen = Screen(crt=True)
    for step in range(5):
        screen.video.store(3, 1 + step, b" moving", 7)
        screen.paint(START + 7_000 * step)
    assert not screen.is_as_if_fresh()
    list(screen.fades())
    assert screen.is_as_if_fresh()


def test_a_key_does_not_wait_for_another_row_to_fade():
    screen = Screen(crt=True)
    screen.erase(3, START)
    assert all(area.top > 400 for area in screen.erase(20, START + 30_000))


def test_a_late_painting_catches_up():
    screen = Screen(crt=True)
    whole = screen.light()
    screen.erase(3, START)
    screen.paint(START + 160_000)
    assert screen.light() / whole == pytest.approx(0.1 ** (160 / 150), rel=0.3)


def test_the_curved_tube_has_it_too():
    screen = Screen(tube=True)
    screen.erase(3, START)
    assert not screen.is_as_if_fresh()
    assert max(screen.fades()) > 150_000
    assert screen.is_as_if_fresh()


@pytest.mark.parametrize(("adapter", "crt"), [("cga", True), ("mda", False)])
def test_colour_and_the_plain_picture_have_none(adapter, crt):
    screen = Screen(adapter, crt=crt)
    screen.erase(3, START)
    assert screen.light() == 0
    assert screen.tube.next_fade is None
