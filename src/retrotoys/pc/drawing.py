"""BASIC's verbs for dots, lines and shapes. What falls outside the viewport is lost.

The modules behind `circle`, `paint` and `draw` are loaded on first use, to keep the start quick.
"""

import math

from retrotoys.pc import lines
from retrotoys.pc.checks import finite, rounded_within, string, within
from retrotoys.pc.fonts import Dots
from retrotoys.pc.lines import SOLID
from retrotoys.pc.video import Video
from retrotoys.pc.viewport import Pen, Point, Viewport, in_dots

_PALETTES = ((2, 4, 6), (3, 5, 7), (3, 4, 7))
_FULL_TURN = 6.2832  # Programs wrote 2 pi with few digits, and some rounded it up.


class Drawing:
    _video: Video

    def palette(self, number: int, *, bright: bool = False) -> None:
        """Picks colours 1-3: 0 is green, red, brown; 1 cyan, magenta, grey; 2 cyan, red, grey."""
        if self._video.mode == "640x200":
            raise ValueError("640x200 has no palettes: it is white on black")
        colours = _PALETTES[within(number, "the palette", 0, 2)]
        first, second, third = (colour + 8 * bool(bright) for colour in colours)
        self._video.palette = (first, second, third)

    @property
    def last_point(self) -> tuple[float, float]:
        """The point that a verb last touched, from which BASIC's STEP and LINE -(x, y) start."""
        _, view = self._canvas()
        return view.coordinates(*self._video.pen.at)

    def pset(self, x: float, y: float, color: int | None = None) -> None:
        dots, view = self._canvas()
        (x, y), colour = view.dot(x, y), self._colour(color)
        if view.holds(x, y):
            dots[y, x] = colour
        self._move_pen((x, y), colour)

    def point(self, x: float, y: float) -> int:
        """The colour of a dot, or -1 if it is off the screen or before the view's origin."""
        dots, view = self._canvas()
        x, y = view.dot(x, y)
        (left, top), (height, width) = view.origin, dots.shape
        return int(dots[y, x]) if left <= x < width and top <= y < height else -1

    def line(
        self,
        x1: float,
        y1: float,
        x2: float,
        y2: float,
        color: int | None = None,
        style: int = SOLID,
    ) -> None:
        """Draws a line that includes both ends. The style's 16 bits say which dots are drawn."""
        dots, view = self._canvas()
        start, end, colour = view.dot(x1, y1), view.dot(x2, y2), self._colour(color)
        lines.line(dots, view, start, end, colour, _pattern(style))
        self._move_pen(end, colour)

    def box(
        self,
        x1: float,
        y1: float,
        x2: float,
        y2: float,
        color: int | None = None,
        *,
        fill: bool = False,
        style: int = SOLID,
    ) -> None:
        """Draws a rectangle that includes both corners."""
        dots, view = self._canvas()
        first, second, colour = view.dot(x1, y1), view.dot(x2, y2), self._colour(color)
        if not fill:
            lines.outline(dots, view, first, second, colour, _pattern(style))
        elif _pattern(style) == SOLID:
            lines.block(dots, view, first, second, colour)
        else:
            raise ValueError("a filled box takes no style")
        self._move_pen(second, colour)

    def circle(
        self,
        x: float,
        y: float,
        radius: float,
        color: int | None = None,
        *,
        start: float | None = None,
        end: float | None = None,
        aspect: float | None = None,
    ) -> None:
        """Draws an ellipse, or its arc between two angles. The aspect is its height over its width.

        Angles are in radians, anticlockwise from the right. A negative one is joined to the centre.
        """
        from retrotoys.pc.circles import ellipse

        dots, view = self._canvas()
        centre, colour = view.dot(x, y), self._colour(color)
        # The screen is 4:3, and the mode's own aspect looks round on it.
        round_aspect = dots.shape[0] * 4 / (dots.shape[1] * 3)
        radii = _radii(view, radius, round_aspect if aspect is None else aspect)
        arc = _angle(start, "the start", 0), _angle(end, "the end", math.tau)
        ellipse(dots, view, centre, radii, arc, colour)
        self._move_pen(centre, colour)

    def paint(
        self, x: float, y: float, color: int | None = None, border: int | None = None
    ) -> None:
        """Fills outward from a point, as far as the border's colour, or else its own."""
        from retrotoys.pc.flood import flood

        dots, view = self._canvas()
        start, colour = view.dot(x, y), self._colour(color)
        if flood(dots, view, start, colour, colour if border is None else self._colour(border)):
            self._move_pen(start, colour)
        else:
            self._move_pen(start if view.holds(*start) else self._video.pen.at)

    def draw(self, commands: str) -> None:
        """Draws a figure in the language of BASIC's DRAW, from the last point.

        Under a window only its P moves `last_point`, and the next figure goes on from its end.
        """
        from retrotoys.pc.figures import draw

        video, commands = self._video, string(commands, "the commands")
        video.pen = draw(*self._canvas(), video.pen, commands, video.top_colour)

    def view(
        self,
        x1: float | None = None,
        y1: float | None = None,
        x2: float | None = None,
        y2: float | None = None,
        *,
        screen: bool = False,
        fill: int | None = None,
        border: int | None = None,
    ) -> None:
        """Confines drawing to a rectangle. Dots count from its corner, unless `screen` is given.

        It is filled, and framed from outside, if those colours are given.
        """
        dots, old = self._canvas()
        fill, border = (None if color is None else self._colour(color) for color in (fill, border))
        view = whole = self._video.whole_screen()
        if corners := _corners("view", x1, y1, x2, y2):
            (left, top), (right, bottom) = whole.dot(*corners[:2]), whole.dot(*corners[2:])
            if not (whole.holds(left, top) and whole.holds(right, bottom)):
                raise ValueError("a view's corners must be on the screen")
            if left == right or top == bottom:
                raise ValueError("a view must be at least two dots wide and high")
            view = Viewport(left, top, right, bottom, (0, 0) if screen else (left, top))
        self._video.viewport = view._replace(window=old.window)
        if fill is not None:
            dots[view.area] = fill
        if border is not None:
            frame = (view.left - 1, view.top - 1), (view.right + 1, view.bottom + 1)
            lines.outline(dots, whole, *frame, border, SOLID)
        self._move_pen(view.middle, border)

    def window(
        self,
        x1: float | None = None,
        y1: float | None = None,
        x2: float | None = None,
        y2: float | None = None,
        *,
        screen: bool = False,
    ) -> None:
        """Gives the viewport's corners those coordinates. y goes up, unless `screen` is given."""
        _, view = self._canvas()
        if corners := _corners("window", x1, y1, x2, y2):
            left, low, right, high = corners
            if not (0 < right - left < math.inf and 0 < high - low < math.inf):
                raise ValueError("a window needs a finite width and height of more than 0")
            corners = (left, low, right, high) if screen else (left, high, right, low)
        self._video.viewport = view._replace(window=corners)

    def _canvas(self) -> tuple[Dots, Viewport]:
        if self._video.dots is None:
            raise ValueError('drawing needs pc.screen("320x200") or pc.screen("640x200")')
        return self._video.dots, self._video.viewport

    def _colour(self, color: float | None) -> int:
        top = self._video.top_colour
        return top if color is None else rounded_within(color, "a graphics colour", 0, top)

    def _move_pen(self, point: Point, colour: int | None = None) -> None:
        pen = self._video.pen
        self._video.pen = Pen(point, pen.colour if colour is None else colour, pen.scale, pen.angle)


