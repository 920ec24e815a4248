"""The laid bones, drawn as large as will fit, between two rails that give way to them."""

from collections.abc import Sequence

import numpy as np

from retrotoys.pc import PC
from retrotoys.toys.common.text import centre, letter_dots
from retrotoys.toys.dominoes.rules.options import Game
from retrotoys.toys.dominoes.rules.position import Position
from retrotoys.toys.dominoes.screens.arithmetic import shown_sum
from retrotoys.toys.dominoes.screens.felt import paint
from retrotoys.toys.dominoes.screens.felt.ends import AREA, draw_counters, draw_tag, mark_tags
from retrotoys.toys.dominoes.screens.felt.paint import CLEAR, CYAN, FELT, RED, WHITE
from retrotoys.toys.dominoes.screens.geometry import Box
from retrotoys.toys.dominoes.screens.layout import Layout, lay_out
from retrotoys.toys.dominoes.screens.scene import Scene
from retrotoys.toys.dominoes.screens.wording import level_label, plays_of

_RAILS = (AREA.top + 4, AREA.bottom - 6)
# This maps the dots in a layout unit to the dots in half a bone.
_HALVES = {7: 12, 6: 10, 5: 9, 4: 7}
_UNITS = tuple(_HALVES)
SIZES = tuple((AREA.width // unit, AREA.height // unit) for unit in _UNITS)


def in_dots(layout: Layout, box: Box) -> Box:
    """Converts a bone's or a marker's box to dots, less the gap to its neighbour."""
    unit, window = _UNITS[layout.zoom], layout.window
    gap = 2 * unit - _HALVES[unit]
    x = AREA.left + (AREA.width - unit * window.width + gap) // 2 + unit * (box.left - window.left)
    y = AREA.top + (AREA.height - unit * window.height + gap) // 2 + unit * (box.top - window.top)
    return Box(x, y, x + unit * box.width - gap, y + unit * box.height - gap)


def draw_table(pc: PC, scene: Scene, position: Position) -> None:
    layout = lay_out(plays_of(position), position.options.spinners, SIZES)
    if not layout.bones and scene.cover is None:
        _draw_crest(pc, position.options.game)
    if layout.bones and not scene.flash:
        halo = in_dots(layout, layout.bones[-1].box).grown(2)
        paint.framed(pc, halo._replace(bottom=min(halo.bottom, AREA.bottom)), WHITE, RED)
    for laid in layout.bones:
        box = in_dots(layout, laid.box)
        numbers = laid.bone if laid.halves[0] < laid.halves[1] else laid.bone.turned()
        half = min(box.width, box.height)
        pc.put(box.left, box.top, paint.bone(*numbers, half, upright=box.width == half))
    taken = _draw_ends(pc, scene, position, layout)
    rails = _RAILS[1:] if scene.listed else _RAILS
    for y in rails:
        if not any(box.top - 3 < y < box.bottom + 2 for box in taken):
            _draw_rail(pc, y)
    total = shown_sum(pc, position)
    if total and total.scored:
        _draw_caption(pc, total.scored, rails, taken, is_lit=True)
    if level := level_label(pc, scene):
        _draw_caption(pc, level, rails, taken, is_lit=False)


def _draw_ends(pc: PC, scene: Scene, position: Position, layout: Layout) -> list[Box]:
    """Draws the counters and tags, and returns their boxes with those of the bones."""
    table, total = position.table, shown_sum(pc, position)
    bones = {laid.bone.upright(): in_dots(layout, laid.box) for laid in layout.bones}
    faces = dict(table.open_faces())
    markers = {end: in_dots(layout, layout.markers[end]) for end in faces if end in layout.markers}
    tags = {end: tag for end, tag in scene.marks.tags.items() if end in markers}
    counters = []
    for end, number in faces.items():
        count = len(total.counted.get(end, ())) if total else int(end in markers)
        if end not in tags and (count or end in markers):
            marker = markers.get(end) or in_dots(layout, layout.dead_ends[end])
            bone = bones[table.bone_at(end).upright()]
            counters.append(draw_counters(pc, marker, bone, number, count))
    plates: list[Box] = []
    for end, tag in tags.items():
        others = [marker for other, marker in markers.items() if other != end]
        # The plates are listed twice, since covering another tag is worst.
        plates.append(draw_tag(pc, markers[end], tag, [*bones.values(), *others, *plates, *plates]))
    if scene.marks.clickable:
        mark_tags(pc, [tag.name for tag in tags.values()], plates)
    return [*bones.values(), *counters, *plates]


def _draw_rail(pc: PC, y: int) -> None:
    """Draws a red cord with a diamond at each end."""
    cord = np.zeros((7, AREA.width), np.bool_)
    cord[3, 9:-9] = True
    cord[:, :7] = cord[:, -7:] = letter_dots("♦")[:7, :7]
    pc.put(0, y - 3, np.where(cord, RED, CLEAR))


def _draw_caption(pc: PC, text: str, rails: Sequence[int], taken: list[Box], is_lit: bool) -> None:
    """Letters a clear stretch of rail, starting from the right if it is lit. Adds it to `taken`."""
    width = paint.small_width(text) + 6
    lefts = range(12, AREA.right - 11 - width)[:: -4 if is_lit else 4]
    places = (Box(x, y - 3, x + width, y + 4) for y in rails for x in lefts)
    if box := next((box for box in places if not any(map(box.grown(2).overlaps, taken))), None):
        paint.plate(pc, box, WHITE if is_lit else FELT)
        paint.write_within(pc, box, paint.small(text), FELT if is_lit else CYAN)
        taken.append(box)


def _draw_crest(pc: PC, game: Game) -> None:
    """Prints the name on the empty felt, and the game in two lines."""
    dots = letter_dots("DOMINOES").repeat(3, 0).repeat(3, 1)
    dots[2::3] = 0
    pc.put(66, 45, np.where(dots, RED, CLEAR))
    pc.put(65, 44, np.where(dots, WHITE, CLEAR))
    rules = ["MATCH AN END. RUN OUT OF BONES FIRST."]
    if game is not Game.PLAIN:
        rules.append(f"ENDS THAT ADD UP TO {game.unit}, {2 * game.unit}... SCORE.")
    for row, rule in zip((11, 13), () if pc.settings.purist else rules, strict=False):
        centre(pc, row, rule, CYAN)
