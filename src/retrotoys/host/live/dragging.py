"""Follows a drag from one place to another, which takes the choices that the screen ties to it."""

from retrotoys.host.live.controls import Choose
from retrotoys.pc.spots import Area, Drag, Spot

Cell = tuple[int, int]  # The row and the column both count from 1.


class Dragging:
    def __init__(self, spots: list[Spot], start: Cell | None) -> None:
        self._ways = [(one, way) for one in spots for way in one.drags if _holds(way.source, start)]

    def target(self, cell: Cell | None) -> Spot | None:
        """The place to light up, if letting go there would play."""
        way = self._way_to(cell)
        return Spot(way[0].key, *way[1].target) if way else None

    def drop(self, cell: Cell | None, spots: list[Spot]) -> list[Choose]:
        """The choices that letting go there takes. There are none if the screen has moved on."""
        if (way := self._way_to(cell)) is None:
            return []
        spot, drag = way
        is_offered = any(one.key == spot.key and drag in one.drags for one in spots)
        return [Choose(name) for name in (spot.name, drag.then) if name and is_offered]

    def _way_to(self, cell: Cell | None) -> tuple[Spot, Drag] | None:
        return next((way for way in self._ways if _holds(way[1].target, cell)), None)


def _holds(area: Area, cell: Cell | None) -> bool:
    return cell is not None and Spot("", *area).touches(*cell)
