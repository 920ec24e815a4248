"""The real table in text, for mono and `--text`. A tall one scrolls.

A unit of the layout is two columns across and one row down, so half a bone is three columns of
one row, with a column or a row to spare for its neighbour's joint.
"""

from itertools import product

from retrotoys.pc import PC
from retrotoys.toys.common.legends import mark_words
from retrotoys.toys.dominoes.rules.position import Position
from retrotoys.toys.dominoes.screens.arithmetic import shown_sum
from retrotoys.toys.dominoes.screens.classic.chains import bone_ink, draw_tag, sum_label
from retrotoys.toys.dominoes.screens.classic.chrome import counts_on_box
from retrotoys.toys.dominoes.screens.geometry import Point, step
from retrotoys.toys.dominoes.screens.inks import inks_for
from retrotoys.toys.dominoes.screens.layout import Laid, Layout, lay_out
from retrotoys.toys.dominoes.screens.scene import Scene, Tag
from retrotoys.toys.dominoes.screens.wording import latest_bone, plays_of

SIZES = ((40, 12), (40, 16), (40, 22), (40, 30), (40, 60))


def draw_picture(pc: PC, scene: Scene, position: Position) -> None:
    if position.table.chains:
        _TextTable(pc, scene, position).draw()


def scrolled(scene: Scene, rows: int) -> int:
    """Gives the scene's `scroll` after moving that many rows, but no farther than the table."""
    if scene.position is None or not scene.position.table.chains:
        return 0
    layout = _layout(scene.position)
    return _top(layout, _rows(scene), scene.scroll + rows) - _top(layout, _rows(scene), 0)


def _layout(position: Position) -> Layout:
    return lay_out(plays_of(position), position.options.spinners, SIZES)


def _rows(scene: Scene) -> range:
    return range(5 if counts_on_box(scene) else 7, 16)


def _heights(layout: Layout) -> tuple[int, int]:
    heights = [y for laid in layout.bones for _, y in laid.halves]
    return min(heights), max(heights)


def _top(layout: Layout, rows: range, scroll: int) -> int:
    """Finds the layout's y at the first screen row. The view moves only to keep a new bone in."""
    (highest, lowest), span = _heights(layout), len(rows) - 1
    if layout.window.height - 2 <= span:
        return layout.window.top
    least, most = sorted((highest - 2, lowest + 2 - span))
    if lowest - highest <= span:
        return (least + most) // 2
    top = -span // 2
    for laid in layout.bones:
        top = min(max(top, laid.box.bottom - span), laid.box.top - 2)
    return min(max(min(max(top, least), most) + scroll, least), most)


