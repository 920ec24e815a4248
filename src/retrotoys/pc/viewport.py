"""Where a toy's coordinates fall on the screen, as BASIC's VIEW and WINDOW set it."""

from typing import NamedTuple

from retrotoys.pc.checks import finite

FARTHEST = 32_767  # BASIC's integers go no higher.

Point = tuple[int, int]


class Viewport(NamedTuple):
    """The dots that may be drawn on, edges included, and the coordinates that name them."""

    left: int
    top: int
    right: int
    bottom: int
    origin: Point = (0, 0)  # Without a window, this dot is (0, 0).
    # A window gives the left, top, right and bottom edges coordinates of the toy's own.
    window: tuple[float, float, float, float] | None = None

    @property
    def middle(self) -> Point:
        return (self.left + self.right) // 2 + 1, (self.top + self.bottom) // 2 + 1

    @property
    def area(self) -> tuple[slice, slice]:
        """Its rows and columns, as an index into the screen's dots."""
        return slice(self.top, self.bottom + 1), slice(self.left, self.right + 1)

    @property
    def scale(self) -> tuple[float, float]:
        """The dots to one of the toy's units, across and down."""
        if self.window is None:
            return 1, 1
        x1, y1, x2, y2 = self.window
        return (self.right - self.left) / (x2 - x1), (self.bottom - self.top) / (y2 - y1)

    def holds(self, x: int, y: int) -> bool:
        return self.left <= x <= self.right and self.top <= y <= self.bottom

    def dot(self, x: float, y: float) -> Point:
        """The dot at a toy's coordinates, which may be off the screen."""
        x, y = finite(x, "a coordinate"), finite(y, "a coordinate")
        if self.window is None:
            return self.origin[0] + in_dots(x), self.origin[1] + in_dots(y)
        across, down = self.scale
        x, y = x * across - self.window[0] * across, y * down - self.window[1] * down
        what = "a coordinate, once the window has turned it into dots,"
        return self.left + in_dots(x, what), self.top + in_dots(y, what)

    def coordinates(self, x: int, y: int) -> tuple[float, float]:
        """The toy's coordinates for a dot."""
        if self.window is None:
            return x - self.origin[0], y - self.origin[1]
        across, down = self.scale
        return self.window[0] + (x - self.left) / across, self.window[1] + (y - self.top) / down


class Pen(NamedTuple):
    """What one drawing verb leaves for the next, and DRAW starts from."""

    at: Point
    colour: int
    scale: int = 4  # A step of DRAW is this many quarters of a dot.
    angle: int = 0  # DRAW turns its steps by this many degrees, anticlockwise.
    # Under a window DRAW's moves leave `at` alone. It goes on from here until another verb draws.
    figure_end: Point | None = None


def in_dots(value: float, what: str = "a coordinate") -> int:
    """Rounds to a whole dot. A half goes to the even one, as it does in PC-BASIC."""
    if not -FARTHEST <= value <= FARTHEST:
        raise ValueError(f"{what} must be from {-FARTHEST} to {FARTHEST}, not {value:g}")
    return round(value)
