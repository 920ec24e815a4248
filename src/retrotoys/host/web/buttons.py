"""A real button for each choice that the screen declares."""

from typing import TypedDict

from retrotoys.pc.spots import Area, Role, Spot
from retrotoys.pc.video import ROWS


class Button(TypedDict):
    key: str  # This is the choice's name, as a script's `choose` takes it.
    label: str
    role: Role
    area: list[float]  # It has no width if the choice is not drawn.


def button_for(spot: Spot, columns: int) -> Button:
    return Button(key=spot.name, label=spot.label, role=spot.role, area=shares(spot.area, columns))


def shares(area: Area, columns: int) -> list[float]:
    """The area's left, top, width and height, as shares of the picture's."""
    row, column, width, height = area
    return [(column - 1) / columns, (row - 1) / ROWS, width / columns, height / ROWS]
