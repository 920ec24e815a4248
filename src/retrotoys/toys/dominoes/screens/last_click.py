"""Where the player last clicked, so that a double click cannot land on what quits or resigns."""

from itertools import product

from retrotoys.pc import PC

# Rows and columns are those of the 80-column screen, since a click may change the view.
Cells = frozenset[tuple[int, int]]


def cells_of(pc: PC, key: str) -> Cells:
    """The cells on which that key, which has just arrived, may have been clicked."""
    areas = (_cells(pc, *spot.area) for spot in pc.spots if spot.key == key and pc.pointing)
    return Cells().union(*areas)


def is_under(pc: PC, clicked: Cells, row: int, column: int, width: int, height: int = 1) -> bool:
    return not clicked.isdisjoint(_cells(pc, row, column, width, height))


def _cells(pc: PC, row: int, column: int, width: int, height: int) -> Cells:
    scale = 80 // pc.columns
    columns = range(scale * (column - 1), scale * (column - 1 + width))
    return frozenset(product(range(row, row + height), columns))
