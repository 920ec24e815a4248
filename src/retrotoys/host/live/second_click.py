"""Keeps a repeated click from pressing a button, such as Quit, that has just come up under it."""

from retrotoys.pc.machine import SECOND
from retrotoys.pc.spots import Spot, gaps
from retrotoys.pc.video import Video

_LASTS = 10 * SECOND
_WIDEST = 80  # A click may change the screen's width, so places are kept at this one.
_ALWAYS_GUARDED = "F7"


class LastClick:
    """Remembers the latest click's place. For a while, a guarded spot ignores a click there."""

    def __init__(self) -> None:
        self._place: Spot | None = None
        self._ends = 0

    def press(self, video: Video, row: int, column: int, now: int) -> Spot | None:
        """Returns the spot that a click on that cell takes, if any."""
        spot = video.spot_at(row, column)
        parts = self.live(spot, video, now) if spot else []
        if spot is None or not any(part.touches(row, column) for part in parts):
            self.forget()  # A player who clicks yet again means it.
            return None
        place = spot
        if spot == video.anywhere:  # Only a fingertip's area round the cell is remembered.
            place = Spot(spot.key, row - 1, column - 2, 5, 3)
        scale = _WIDEST // video.columns
        self._place = place._replace(
            column=scale * (place.column - 1) + 1, width=scale * place.width
        )
        self._ends = now + _LASTS
        return spot

    def live(self, spot: Spot, video: Video, now: int) -> list[Spot]:
        """Returns the parts of a spot on which a click would count."""
        place, is_guarded = self._place, spot.guarded or spot.key == _ALWAYS_GUARDED
        if place is None or now >= self._ends or not is_guarded:
            return [spot]
        if (place.key, place.guarded) == (spot.key, spot.guarded):  # It is the same button.
            return [spot]
        scale = _WIDEST // video.columns
        left, right = (place.column - 1) // scale + 1, (place.columns[-1] - 1) // scale + 1
        return gaps([place._replace(column=left, width=right + 1 - left)], spot)

    def forget(self) -> None:
        self._place = None
