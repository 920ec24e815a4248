"""The ways in which a bone may lie against another. Half a bone is a square two units wide."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

Point = tuple[int, int]
Ground = int  # one bit for each square unit, so that a test for overlap is a single `&`

RIGHT, DOWN, LEFT, UP = (1, 0), (0, 1), (-1, 0), (0, -1)

_ROW = 224  # bits; no table reaches half as far from its lead
_MARGIN = 16  # no pose, with the room before it, reaches as far from its face
_NEAR, _FAR = (5, 2), (10, 5)  # the room before a face: its depth, and its spread to each side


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


class Face(NamedTuple):
    """A place where another bone may be laid."""

    at: Point  # the square to be touched: a half, or the middle of a doublet
    way: Point  # in which it looks
    on_doublet: bool
    marker: Box  # the square before it, which is kept clear for its letter
    marker_ground: Ground
    near: Ground
    far: Ground


class Pose(NamedTuple):
    """A bone against a face that is at (0, 0)."""

    halves: tuple[Point, Point]  # the matching half first
    faces: tuple[Face, ...]  # the onward one, a spinner's two others, and the lead's left one
    awkwardness: int  # 1 for an ordinary corner
    box: Box
    body: Ground
    halo: Ground  # the body and a unit all round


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
def lead(is_doublet: bool, spins: bool) -> Pose:
    if is_doublet:
        pose = _crosswise((-1, -1), RIGHT, spins, 0)
        return pose._replace(faces=(*pose.faces, _face((-1, -1), LEFT, True)))
    left, right = (-2, -1), (0, -1)
    return _pose((left, right), (_face(right, RIGHT), _face(left, LEFT)), 0)


@cache
def poses(way: Point, on_doublet: bool, is_doublet: bool, spins: bool) -> tuple[Pose, ...]:
    """Against the face itself or, unless that is a doublet's, against a side of the same half."""

    def each() -> Iterator[Pose]:
        for out in (way, *(() if on_doublet else _sides(way))):
            near, aside = step((0, 0), out, 2), out != way
            if is_doublet:
                yield _crosswise(near, out, spins, 4 * aside)
                continue
            for onward in (out, *(() if aside else _sides(out))):
                far = step(near, onward, 2)
                awkwardness = (4 if on_doublet else 1) * (onward != way)
                yield _pose((near, far), (_face(far, onward),), awkwardness)

    return tuple(each())


def _crosswise(middle: Point, way: Point, spins: bool, awkwardness: int) -> Pose:
    ends = [_face(step(middle, side), side, True) for side in _sides(way)]
    faces = (_face(middle, way, True), *(ends if spins else ()))
    return _pose((ends[0].at, ends[1].at), faces, awkwardness)


def _pose(halves: tuple[Point, Point], faces: tuple[Face, ...], awkwardness: int) -> Pose:
    box = around(halves)
    return Pose(halves, faces, awkwardness, box, _ground(box), _ground(box.grown(1)))


def _face(at: Point, way: Point, on_doublet: bool = False) -> Face:
    def room(depth: int, spread: int) -> Ground:
        one_side, other_side = _sides(way)
        nearest, farthest = step(at, way, 2), step(at, way, depth)
        return _ground(
            around((step(nearest, one_side, spread), step(farthest, other_side, spread)))
        )

    marker = around([step(at, way, 2)])
    return Face(at, way, on_doublet, marker, _ground(marker), room(*_NEAR), room(*_FAR))


def _sides(way: Point) -> tuple[Point, Point]:
    return (DOWN, UP) if way[0] else (RIGHT, LEFT)


@cache
def _ground(box: Box) -> Ground:
    line = (1 << box.width) - 1 << box.left + _MARGIN
    return sum(line << _ROW * (row + _MARGIN) for row in range(box.top, box.bottom))
