"""The dots of BASIC's CIRCLE. A quarter is worked out, with y upward, and mirrored."""

import math
from bisect import bisect_left, bisect_right

from retrotoys.pc import lines
from retrotoys.pc.fonts import Dots
from retrotoys.pc.viewport import Point, Viewport

# Each quadrant, anticlockwise from the upper right, has these signs of x and y on the screen.
_SIGNS = ((1, -1), (-1, -1), (-1, 1), (1, 1))


def ellipse(
    dots: Dots, view: Viewport, centre: Point, radii: Point, arc: tuple[float, float], colour: int
) -> None:
    """Draws anticlockwise between two angles. A negative angle is also joined to the centre."""
    quarter = _circle_quarter(radii[0]) if radii[0] == radii[1] else _ellipse_quarter(*radii)
    ring = [
        (centre[0] + x_sign * x, centre[1] + y_sign * y)
        for quadrant, (x_sign, y_sign) in enumerate(_SIGNS)
        for x, y in (reversed(quarter) if quadrant % 2 else quarter)
    ]
    places = []
    for angle in arc:
        quadrant, (x, y) = min(int(abs(angle) / (math.pi / 2)), 3), _tip(quarter, radii, angle)
        places.append(_places_in_ring(quarter, quadrant, (x, y)))
        if angle < 0:
            x_sign, y_sign = _SIGNS[quadrant]
            lines.line(dots, view, centre, (centre[0] + x_sign * x, centre[1] + y_sign * y), colour)
    first, stop = places[0].start, places[1].stop
    shown = ring[first:stop] if abs(arc[0]) <= abs(arc[1]) else ring[first:] + ring[:stop]
    memory, (left, top, right, bottom) = dots.data, view[:4]
    for x, y in shown:
        if left <= x <= right and top <= y <= bottom:
            memory[y, x] = colour


def _circle_quarter(radius: int) -> list[Point]:
    """The dots from the right of a circle to its top, by the midpoint method."""
    x, y, error, eighth = radius, 0, 1 - radius, []
    while x >= y:
        eighth.append((x, y))
        y += 1
        if error < 0:
            error += 2 * y + 1
        else:
            x -= 1
            error += 2 * (y - x + 1)
    return eighth + [(y, x) for x, y in reversed(eighth)]


def _ellipse_quarter(wide: int, high: int) -> list[Point]:
    """The dots from the right of an ellipse to its top, each the nearest to the curve."""
    x, y, quarter = wide, 0, []
    wide2, high2 = wide * wide, high * high
    while x >= 0:
        quarter.append((x, y))
        error = 2 * (high2 * (x - 1) ** 2 + wide2 * (y + 1) ** 2 - wide2 * high2)
        x, y = x - (error >= (1 - 2 * x) * high2), y + (error <= (2 * y + 1) * wide2)
    # A thin ellipse reaches its axis before its tip.
    return quarter + [(0, y) for y in range(quarter[-1][1] + 1, high + 1)]


def _tip(quarter: list[Point], radii: Point, angle: float) -> Point:
    """Where an arc ends, mirrored into the quarter. On a circle, that is one of its own dots."""
    x, y = abs(radii[0] * math.cos(angle)), abs(radii[1] * math.sin(angle))
    if radii[0] != radii[1]:
        return round(x), round(y)
    longer, shorter = quarter[min(round(min(x, y)), len(quarter) // 2 - 1)]
    return (longer, shorter) if x >= y else (shorter, longer)


def _places_in_ring(quarter: list[Point], quadrant: int, tip: Point) -> range:
    """Where a tip comes among the ring's dots. The range is empty if it falls between two."""
    low = bisect_left(quarter, _right_to_top(tip), key=_right_to_top)
    high = bisect_right(quarter, _right_to_top(tip), key=_right_to_top)
    if quadrant % 2:
        low, high = len(quarter) - high, len(quarter) - low
    return range(quadrant * len(quarter) + low, quadrant * len(quarter) + high)


def _right_to_top(dot: Point) -> Point:
    return dot[1], -dot[0]
