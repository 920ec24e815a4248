"""What stands at the open ends: counters, and the tags that choose among them."""

from functools import lru_cache
from itertools import islice, product
from math import ceil

from retrotoys.pc import PC
from retrotoys.toys.dominoes.screens.felt import paint
from retrotoys.toys.dominoes.screens.felt.paint import CYAN, FELT, WHITE
from retrotoys.toys.dominoes.screens.geometry import Box
from retrotoys.toys.dominoes.screens.scene import Tag

_ROWS, _COLUMNS = 14, 27
AREA = Box(0, 0, 8 * _COLUMNS, 8 * _ROWS - 2)
_PLACES_TRIED = 40


def draw_counters(pc: PC, marker: Box, bone: Box, number: int, count: int) -> Box:
    """Draws a solid counter for each half that counts, or else a hollow one. Returns their box."""
    size = 11 if marker.width >= 9 else 9
    across, down = (0, size) if bone.height > bone.width else (size, 0)
    spread = max(count - 1, 0)  # A doublet has two counters, one beside each half.
    box = _centred(marker, size + across * spread, size + down * spread)
    # A gap keeps a counter from looking like a part of its bone.
    away_x = (marker.left >= bone.right) - (marker.right <= bone.left)
    away_y = (marker.top >= bone.bottom) - (marker.bottom <= bone.top)
    box = _inside(AREA, box.moved((away_x, away_y)))
    figure = paint.figure(number, size - 2 if count else 0)
    for place in range(spread + 1):
        counter = Box(0, 0, size, size).moved((box.left + across * place, box.top + down * place))
        paint.coin(pc, counter, solid=count > 0)
        paint.write_within(pc, counter, figure, FELT if count else CYAN)
    return box


def draw_tag(pc: PC, marker: Box, tag: Tag, shown: list[Box], taken: list[Box], room: Box) -> Box:
    """Draws a tag near its marker, over as little of `shown` as it can. It is solid if it scores.

    Returns the cells that it has to itself, which are clear of those already `taken`.
    """
    text = str(tag)
    middle, width = _centred(marker, 8 * len(text) + 4, 12), max(len(text) + 1, 3)
    spots = _nearest_first(marker, range(ceil(room.top / 8) + 1, room.bottom // 8 + 1), width)
    free = (spot for spot in spots if not any(map(spot.overlaps, taken)))

    def awkwardness(spot: Box) -> int:
        plate = _inside(spot, middle)
        covered = sum(_shared(plate, other) for other in shown if plate.overlaps(other))
        return 3 * covered + 3 * _apart(plate, marker) + _apart(spot, marker) // 4

    spot = min(islice(free, _PLACES_TRIED), key=awkwardness)
    box = _inside(spot, middle)
    if tag.hinted:
        paint.hint_frame(pc, _inside(AREA, box.grown(2)))
    ground, ink = (WHITE, FELT) if tag.points else (FELT, WHITE)
    paint.framed(pc, box, WHITE, ground)
    pc.stamp(box.left + 3, box.top + 2, text, ink)
    return spot


@lru_cache(maxsize=16)
def _nearest_first(marker: Box, rows: range, width: int) -> list[Box]:
    places = product(rows, range(1, _COLUMNS + 2 - width))
    spots = (paint.cells(row, column, width, 2) for row, column in places)
    return sorted(spots, key=lambda spot: _apart(spot, marker))


def _apart(one: Box, other: Box) -> int:
    """Twice the distance between two centres."""
    across = abs(one.left + one.right - other.left - other.right)
    return across + abs(one.top + one.bottom - other.top - other.bottom)


def _centred(box: Box, width: int, height: int) -> Box:
    left, top = box.left + (box.width - width) // 2, box.top + (box.height - height) // 2
    return Box(left, top, left + width, top + height)


def _inside(room: Box, box: Box) -> Box:
    across = max(room.left - box.left, 0) or min(room.right - box.right, 0)
    return box.moved((across, max(room.top - box.top, 0) or min(room.bottom - box.bottom, 0)))


def _shared(one: Box, other: Box) -> int:
    width = min(one.right, other.right) - max(one.left, other.left)
    return max(width, 0) * max(min(one.bottom, other.bottom) - max(one.top, other.top), 0)
