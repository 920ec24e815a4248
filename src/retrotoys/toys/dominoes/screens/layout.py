"""Where the bones would lie on a real table: doublets crosswise, and branches turning to fit.

Half a bone is a square two units wide, and is known by its corner. Each attempt lays the bones in
the order of play without looking ahead, so one more bone seldom moves the others.
"""

from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from retrotoys.pc import Dice
from retrotoys.toys.dominoes.rules.bones import Bone
from retrotoys.toys.dominoes.rules.table import End, Play

Point = tuple[int, int]

WIDTH = 40  # what the screen shows at once

_RIGHT, _DOWN, _LEFT, _UP = (1, 0), (0, 1), (-1, 0), (0, -1)
# How far the table may reach past the screen, across and down, and the attempts to make at that.
_TABLES = ((0, 0, 24), (0, 4, 12), (8, 10, 12))


class Placed(NamedTuple):
    bone: Bone
    halves: tuple[Point, Point]  # of bone.a and bone.b
    joint: tuple[Point, Point] | None  # from where on the bone before it, to where on this one


class Socket(NamedTuple):
    """An open face."""

    at: Point
    ways: tuple[Point, ...]  # in which the next bone may leave; the first is kept clear

    @property
    def clear(self) -> Point:
        return _step(self.at, self.ways[0], 2)


class Layout(NamedTuple):
    bones: tuple[Placed, ...]
    sockets: dict[End, Socket]


class _Option(NamedTuple):
    placed: Placed
    onward: Socket
    sides: tuple[Socket, ...]  # a spinner's two others
    awkwardness: int


def lay_out(plays: Sequence[Play], most_spinners: int, rows: int) -> Layout:
    centre = ((WIDTH - 2) // 2, (rows - 1) // 2)
    for across, down, attempts in _TABLES:
        area = range(-across, WIDTH - 1 + across), range(-down, rows + down)
        for attempt in range(attempts):
            if layout := _Attempt(area, centre, attempt).lay(plays, most_spinners):
                return layout
    layout = _Attempt(None, centre, 0).lay(plays, most_spinners)
    assert layout is not None
    return layout


def _step(point: Point, way: Point, units: int) -> Point:
    return point[0] + way[0] * units, point[1] + way[1] * units


def _square(point: Point) -> tuple[Point, ...]:
    x, y = point
    return (x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)


def _with_turns(way: Point) -> tuple[Point, ...]:
    return (way, _DOWN, _UP) if way[0] else (way, _RIGHT, _LEFT)


class _Attempt:
    """Without an area, a bone that is hemmed in leaps to the nearest room, so it cannot fail."""

    def __init__(self, area: tuple[range, range] | None, centre: Point, number: int) -> None:
        self._area, self._centre = area, centre
        self._dice = Dice("layout", number) if number else None
        self._taken: set[Point] = set()
        self._sockets: dict[End, Socket] = {}

    def lay(self, plays: Sequence[Play], most_spinners: int) -> Layout | None:
        bones = []
        spinners = 0
        for bone, end in plays:
            spins = bone.is_doublet and spinners < most_spinners
            option = self._lead(bone, spins) if end is None else self._follow(bone, end, spins)
            if option is None:
                return None
            bones.append(option.placed)
            for half in option.placed.halves:
                self._taken.update(_square(half))
            self._open(end or End(0, True), option.onward)
            spinners += spins
            for right, side in zip((True, False), option.sides, strict=False):
                self._open(End(spinners, right), side)
        return Layout(tuple(bones), self._sockets)

    def _open(self, end: End, socket: Socket) -> None:
        self._sockets[end] = socket
        self._taken.update(_square(socket.clear))

    def _lead(self, bone: Bone, spins: bool) -> _Option:
        if bone.is_doublet:
            self._open(End(0, False), Socket(self._centre, (_LEFT,)))
            return self._crosswise(bone, None, self._centre, _RIGHT, spins)
        left, right = _step(self._centre, _LEFT, 1), _step(self._centre, _RIGHT, 1)
        self._open(End(0, False), Socket(left, _with_turns(_LEFT)))
        return _Option(Placed(bone, (left, right), None), Socket(right, _with_turns(_RIGHT)), (), 0)

    def _follow(self, bone: Bone, end: End, spins: bool) -> _Option | None:
        socket = self._sockets[end]
        self._taken.difference_update(_square(socket.clear))
        for reach in count(2, 2):
            fitting = [
                fit for raw in self._options(bone, socket, reach, spins) if (fit := self._fit(raw))
            ]
            if fitting or self._area:
                break
        return min(fitting, key=lambda option: option.awkwardness, default=None)

    def _options(self, bone: Bone, socket: Socket, reach: int, spins: bool) -> Iterator[_Option]:
        for turned, way in enumerate(socket.ways):
            near = _step(socket.at, way, reach)
            if bone.is_doublet:
                option = self._crosswise(bone, (socket.at, near), near, way, spins)
                yield option._replace(awkwardness=2 * bool(turned))
                continue
            for onward in (way,) if turned else _with_turns(way):
                far = _step(near, onward, 2)
                placed = Placed(bone, (near, far), (socket.at, near))
                awkwardness = 2 * bool(turned) + 3 * (onward != way)
                yield _Option(placed, Socket(far, _with_turns(onward)), (), awkwardness)

    def _crosswise(
        self, bone: Bone, joint: tuple[Point, Point] | None, middle: Point, way: Point, spins: bool
    ) -> _Option:
        across = _with_turns(way)[1:]
        first, second = (_step(middle, side, 1) for side in across)
        sides = (Socket(first, across[:1]), Socket(second, across[1:])) if spins else ()
        return _Option(Placed(bone, (first, second), joint), Socket(middle, (way,)), sides, 0)

    def _fit(self, option: _Option) -> _Option | None:
        """The option with its room to go on weighed in, if it has any."""
        if not all(map(self._is_free, (*option.placed.halves, *(s.clear for s in option.sides)))):
            return None
        at, ways = option.onward
        ways = tuple(way for way in ways if self._is_free(_step(at, way, 2)))
        if not ways:
            return None
        room = max(self._run(at, way) for way in ways)
        crowding = sum(
            _step(half, way, 2) in self._taken
            for half in option.placed.halves
            for way in (_RIGHT, _DOWN, _LEFT, _UP)
        )
        whim = self._dice.below(7) if self._dice else 0
        awkwardness = option.awkwardness + crowding - 2 * room + whim
        return option._replace(onward=Socket(at, ways), awkwardness=awkwardness)

    def _run(self, start: Point, way: Point) -> int:
        """How many halves, up to four, would fit in a line from there."""
        return next((n for n in range(4) if not self._is_free(_step(start, way, 2 * n + 2))), 4)

    def _is_free(self, point: Point) -> bool:
        if self._area and not (point[0] in self._area[0] and point[1] in self._area[1]):
            return False
        return self._taken.isdisjoint(_square(point))
