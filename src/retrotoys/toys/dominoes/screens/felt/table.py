"""The laid bones, drawn as large as will fit."""

from functools import reduce
from typing import NamedTuple

from retrotoys.pc import PC
from retrotoys.toys.dominoes.rules.options import Game
from retrotoys.toys.dominoes.rules.position import Position
from retrotoys.toys.dominoes.rules.table import End
from retrotoys.toys.dominoes.screens.declaring import Ends, offer_end
from retrotoys.toys.dominoes.screens.felt import paint
from retrotoys.toys.dominoes.screens.felt.ends import AREA, draw_counters, draw_tag
from retrotoys.toys.dominoes.screens.felt.paint import RED, WHITE
from retrotoys.toys.dominoes.screens.geometry import Box
from retrotoys.toys.dominoes.screens.layout import Layout, lay_out
from retrotoys.toys.dominoes.screens.scene import Scene
from retrotoys.toys.dominoes.screens.wording import plays_of

# This maps the dots in a layout unit to the dots in half a bone.
_HALVES = {8: 14, 7: 12, 6: 10, 5: 9, 4: 7}
_UNITS = tuple(_HALVES)
SIZES = tuple((AREA.width // unit, AREA.height // unit) for unit in _UNITS)


class Lens(NamedTuple):
    """Shows a part of a layout in some room on the screen."""

    part: Box
    room: Box
    unit: int

    def in_dots(self, box: Box) -> Box:
        """Converts a bone's or a marker's box to dots, less the gap to its neighbour."""
        part, room, unit = self
        gap = 2 * unit - _HALVES[unit]
        x = room.left + (room.width - unit * part.width + gap) // 2 + unit * (box.left - part.left)
        y = room.top + (room.height - unit * part.height + gap) // 2 + unit * (box.top - part.top)
        return Box(x, y, x + unit * box.width - gap, y + unit * box.height - gap)


def lens_for(layout: Layout, room: Box = AREA) -> Lens:
    """Shows the layout's window or, in less room than the table's own, just what lies in it."""
    units = _UNITS[layout.zoom :]
    if room == AREA:
        return Lens(layout.window, room, units[0])
    markers = (*layout.markers.values(), *layout.dead_ends.values())
    part = reduce(Box.joined, (*(laid.box for laid in layout.bones), *markers))
    return Lens(part, room, next((n for n in units if n * part.height <= room.height), units[-1]))


def draw_table(pc: PC, scene: Scene, position: Position, room: Box = AREA) -> Ends:
    table, tags = position.table, scene.marks.tags
    if not table.chains:
        return {}
    layout = lay_out(plays_of(position), position.options.spinners, SIZES)
    in_dots = lens_for(layout, room).in_dots
    bones = {laid.bone.upright(): in_dots(laid.box) for laid in layout.bones}
    latest = in_dots(layout.bones[-1].box).grown(2)
    if not scene.flash:
        paint.framed(pc, latest, WHITE, RED)
    for laid, box in zip(layout.bones, bones.values(), strict=True):
        numbers = laid.bone if laid.halves[0] < laid.halves[1] else laid.bone.turned()
        half = min(box.width, box.height)
        pc.put(box.left, box.top, paint.bone(*numbers, half, upright=box.width == half))
    # In plain draw every open end has one solid counter.
    counted: dict[End, tuple[int, ...]] = dict.fromkeys(layout.markers, (0,))
    if position.options.game is not Game.PLAIN:
        counted = table.counted_ends()
    ends = {}
    for end, number in table.open_faces():
        if end in layout.markers or end in counted:
            ends[end] = in_dots(layout.markers.get(end) or layout.dead_ends[end])
            if end not in tags:
                bone, count = bones[table.bone_at(end).upright()], len(counted.get(end, ()))
                ends[end] = draw_counters(pc, ends[end], bone, number, count)
    spots: list[Box] = []
    for end, tag in tags.items():
        shown = [*bones.values(), *(box for other, box in ends.items() if other != end)]
        spots.append(draw_tag(pc, ends[end], tag, shown, spots, room))
        offer_end(pc, scene, position, end, paint.area_of(spots[-1]))
    whole = reduce(Box.joined, (*bones.values(), *ends.values(), *spots, latest))
    pc.panel("table", paint.area_of(whole._replace(left=max(whole.left, 0), top=max(whole.top, 0))))
    return {end: paint.area_of(box.grown(3)) for end, box in ends.items()}
