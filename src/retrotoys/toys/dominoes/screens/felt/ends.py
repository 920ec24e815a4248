"""What stands at the open ends: counters, and the tags that choose among them."""

from itertools import product

from retrotoys.pc import PC
from retrotoys.toys.dominoes.screens.felt import paint
from retrotoys.toys.dominoes.screens.felt.paint import CYAN, FELT, WHITE
from retrotoys.toys.dominoes.screens.geometry import Box
from retrotoys.toys.dominoes.screens.scene import Tag

_FIRST_ROW, _LAST_ROW = 4, 16
AREA = paint.cells(_FIRST_ROW, 1, 40, _LAST_ROW + 1 - _FIRST_ROW)
_SPOT_SIZE = 3, 2  # This many cells are enough for a finger.


def draw_counters(pc: PC, marker: Box, bone: Box, number: int, count: int) -> Box:
    """Draws a solid counter for each half that counts, or else a hollow one. Returns their box."""
    size = 11 if marker.width >= 9 else 9
    across, down = (0, size) if bone.height > bone.width else (size, 0)
    spread = max(count - 1, 0)  # A doublet has two counters, one beside each half.
    box = _centred(marker, size + across * spread, size + down * spread)
    # A gap keeps a counter from looking like a part of its bone.
    away_x = (marker.left >= bone.right) - (marker.right <= bone.left)
    away_y = (marker.top >= bone.bottom) - (marker.bottom <= bone.top)
    box = _on_the_table(box.moved((away_x, away_y)))
    figure = paint.figure(number, size - 2) if count else paint.small(str(number))
    for place in range(spread + 1):
        counter = Box(0, 0, size, size).moved((box.left + across * place, box.top + down * place))
        paint.coin(pc, counter, solid=count > 0)
        paint.write_within(pc, counter, figure, FELT if count else CYAN)
    return box


def draw_tag(pc: PC, marker: Box, tag: Tag, taken: list[Box]) -> Box:
    """Draws a tag over its marker, covering as little else as it can. It is solid if it scores."""
    letter, small = (tag.name, "") if len(tag.name) == 1 else ("", tag.name)
    small = small or ("" if tag.points is None else f"+{tag.points}")
    width = 3 + 8 * len(letter) + (paint.small_width(small) + 1 if small else 0)
    middle = _centred(marker, width, 11)
    spare = max(width - marker.width, 0) // 2
    places = (middle.moved((x, y)) for y in (0, -2, 2) for x in (0, -spare, spare + 1))
    box = min(map(_on_the_table, places), key=lambda box: sum(_shared(box, t) for t in taken))
    if tag.hinted:
        paint.hint_frame(pc, _on_the_table(box.grown(2)))
    ground, ink = (CYAN, FELT) if tag.points else (FELT, WHITE)
    paint.framed(pc, box, CYAN, ground)
    if letter:
        pc.stamp(box.left + 2, box.top + 2, letter, ink)
    if small:
        paint.write(pc, box.left + 2 + 8 * len(letter), box.top + 3, paint.small(small), ink)
    return box


def mark_tags(pc: PC, keys: list[str], plates: list[Box]) -> None:
    """Gives each tag a spot that covers no other tag. A tag without room has only its button."""
    marked: list[Box] = []
    for key, plate in zip(keys, plates, strict=True):
        others = [*marked, *(other for other in plates if other is not plate)]
        rows = range(max(plate.top // 8, _FIRST_ROW), min(plate.top // 8 + 3, _LAST_ROW))
        columns = range(max(plate.left // 8 - 1, 1), min(plate.right // 8 + 2, 42 - _SPOT_SIZE[0]))
        boxes = {paint.cells(*place, *_SPOT_SIZE): place for place in product(rows, columns)}
        free = [box for box in boxes if box.overlaps(plate) and not any(map(box.overlaps, others))]
        if free:
            marked.append(max(free, key=lambda box: _shared(box, plate)))
            pc.spot(key, *boxes[marked[-1]], *_SPOT_SIZE)


def _centred(box: Box, width: int, height: int) -> Box:
    left, top = box.left + (box.width - width) // 2, box.top + (box.height - height) // 2
    return Box(left, top, left + width, top + height)


def _on_the_table(box: Box) -> Box:
    across = max(AREA.left - box.left, 0) or min(AREA.right - box.right, 0)
    return box.moved((across, max(AREA.top - box.top, 0) or min(AREA.bottom - box.bottom, 0)))


def _shared(one: Box, other: Box) -> int:
    width = min(one.right, other.right) - max(one.left, other.left)
    return max(width, 0) * max(min(one.bottom, other.bottom) - max(one.top, other.top), 0)
