"""Where the arrow keys and a gamepad go, by position on the screen."""

from retrotoys.pc.declared import Declared
from retrotoys.pc.keyboard import FUNCTION_KEYS
from retrotoys.pc.spots import Spot

ARROWS = ("Up", "Down", "Left", "Right")


def focused_spot(video: Declared) -> Spot | None:
    """The spot that the arrow keys have come to."""
    return next((spot for spot in video.spots if spot.key == video.focus), None)


def starting_spot(video: Declared) -> Spot | None:
    """Where a highlight starts. That is never where a press would do harm, or quit."""
    marked = [spot for spot in reversed(video.spots) if spot.first]
    harmless = [spot for spot in _in_reading_order(video) if spot.role != "harmful"]
    main = [spot for spot in harmless if spot.role == "main"]
    plain = [spot for spot in harmless if spot.key not in (*FUNCTION_KEYS, "Tab")]
    return next(filter(None, (focused_spot(video), *marked, *main, video.anywhere, *plain)), None)


def neighbour(video: Declared, spot: Spot | None, direction: str) -> Spot | None:
    """Where the highlight goes from `spot`.

    Past the end of a line it goes on in reading order, so that no spot is out of reach.
    """
    ring = [*filter(None, [video.anywhere]), *_in_reading_order(video)]
    if spot is None:
        return ring[0] if ring else None
    if spot != video.anywhere:
        ways = ((_distance(spot, other, direction, video.columns), other) for other in video.spots)
        if ahead := [(length, other) for length, other in ways if length is not None]:
            return min(ahead)[1]
        if direction in ("Up", "Down"):
            return video.anywhere or spot
    step = 1 if direction in ("Right", "Down") else -1
    return ring[(ring.index(spot) + step) % len(ring)]


def _in_reading_order(video: Declared) -> list[Spot]:
    return sorted(video.spots, key=lambda spot: (spot.row, spot.column))


def _distance(start: Spot, end: Spot, direction: str, columns: int) -> tuple[int, int] | None:
    """How far `end` lies in that direction, if it does. Left and Right keep to their line."""
    down, across = _gap(start.rows, end.rows), _gap(start.columns, end.columns)
    off_centre = abs(2 * (start.column - end.column) + start.width - end.width)
    if direction in ("Left", "Right"):
        ahead = -across if direction == "Left" else across
        return (ahead, abs(start.row - end.row)) if ahead > 0 and down == 0 else None
    ahead = -down if direction == "Up" else down
    cell_shape = columns // 40  # An 80-column cell is twice as high as it is wide.
    return (4 * cell_shape * ahead + abs(across), off_centre) if ahead > 0 else None


def _gap(start: range, end: range) -> int:
    """The distance between two ranges: negative if `end` comes first, and 0 if they overlap."""
    return max(end.start - start[-1], 0) or min(end[-1] - start.start, 0)
