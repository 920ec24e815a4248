"""The table as it would lie, with pips, in a view that scrolls when it must."""

from collections.abc import Callable, Mapping

from retrotoys.pc import PC
from retrotoys.toys.dominoes.rules.bones import Bone
from retrotoys.toys.dominoes.rules.position import Position
from retrotoys.toys.dominoes.rules.table import End, Play
from retrotoys.toys.dominoes.screens.inks import Inks
from retrotoys.toys.dominoes.screens.layout import WIDTH, Layout, Placed, Point, lay_out

PIPS = ("   ", " ∙ ", "∙ ∙", "∙∙∙", ": :", ":∙:", ":::")

_BOTTOM_ROW = 17


class Picture:
    """A unit of the layout is two columns across and one row down."""

    def __init__(self, pc: PC, inks: Inks) -> None:
        self._pc, self._inks = pc, inks
        self._plays: list[Play] = []
        self._layout = Layout((), {})
        self._top = 0  # the first screen row of the view
        self._corner = (0, 0)  # the layout's point at the view's top left

    def scroll(self, across: int, down: int) -> None:
        self._corner = (self._corner[0] + across, self._corner[1] + down)

    def draw(
        self,
        position: Position,
        top: int,
        ink_of: Callable[[Bone], int],
        letters: Mapping[End, str],
    ) -> None:
        plays = [move for _, move in position.moves if isinstance(move, Play)]
        changed = (plays, top) != (self._plays, self._top)
        if changed:
            self._layout = lay_out(plays, position.options.spinners, _BOTTOM_ROW + 1 - top)
        self._plays, self._top = plays, top
        self._pc.cls(top, _BOTTOM_ROW)
        if not plays:
            return
        hidden = self._aim(self._layout.bones[-1].halves if changed else ())
        for placed in self._layout.bones:
            self._draw_joint(placed)
        for placed in self._layout.bones:
            self._draw_bone(placed, ink_of(placed.bone), placed.bone in position.table.spinners)
        self._pc.write(_BOTTOM_ROW, 81 - len(hidden), hidden, self._inks.demo)
        self._label_faces(position.table.open_faces(), letters, len(hidden))

    def _aim(self, keep_in_view: tuple[Point, ...]) -> str:
        """Keeps the view on the table, and returns the keys that would show more of it."""
        points = [half for placed in self._layout.bones for half in placed.halves]
        points += [socket.clear for socket in self._layout.sockets.values()]
        spans = (WIDTH - 2, _BOTTOM_ROW - self._top)
        corner: list[int] = []
        keys: list[str] = []
        for axis, names in enumerate((("←", "→"), ("PGUP", "PGDN"))):
            low, high = min(p[axis] for p in points), max(p[axis] for p in points)
            span, start = spans[axis], self._corner[axis]
            for point in keep_in_view:
                start = min(max(start, point[axis] - span + 2), point[axis] - 2)
            if high - low <= span:
                start = 0
            least, most = sorted((low, high - span))
            corner.append(min(max(start, least), most))
            keys += names[:1] * (corner[-1] > low) + names[1:] * (corner[-1] + span < high)
        self._corner = (corner[0], corner[1])
        return f" MORE: {' '.join(keys)} " if keys else ""

    def _draw_bone(self, placed: Placed, ink: int, spins: bool) -> None:
        first, second = placed.halves
        middle = ((first[0] + second[0]) // 2, (first[1] + second[1]) // 2)
        side, centre = ("─", "─") if first[0] == second[0] else (" ", "│")
        # Only reverse video gives a mono bone a body, so there the middle alone tells it apart.
        body = self._inks.piece if self._pc.mono else ink
        if self._pc.mono and ink in (self._inks.latest, self._inks.latest_spinner):
            self._write(middle, "█☼█" if spins else "███", self._inks.latest)
        else:
            # A faint line, or it would look like the gap between two bones.
            line = body | 8 if body == self._inks.piece and not spins else body
            self._write(middle, side + ("☼" if spins else centre) + side, line)
        for point, number in zip(placed.halves, placed.bone, strict=True):
            self._write(point, PIPS[number], body)

    def _draw_joint(self, placed: Placed) -> None:
        if placed.joint is not None:
            (x1, y1), (x2, y2) = sorted(placed.joint)
            for x in range(x1 + 1, x2):
                self._write((x, y1), "───", self._inks.text)
            for y in range(y1 + 1, y2):
                self._write((x1, y), " │ ", self._inks.text)

    def _label_faces(
        self, faces: list[tuple[End, int]], letters: Mapping[End, str], legend_width: int
    ) -> None:
        """Each face's number or letter. One out of view waits at the edge, with an arrow."""
        left, top = self._corner
        right, bottom = left + WIDTH - 2, top + _BOTTOM_ROW - self._top
        away, taken = [], {(right - n, bottom) for n in range(legend_width // 2)}
        for end, number in faces:
            x, y = point = self._layout.sockets[end].clear
            if not (left <= x <= right and top <= y <= bottom):
                away.append((x, y, letters.get(end, str(number))))
            elif end in letters:
                self._write(point, f"►{letters[end]}◄", self._inks.letter)
            else:
                self._write(point, f" {number} ", self._inks.players[1])
            taken.add(point)
        for x, y, name in away:
            if top <= y <= bottom:
                arrow = "←" if x < left else "→"
                edge = [(min(max(x, left), right), row) for row in range(top, bottom + 1)]
            else:
                arrow = "↑" if y < top else "↓"
                edge = [(column, min(max(y, top), bottom)) for column in range(left, right + 1)]
            free = [p for p in edge if taken.isdisjoint((p[0] + n, p[1]) for n in (-1, 0, 1))]
            point = min(free or edge, key=lambda p: abs(p[0] - x) + abs(p[1] - y))
            taken.add(point)
            ink = self._inks.letter if name.isalpha() else self._inks.players[1]
            self._write(point, f"{arrow}{name}{arrow}", ink)

    def _write(self, point: Point, text: str, ink: int) -> None:
        row = self._top + point[1] - self._corner[1]
        if self._top <= row <= _BOTTOM_ROW:
            self._pc.write(row, 1 + 2 * (point[0] - self._corner[0]), text, ink)
