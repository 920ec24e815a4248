"""The real table in text, for mono and `--text`. A tall one scrolls.

A unit of the layout is two columns across and one row down, so half a bone is three columns of
one row, with a column or a row to spare for its neighbour's joint.
"""

from retrotoys.pc import PC, Area, Choice
from retrotoys.toys.common.text import write_large
from retrotoys.toys.dominoes.rules.options import Game
from retrotoys.toys.dominoes.rules.position import Position
from retrotoys.toys.dominoes.rules.table import End
from retrotoys.toys.dominoes.screens.chains import bone_ink
from retrotoys.toys.dominoes.screens.declaring import Ends, bounds, offer_end
from retrotoys.toys.dominoes.screens.geometry import Point, step
from retrotoys.toys.dominoes.screens.inks import inks_for
from retrotoys.toys.dominoes.screens.layout import Laid, Layout, lay_out
from retrotoys.toys.dominoes.screens.scene import Scene
from retrotoys.toys.dominoes.screens.wording import latest_bone, plays_of

SIZES = ((40, 14), (40, 17), (40, 22), (40, 30), (40, 60))
_MORE = (Choice("PgUp", "Scroll up", "move"), Choice("PgDn", "Scroll down", "move"))


def draw_picture(pc: PC, scene: Scene, position: Position, rows: range) -> Ends:
    if position.table.chains:
        return _TextTable(pc, scene, position, rows).draw()
    write_large(pc, rows[len(rows) // 2] - 2, "DOMINOES", inks_for(pc).text)
    return {}


def scrolled(scene: Scene, rows: range, by: int) -> int:
    """Gives the scene's `scroll` after moving by that much, but no farther than the table."""
    if scene.position is None or not scene.position.table.chains:
        return 0
    layout = _layout(scene.position)
    return _top(layout, rows, scene.scroll + by) - _top(layout, rows, 0)


def _layout(position: Position) -> Layout:
    return lay_out(plays_of(position), position.options.spinners, SIZES)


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
    def __init__(self, pc: PC, scene: Scene, position: Position, rows: range) -> None:
        self._pc, self._inks, self._scene = pc, inks_for(pc), scene
        self._position, self._layout, self._rows = position, _layout(position), rows
        self._top = _top(self._layout, self._rows, scene.scroll)
        self._written: set[tuple[int, int]] = set()  # A tag must not cover these cells.

    def draw(self) -> Ends:
        for laid in self._layout.bones[1:]:
            self._draw_joint(laid)
        for laid in self._layout.bones:
            self._draw_bone(laid)
        ends = self._draw_counters()
        self._offer_more()
        for end in self._scene.marks.tags:
            ends[end] = self._draw_tag(end)
        cells = ((row, column, 1, 1) for row, column in self._written)
        self._pc.panel("table", bounds([*cells, *ends.values()]))
        return ends

    def _draw_counters(self) -> dict[End, Area]:
        """Draws what each end counts, or a ring at one that counts nothing."""
        layout, table, ends = self._layout, self._position.table, {}
        counted = {} if self._position.options.game is Game.PLAIN else table.counted_ends()
        for end, _ in table.open_faces():
            if end in layout.markers or end in counted:
                row, column = self._cell((layout.markers.get(end) or layout.dead_ends[end])[:2])
                if row in self._rows and end not in self._scene.marks.tags:
                    text = _counter(counted.get(end, ())).center(3)
                    self._pc.write(row, column, text, self._inks.counter)
                    ends[end] = row, column, 3, 1
        return ends

    def _offer_more(self) -> None:
        highest, lowest = _heights(self._layout)
        hidden = highest < self._top, lowest >= self._top + len(self._rows)
        rows = self._rows[0], self._rows[-1]
        for choice, is_hidden, row, arrow in zip(_MORE, hidden, rows, "▲▼", strict=True):
            if is_hidden:
                self._pc.write(row, 73, f" {arrow} MORE ", self._inks.button)
                self._pc.offer(choice, (row, 73, 8, 1), rapid=True)
                self._written.update((row, column) for column in range(73, 81))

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

    def _draw_tag(self, end: End) -> Area:
        """Draws a tag as near its end as it fits, or at the edge if the end is out of view."""
        tag = self._scene.marks.tags[end]
        (row, column), text = self._cell(self._layout.markers[end][:2]), str(tag)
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
        ink, area = (
            self._inks.hinted if tag.hinted else self._inks.letter,
            (shown_row, left, len(text), 1),
        )
        self._pc.write(shown_row, left, text, ink)
        offer_end(self._pc, self._scene, self._position, end, area)
        return area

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
