"""The dots of BASIC's LINE. Points are dots of the screen, and all is clipped to the viewport."""

from retrotoys.pc.fonts import Dots
from retrotoys.pc.viewport import Point, Viewport

SOLID = 0xFFFF


def line(
    dots: Dots, view: Viewport, start: Point, end: Point, colour: int, style: int = SOLID
) -> None:
    """As in BASIC, the pattern starts at the upper end, or at a level line's second point."""
    if end[1] <= start[1]:
        start, end = end, start
    _stroke(dots, view, start, end, colour, style)


def outline(
    dots: Dots, view: Viewport, first: Point, second: Point, colour: int, style: int
) -> None:
    """Draws a rectangle. One pattern runs on through its four sides, in BASIC's order."""
    height, width = dots.shape
    # The pattern skips what lies more than one dot off the screen.
    x1, x2 = (min(max(x, -1), width) for x in (first[0], second[0]))
    y1, y2 = (min(max(y, -1), height) for y in (first[1], second[1]))
    top, bottom = sorted((y1, y2))
    for start, end in (
        ((x2, y2), (x1, y2)),
        ((x2, y1), (x1, y1)),
        ((x2, top), (x2, bottom)),
        ((x1, top), (x1, bottom)),
    ):
        used = _stroke(dots, view, start, end, colour, style) % 16
        style = (style << used | style >> 16 - used) & SOLID


def block(dots: Dots, view: Viewport, first: Point, second: Point, colour: int) -> None:
    (left, right), (top, bottom) = map(sorted, zip(first, second, strict=True))
    left, right = max(left, view.left), min(right, view.right)
    top, bottom = max(top, view.top), min(bottom, view.bottom)
    if left <= right and top <= bottom:
        dots[top : bottom + 1, left : right + 1] = colour


def _stroke(dots: Dots, view: Viewport, start: Point, end: Point, colour: int, style: int) -> int:
    """Draws a dot for each step along the longer axis, and returns how many steps there are."""
    (u, v), (u_end, v_end) = start, end
    u_low, v_low, u_high, v_high = view[:4]
    # Here u is the longer axis and v the shorter. A steep line is a flat one on a flipped screen.
    if abs(v_end - v) > abs(u_end - u):
        u, v, u_end, v_end, dots = v, u, v_end, u_end, dots.T
        u_low, v_low, u_high, v_high = v_low, u_low, v_high, u_high
    length, rise = abs(u_end - u), abs(v_end - v)
    u_way, v_way = 1 if u_end >= u else -1, 1 if v_end >= v else -1
    first, last = (u_low - u, u_high - u) if u_way > 0 else (u - u_high, u - u_low)
    run = length or 1
    half = (run - 1) // 2  # A dot exactly between two rows stays on the earlier one.
    memory = dots.data
    for step in range(max(first, 0), min(last, length) + 1):
        across = v + v_way * ((step * rise + half) // run)
        if v_low <= across <= v_high and style & (0x8000 >> step % 16):
            memory[across, u + u_way * step] = colour
    return length + 1