def _pattern(style: int) -> int:
    # To BASIC, &H8000 and above are negative.
    return within(style, "the style", -0x8000, 0xFFFF) & SOLID


def _angle(radians: float | None, what: str, default: float) -> float:
    angle = default if radians is None else finite(radians, what)
    if abs(angle) > _FULL_TURN:
        raise ValueError(f"{what} must be from -2 pi to 2 pi radians, not {radians}")
    return angle


def _radii(view: Viewport, radius: float, aspect: float) -> Point:
    """The radii across and down, in dots. As in BASIC, `radius` gives the longer one."""
    radius, aspect = finite(radius, "the radius"), finite(aspect, "the aspect")
    if radius < 0:
        raise ValueError(f"the radius cannot be negative, as {radius:g} is")
    if aspect > 1:
        high = in_dots(radius * abs(view.scale[1]), "the radius")
        return round(high / aspect), high
    wide = in_dots(radius * view.scale[0], "the radius")
    return wide, in_dots(wide * abs(aspect), "the radius times the aspect")


def _corners(verb: str, *given: float | None) -> tuple[float, float, float, float] | None:
    """The lower x and y and then the higher, or None if no corner is given."""
    numbers = [finite(value, "a coordinate") for value in given if value is not None]
    if not numbers:
        return None
    if len(numbers) < 4:
        raise TypeError(f"{verb} takes x1, y1, x2 and y2, or none of them")
    x1, y1, x2, y2 = numbers
    return min(x1, x2), min(y1, y2), max(x1, x2), max(y1, y2)
