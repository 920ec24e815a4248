"""A gamepad's highlight, which moves from spot to spot, and the keys that its buttons stand for."""

from enum import Enum

from retrotoys.pc.spots import Spot
from retrotoys.pc.steering import neighbour, starting_spot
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
            self._moved_to = neighbour(video, spot, button.value)
            self._moved_from_start = starting_spot(video)
            return None
        if not (spot and spot.rapid):
            # After a hint, for example, the highlight must go to the hinted spot.
            self.reset()
        return spot

    def reset(self) -> None:
        self._moved_to = None
