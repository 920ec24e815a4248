"""The ways in which a bone may lie against another. Half a bone is a square two units wide."""

from collections.abc import Iterable, Iterator
from enum import Enum
from functools import cache
from typing import NamedTuple

Point = tuple[int, int]
Pair = tuple[Point, Point]
Ground = int  # Ground has one bit for each square unit, so a test for overlap is a single `&`.

RIGHT, DOWN, LEFT, UP = (1, 0), (0, 1), (-1, 0), (0, -1)

_ORIGIN = (0, 0)
_CORNER, _ODD, _OFF_CENTRE = 1, 4, 8  # These costs say how awkward each kind of pose looks.
_ROW = 224  # A row of ground has this many bits. No table reaches half as far from its first bone.
_MARGIN = 16  # No pose, with the room in front of it, reaches this many units from its face.
# Each gives the depth and the spread of some room in front of a face.
_NEAR, _FAR = (5, 2), (10, 5)


class Box(NamedTuple):
    """A rectangle that ends just before `right` and `bottom`."""

    left: int
    top: int
    right: int
    bottom: int

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    def grown(self, by: int) -> "Box":
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def moved(self, by: Point) -> "Box":
        return Box(self.left + by[0], self.top + by[1], self.right + by[0], self.bottom + by[1])

    def joined(self, other: "Box") -> "Box":
        left, top, right, bottom = other
        return Box(min(self[0], left), min(self[1], top), max(self[2], right), max(self[3], bottom))

    def holds(self, other: "Box") -> bool:
        return self.joined(other) == self

    def overlaps(self, other: "Box") -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom


class Edge(Enum):
    END = "the far end of a bone that is no doublet"
    FLANK = "a doublet's long side"
    TIP = "a spinner's short side"


class Face(NamedTuple):
    """A place where another bone may be laid."""

    at: Point  # The next bone must touch this square: a half, or the middle of a doublet.
    way: Point  # The face looks in this direction.
    edge: Edge
    marker: Box  # This square in front of it is kept clear for its counter.
    marker_ground: Ground
    near: Ground
    far: Ground


class Pose(NamedTuple):
    """A bone against a face that is at (0, 0)."""

    joint: Pair  # These are the square that it touches, and its own square that touches that one.
    halves: Pair  # The matching half comes first.
    # The onward face comes first, then a spinner's two others, then the lead's left one.
    faces: tuple[Face, ...]
    awkwardness: int
    box: Box
    body: Ground
    halo: Ground  # This is the body with a unit of margin all round.


def step(point: Point, way: Point, units: int = 1) -> Point:
    return point[0] + way[0] * units, point[1] + way[1] * units


def around(corners: Iterable[Point]) -> Box:
    """The box round the squares that have these top left corners."""
    across, down = zip(*corners, strict=True)
    return Box(min(across), min(down), max(across) + 2, max(down) + 2)


def shift(point: Point) -> int:
    """By how many bits to move a pose's ground, to bring it to that point of the table."""
    return (point[1] + _ROW // 2) * _ROW + point[0] + _ROW // 2 - _MARGIN


def table_ground(box: Box) -> Ground:
    return _ground(Box(0, 0, box.width, box.height)) << shift((box.left, box.top))


@cache
def lead(is_doublet: bool, spins: bool, way: Point = RIGHT) -> Pose:
    """Gives the pose of the first bone, whose chain runs that way."""
    middle, back = (-1, -1), (-way[0], -way[1])
    if is_doublet:
        pose = _crosswise((middle, middle), middle, way, spins, 0)
        return pose._replace(faces=(*pose.faces, _face(middle, back, Edge.FLANK)))
    first, second = step(middle, back), step(middle, way)
    faces = (_face(second, way, Edge.END), _face(first, back, Edge.END))
    return _pose((middle, middle), (first, second), faces, 0)


@cache
def poses(way: Point, edge: Edge, is_doublet: bool, spins: bool) -> tuple[Pose, ...]:
    """Every way to lie against a face that looks that way."""
    return tuple(_doublet_poses(way, spins) if is_doublet else _plain_poses(way, edge))


def mirrored(spinner: Pose) -> Pose:
    """Swaps a spinner's two sides, which can unwind a coil of spinners."""
    onward, right, left = spinner.faces
    return spinner._replace(faces=(onward, left, right))


def _plain_poses(way: Point, edge: Edge) -> Iterator[Pose]:
    def pose(touched: Point, out: Point, onward: Point, awkwardness: int) -> Pose:
        near = step(touched, out, 2)
        far = step(near, onward, 2)
        return _pose((touched, near), (near, far), (_face(far, onward, Edge.END),), awkwardness)

    yield pose(_ORIGIN, way, way, 0)
    for side in _sides(way):
        yield pose(_ORIGIN, way, side, _CORNER if edge is Edge.END else _ODD)
        if edge is Edge.END:
            yield pose(_ORIGIN, side, side, _CORNER)
        if edge is Edge.FLANK:
            yield pose(side, way, way, _OFF_CENTRE)
            yield pose(side, way, side, _OFF_CENTRE)


def _doublet_poses(way: Point, spins: bool) -> Iterator[Pose]:
    near = step(_ORIGIN, way, 2)
    yield _crosswise((_ORIGIN, near), near, way, spins, 0)
    for side in _sides(way):
        beside = step(_ORIGIN, side, 2)
        yield _crosswise((_ORIGIN, beside), beside, side, spins, _ODD)
        yield _crosswise((_ORIGIN, near), step(near, side), way, spins, _OFF_CENTRE)
        yield _crosswise((_ORIGIN, beside), step(beside, way), side, spins, _OFF_CENTRE)


def _crosswise(joint: Pair, middle: Point, way: Point, spins: bool, awkwardness: int) -> Pose:
    tips = [_face(step(middle, side), side, Edge.TIP) for side in _sides(way)]
    faces = (_face(middle, way, Edge.FLANK), *(tips if spins else ()))
    return _pose(joint, (tips[0].at, tips[1].at), faces, awkwardness)


def _pose(joint: Pair, halves: Pair, faces: tuple[Face, ...], awkwardness: int) -> Pose:
    box = around(halves)
    return Pose(joint, halves, faces, awkwardness, box, _ground(box), _ground(box.grown(1)))


def _face(at: Point, way: Point, edge: Edge) -> Face:
    def room(depth: int, spread: int) -> Ground:
        one_side, other_side = _sides(way)
        nearest, farthest = step(at, way, 2), step(at, way, depth)
        return _ground(
            around((step(nearest, one_side, spread), step(farthest, other_side, spread)))
        )

    marker = around([step(at, way, 2)])
    return Face(at, way, edge, marker, _ground(marker), room(*_NEAR), room(*_FAR))


def _sides(way: Point) -> tuple[Point, Point]:
    return (DOWN, UP) if way[0] else (RIGHT, LEFT)


@cache
def _ground(box: Box) -> Ground:
    line = (1 << box.width) - 1 << box.left + _MARGIN
    return sum(line << _ROW * (row + _MARGIN) for row in range(box.top, box.bottom))