class _TextTable:
    def __init__(self, pc: PC, scene: Scene, position: Position) -> None:
        self._pc, self._inks, self._scene = pc, inks_for(pc), scene
        self._position, self._layout, self._rows = position, _layout(position), _rows(scene)
        self._top = _top(self._layout, self._rows, scene.scroll)
        self._written: set[tuple[int, int]] = set()  # A tag must not cover these cells.

    def draw(self) -> None:
        for laid in self._layout.bones[1:]:
            self._draw_joint(laid)
        for laid in self._layout.bones:
            self._draw_bone(laid)
        self._offer_more()
        self._draw_counters()
        for end, _ in self._position.table.open_faces():
            if (tag := self._scene.marks.tags.get(end)) and end in self._layout.markers:
                self._draw_tag(self._layout.markers[end][:2], tag)

    def _draw_counters(self) -> None:
        """Draws what each end counts, and their sum in a clear corner."""
        pc, layout, total = self._pc, self._layout, shown_sum(self._pc, self._position)
        counted, used = total.counted if total else {}, set(self._written)
        for end, _ in self._position.table.open_faces():
            if end in layout.markers or end in counted:
                row, column = self._cell((layout.markers.get(end) or layout.dead_ends[end])[:2])
                text = _counter(() if end in self._scene.marks.tags else counted.get(end, ()))
                if row in self._rows and not any(s.touches(row, column, 3) for s in pc.spots):
                    pc.write(row, column, text.center(3), self._inks.counter)
                    used.update((row, column + n) for n in range(3))
        if total:
            text, ink = sum_label(self._inks, total)
            corners = product((self._rows[0], *reversed(self._rows)), (81 - len(text), 1))
            row, column = min(
                corners, key=lambda at: sum((at[0], at[1] + n) in used for n in range(len(text)))
            )
            pc.write(row, column, text, ink)

    def _offer_more(self) -> None:
        highest, lowest = _heights(self._layout)
        hidden = {"PgUp": highest < self._top, "PgDn": lowest >= self._top + len(self._rows)}
        if keys := {key.upper(): key for key in hidden if hidden[key]}:
            text, row = f" MORE: {' '.join(keys)} ", self._rows[-1]
            self._pc.write(row, 81 - len(text), text, self._inks.demo)
            mark_words(self._pc, row, 81 - len(text), text, keys)
            self._written.update((row, column) for column in range(81 - len(text), 81))

    def _draw_bone(self, laid: Laid) -> None:
        inks, position = self._inks, self._position
        latest, spins = latest_bone(position), laid.bone in position.table.spinners
        ink = bone_ink(inks, self._scene, position, laid.bone)
        first, second = laid.halves
        side, line = ("─", "─") if first[0] == second[0] else (" ", "│")
        # Only reverse video gives a mono bone a body, so there the middle alone tells it apart.
        body = inks.piece if self._pc.mono else ink
        if self._pc.mono and laid.bone.upright() == latest:
            self._write(_between(first, second), "█☼█" if spins else "███", inks.latest)
        else:
            # The line is faint, or it would look like the gap between two bones.
            faint = body | 8 if body == inks.piece and not spins else body
            self._write(_between(first, second), side + ("☼" if spins else line) + side, faint)
        for point, number in zip(laid.halves, laid.bone, strict=True):
            self._write(point, f" {number} ", body)

    def _draw_joint(self, laid: Laid) -> None:
        touched, near = (step(point, laid.at) for point in laid.pose.joint)
        joint = "───" if near[1] == touched[1] else " │ "
        self._write(_between(near, touched), joint, self._inks.text)

    def _draw_tag(self, point: Point, tag: Tag) -> None:
        """Draws a tag as near its end as it fits, or at the edge if the end is out of view."""
        (row, column), text = self._cell(point), str(tag)
        shown_row = min(max(row, self._rows[0]), self._rows[-1])
        if row != shown_row:
            text = ("↑" if row < shown_row else "↓") + text
        text = text if len(text) > 1 else f"►{text}◄"
        wanted = column + 1 - len(text) // 2

        def awkwardness(left: int) -> int:
            covered = sum((shown_row, left + n) in self._written for n in range(len(text)))
            return 100 * covered + abs(left - wanted)

        left = min(range(1, 82 - len(text)), key=awkwardness)
        self._written.update((shown_row, left + n) for n in range(-1, len(text) + 1))
        draw_tag(self._pc, shown_row, left, text, tag, self._scene.marks)

    def _cell(self, point: Point) -> tuple[int, int]:
        return self._rows[0] + point[1] - self._top, 1 + 2 * (point[0] - self._layout.window.left)

    def _write(self, point: Point, text: str, ink: int) -> None:
        row, column = self._cell(point)
        if row in self._rows:
            self._pc.write(row, column, text, ink)
            self._written.update((row, column + n) for n in range(len(text)))


def _counter(halves: tuple[int, ...]) -> str:
    """Words what an end counts, as +6 or 5+5. One that counts nothing has a ring."""
    return "+".join(map(str, halves)).rjust(2, "+") if halves else "○"


def _between(one: Point, other: Point) -> Point:
    return (one[0] + other[0]) // 2, (one[1] + other[1]) // 2
