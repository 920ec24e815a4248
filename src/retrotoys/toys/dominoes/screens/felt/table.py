"""The laid bones and the open ends, drawn as large as will fit."""

from itertools import product

import numpy as np

from retrotoys.pc import PC
from retrotoys.toys.common.text import centre, letter_dots
from retrotoys.toys.dominoes.rules.options import Game
from retrotoys.toys.dominoes.rules.position import Position
from retrotoys.toys.dominoes.screens.felt import paint
from retrotoys.toys.dominoes.screens.felt.paint import CLEAR, CYAN, FELT, RED, WHITE
from retrotoys.toys.dominoes.screens.geometry import Box
from retrotoys.toys.dominoes.screens.layout import Layout, lay_out
from retrotoys.toys.dominoes.screens.scene import Scene, Tag
from retrotoys.toys.dominoes.screens.wording import plays_of

_FIRST_ROW, _LAST_ROW = 4, 16
AREA = paint.cells(_FIRST_ROW, 1, 40, _LAST_ROW + 1 - _FIRST_ROW)
_HALVES = {7: 12, 6: 10, 5: 9, 4: 7}  # dots in half a bone, by the dots in a layout unit
_UNITS = tuple(_HALVES)
SIZES = tuple((AREA.width // unit, AREA.height // unit) for unit in _UNITS)
_SPOT_SIZE = 3, 2  # cells: enough for a finger


def in_dots(layout: Layout, box: Box) -> Box:
    """Converts a bone's or a marker's box to dots, less the gap to its neighbour."""
    unit, window = _UNITS[layout.zoom], layout.window
    gap = 2 * unit - _HALVES[unit]
    x = AREA.left + (AREA.width - unit * window.width + gap) // 2 + unit * (box.left - window.left)
    y = AREA.top + (AREA.height - unit * window.height + gap) // 2 + unit * (box.top - window.top)
    return Box(x, y, x + unit * box.width - gap, y + unit * box.height - gap)


def draw_table(pc: PC, scene: Scene, position: Position) -> None:
    layout = lay_out(plays_of(position), position.options.spinners, SIZES)
    _draw_rail(pc, (AREA.bottom - 3,) if scene.listed else (AREA.top + 3, AREA.bottom - 3))
    if not layout.bones and scene.cover is None:
        _draw_crest(pc, position.options.game)
    taken = [in_dots(layout, laid.box) for laid in layout.bones]
    for laid, box in zip(layout.bones, taken, strict=True):
        numbers = laid.bone if laid.halves[0] < laid.halves[1] else laid.bone.turned()
        is_latest = laid is layout.bones[-1]
        body = WHITE if not is_latest else RED if scene.flash else CYAN
        half = min(box.width, box.height)
        pc.put(box.left, box.top, paint.bone(*numbers, half, upright=box.width == half, body=body))
    faces = {end: n for end, n in position.table.open_faces() if end in layout.markers}
    markers = {end: in_dots(layout, layout.markers[end]) for end in faces}
    tags = {end: tag for end, tag in scene.marks.tags.items() if end in markers}
    for end, number in faces.items():
        if end not in tags:
            _draw_number(pc, markers[end], number)
    plates: list[Box] = []
    for end, tag in tags.items():
        others = [marker for other, marker in markers.items() if other != end]
        plates.append(_draw_tag(pc, markers[end], tag, [*taken, *others, *plates, *plates]))
    if scene.marks.clickable:
        _mark(pc, [tag.name for tag in tags.values()], plates)


def _draw_rail(pc: PC, heights: tuple[int, ...]) -> None:
    """Lines of stitching, with a diamond at each end."""
    stitches = [[CYAN, CYAN, CLEAR, CLEAR] * (AREA.width // 4 - 4)]
    for y in heights:
        pc.put(9, y, stitches)
        for x in (0, AREA.right - 7):
            pc.stamp(x, min(y - 3, AREA.bottom - 7), "♦", RED)


def _draw_crest(pc: PC, game: Game) -> None:
    """What is printed on the empty felt: the name, and the game in two lines."""
    dots = letter_dots("DOMINOES").repeat(3, 0).repeat(3, 1)
    dots[1::3] = 0
    pc.put(65, 44, np.where(dots, CYAN, CLEAR))
    rules = ["MATCH AN END. RUN OUT OF BONES FIRST."]
    if game is not Game.PLAIN:
        rules.append(f"ENDS THAT ADD UP TO {game.unit}, {2 * game.unit}... SCORE.")
    for row, rule in zip((11, 13), () if pc.settings.purist else rules, strict=False):
        centre(pc, row, rule, CYAN)


def _draw_number(pc: PC, marker: Box, number: int) -> None:
    """The number that an end wants, on a red counter."""
    if marker.width >= 9:
        box = _centred(marker, 9, 9)
        paint.plate(pc, box, RED)
        pc.stamp(box.left + 1, box.top + 1, str(number), WHITE)
    else:
        paint.plate(pc, marker, RED)
        paint.centre_small(pc, marker, marker.top + 1, str(number), WHITE)


def _draw_tag(pc: PC, marker: Box, tag: Tag, taken: list[Box]) -> Box:
    """Draws a tag over its marker, covering as little else as it can."""
    letter, small = (tag.name, "") if len(tag.name) == 1 else ("", tag.name)
    small = small or ("" if tag.points is None else f"+{tag.points}")
    width = 3 + 8 * len(letter) + (paint.small_width(small) + 1 if small else 0)
    middle = _centred(marker, width, 11)
    spare = max(width - marker.width, 0) // 2
    places = (middle.moved((x, y)) for y in (0, -2, 2) for x in (0, -spare, spare + 1))
    box = min(map(_on_the_table, places), key=lambda box: sum(_shared(box, t) for t in taken))
    paint.plate(pc, box, WHITE)
    paint.plate(pc, box.grown(-1), RED if tag.points != 0 else FELT)
    if letter:
        pc.stamp(box.left + 2, box.top + 2, letter, WHITE)
    if small:
        paint.write_small(pc, box.left + 2 + 8 * len(letter), box.top + 3, small, WHITE)
    return box


def _mark(pc: PC, keys: list[str], plates: list[Box]) -> None:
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
