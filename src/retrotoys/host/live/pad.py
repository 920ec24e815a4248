"""A gamepad's highlight, which moves from spot to spot, and the keys that its buttons stand for."""

from enum import Enum

from retrotoys.pc.keyboard import FUNCTION_KEYS
from retrotoys.pc.spots import Spot
from retrotoys.pc.video import Video


class Button(Enum):
    UP = "Up"
    DOWN = "Down"
    LEFT = "Left"
    RIGHT = "Right"
    A = "A"
    B = "B"
    X = "X"
    Y = "Y"
    START = "Start"
    BACK = "Back"


DIRECTIONS = (Button.UP, Button.DOWN, Button.LEFT, Button.RIGHT)
KEYS = {Button.B: "Esc", Button.X: "F4", Button.Y: "F3", Button.START: "F5", Button.BACK: "F7"}


class Pad:
    def __init__(self) -> None:
        self._moved_to: Spot | None = None
        self._moved_from_start: Spot | None = None  # If this changes, there is a new question.

    def highlight(self, video: Video) -> Spot | None:
        """The spot that the A button would press."""
        start = starting_spot(video)
        if self._moved_to and start == self._moved_from_start:
            for spot in video.all_spots():
                if spot.is_like(self._moved_to):
                    return spot
        return start

    def press(self, button: Button, video: Video) -> Spot | None:
        """Moves the highlight in a direction or, for A, returns the spot that it is on."""
        spot = self.highlight(video)
        if button in DIRECTIONS:
            self._moved_to = neighbour(video, spot, button)
            self._moved_from_start = starting_spot(video)
            return None
        if not (spot and spot.rapid):
            # After a hint, for example, the highlight must go to the hinted spot.
            self.reset()
        return spot

    def reset(self) -> None:
        self._moved_to = None


def starting_spot(video: Video) -> Spot | None:
    """Where the highlight starts. It avoids what may quit, so that A cannot do so by accident."""
    marked = [spot for spot in reversed(video.spots) if spot.first]
    unguarded = (spot for spot in _in_reading_order(video) if not spot.guarded)
    plain = [spot for spot in unguarded if spot.key not in FUNCTION_KEYS]
    return next(filter(None, (*marked, video.anywhere, *plain)), None)


def neighbour(video: Video, spot: Spot | None, direction: Button) -> Spot | None:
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
        if direction in (Button.UP, Button.DOWN):
            return video.anywhere or spot
    step = 1 if direction in (Button.RIGHT, Button.DOWN) else -1
    return ring[(ring.index(spot) + step) % len(ring)]


def _in_reading_order(video: Video) -> list[Spot]:
    return sorted(video.spots, key=lambda spot: (spot.row, spot.column))


def _distance(start: Spot, end: Spot, direction: Button, columns: int) -> tuple[int, int] | None:
    """How far `end` lies in that direction, if it does. Left and Right keep to their line."""
    down, across = _gap(start.rows, end.rows), _gap(start.columns, end.columns)
    off_centre = abs(2 * (start.column - end.column) + start.width - end.width)
    if direction in (Button.LEFT, Button.RIGHT):
        ahead = -across if direction is Button.LEFT else across
        return (ahead, abs(start.row - end.row)) if ahead > 0 and down == 0 else None
    ahead = -down if direction is Button.UP else down
    cell_shape = columns // 40  # An 80-column cell is twice as high as it is wide.
    return (4 * cell_shape * ahead + abs(across), off_centre) if ahead > 0 else None


def _gap(start: range, end: range) -> int:
    """The distance between two ranges: negative if `end` comes first, and 0 if they overlap."""
    return max(end.start - start[-1], 0) or min(end[-1] - start.start, 0)
