"""Where the picture lies on a surface, and how the tube's glass bends it."""

from functools import lru_cache
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from retrotoys.host.live.mouse import Cell
from retrotoys.host.window.sdl import pygame
from retrotoys.pc.settings import Settings
from retrotoys.pc.video import ROWS

Field = NDArray[np.float32]  # A field has a number for each pixel.
N = TypeVar("N", float, Field)

# The border is 32 dots beside 640, and 10 lines beside 200, so it is 1/22 of each side.
_BORDER_SHARE = 22
# The glass draws its corners in by these shares of the way to the middle.
_CURVE_ACROSS, _CURVE_DOWN = 0.028, 0.04
# These lengths are in heights of the case. The panel is the strip that holds the knobs.
_GLASS_HEIGHT, _NARROWEST_SIDE, PANEL_SIDE = 0.86, 0.093, 0.25
RIM, FUNNEL, _KNOB = 0.017, 0.04, 0.078
_PIXELS_A_BAND = 40_000
KNOBS = ("contrast", "brightness")  # Each turns the setting of its name.


def frame_in(size: tuple[int, int]) -> pygame.Rect:
    """The largest 4:3 rectangle in the middle of a surface of that size."""
    width = max(min(size[0], (size[1] * 4 + 1) // 3), 1)
    height = max(min(size[1], (size[0] * 3 + 2) // 4), 1)
    return pygame.Rect((size[0] - width) // 2, (size[1] - height) // 2, width, height)


class Shape(NamedTuple):
    """The parts of the window, as they would lie if the glass were flat."""

    size: tuple[int, int]
    is_curved: bool
    has_case: bool
    whole: pygame.Rect  # The case fills this. Without a case it is the frame.
    recess: pygame.Rect  # The glass and the funnel round it fill this.
    frame: pygame.Rect  # The picture and its border fill this.
    picture: pygame.Rect

    def flat(self, x: N, y: N) -> tuple[N, N]:
        """The place on the flat picture that is seen at that place on the surface."""
        if not self.is_curved:
            return x, y
        across, down = self.from_middle(x, y)
        across = across * (1 + _CURVE_ACROSS * down * down)
        return self._from_corner(across, down * (1 + _CURVE_DOWN * across * across))

    def bent(self, x: float, y: float) -> tuple[float, float]:
        """The reverse of `flat`."""
        if not self.is_curved:
            return x, y
        across, down = self.from_middle(x, y)
        down /= 1 + _CURVE_DOWN * across * across
        return self._from_corner(across / (1 + _CURVE_ACROSS * down * down), down)

    def around(self, area: pygame.Rect, *, flat: bool = False) -> pygame.Rect:
        """The rectangle that holds an area once it is bent, or once it is flattened."""
        # An edge reaches furthest at one of its ends, or where it passes the middle.
        middle_x = min(max(self.frame.centerx, area.left), area.right)
        middle_y = min(max(self.frame.centery, area.top), area.bottom)
        xs, ys = {area.left, middle_x, area.right}, {area.top, middle_y, area.bottom}
        places = [self.flat(x, y) if flat else self.bent(x, y) for x in xs for y in ys]
        across, down = zip(*places, strict=True)
        left, top = min(across) // 1, min(down) // 1
        return pygame.Rect(left, top, -(-max(across) // 1) - left, -(-max(down) // 1) - top)

    def cell_at(self, x: float, y: float, columns: int) -> Cell | None:
        x, y = self.flat(x, y)
        x, y = x - self.picture.left, y - self.picture.top
        if not (0 <= x < self.picture.width and 0 <= y < self.picture.height):
            return None
        return int(y * ROWS / self.picture.height) + 1, int(x * columns / self.picture.width) + 1

    def controls(self) -> dict[str, pygame.Rect]:
        """The power switch and the knobs, which are smaller where the case is narrow."""
        unit = self.whole.height
        left, right = self.recess.right, self.whole.right - RIM * unit
        side = 2 * max(round(min(_KNOB * unit, 0.66 * (right - left)) / 2), 1)
        top = pygame.Rect(0, 0, side, side)
        top.center = round((left + right) / 2), round(self.whole.top + 0.87 * unit - 4.2 * side)
        names = ("power", *KNOBS) if self.has_case else ()
        return {name: top.move(0, 2.1 * side * number) for number, name in enumerate(names)}

    def from_middle(self, x: N, y: N) -> tuple[N, N]:
        """A place as two numbers that run from -1 to 1 over the frame."""
        left, top, width, height = self.frame
        return (x - left) * (2 / width) - 1, (y - top) * (2 / height) - 1

    def _from_corner(self, across: N, down: N) -> tuple[N, N]:
        left, top, width, height = self.frame
        return (across + 1) * (width / 2) + left, (down + 1) * (height / 2) + top


@lru_cache(maxsize=1)
def shape_of(size: tuple[int, int], settings: Settings) -> Shape:
    whole = recess = frame = frame_in(size)
    if settings.tube:
        unit = frame.height
        whole = pygame.Rect(0, frame.top, size[0], unit)
        frame = frame.inflate([-2 * round(side * (1 - _GLASS_HEIGHT) / 2) for side in frame.size])
        # Where there is room for the knobs only if the glass moves to the left, it does so.
        room, panel = whole.width - frame.width, int(PANEL_SIDE * unit) + 1
        if room >= panel + _NARROWEST_SIDE * unit:
            frame.right = min(frame.right, whole.right - panel)
        recess = frame.inflate([2 * round(FUNNEL * unit)] * 2).clip(whole)
    picture = frame.inflate([-2 * round(side / _BORDER_SHARE) for side in frame.size])
    return Shape(
        size, settings.tube or settings.glass, settings.tube, whole, recess, frame, picture
    )


def pixel_middles(area: pygame.Rect) -> tuple[Field, Field]:
    """A row of x and a column of y, for the middle of each pixel."""
    x = np.arange(area.left + 0.5, area.right, dtype=np.float32)
    y = np.arange(area.top + 0.5, area.bottom, dtype=np.float32)
    return x[None, :], y[:, None]


def bands(area: pygame.Rect) -> list[pygame.Rect]:
    """The area in strips, each of which is small enough to stay in the processor's cache."""
    height = _PIXELS_A_BAND // max(area.width, 1) + 1
    tops = range(area.top, area.bottom, height)
    return [pygame.Rect(area.left, top, area.width, height).clip(area) for top in tops]
