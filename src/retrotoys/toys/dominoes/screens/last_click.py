"""The place that was last clicked. What quits or drops a match is drawn clear of it."""

from retrotoys.pc import PC
from retrotoys.pc.guest import machine_of
from retrotoys.pc.spots import Spot

# Places are kept in columns of the wider screen, since a click may change the view.
_WIDEST = 80

Places = tuple[Spot, ...]


def places_of(pc: PC, key: str) -> Places:
    """Where that key, which has just arrived, may have been clicked."""
    if not pc.pointing:
        return ()
    return tuple(_widened(pc, spot) for spot in machine_of(pc).video.spots if spot.key == key)


def is_under(pc: PC, clicked: Places, row: int, column: int, width: int, height: int = 1) -> bool:
    """Whether a second click could land on any of those cells."""
    area = _widened(pc, Spot("", row, column, width, height)).area
    return any(place.touches(*area) for place in clicked)


def _widened(pc: PC, spot: Spot) -> Spot:
    scale = _WIDEST // pc.columns
    return spot._replace(column=scale * (spot.column - 1) + 1, width=scale * spot.width)
