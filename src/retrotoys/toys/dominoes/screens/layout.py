"""Where the bones lie on a real table: doublets crosswise, and branches that turn to fit.

Each bone takes the pose that leaves the open faces the most room, a unit clear of every bone but
the one that it matches. Only when it has no such pose is the smallest branch that helps laid again.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache, reduce
from itertools import count
from operator import or_
from typing import NamedTuple

from retrotoys.pc import Dice
from retrotoys.toys.dominoes.rules.bones import Bone
from retrotoys.toys.dominoes.rules.table import End, Play
from retrotoys.toys.dominoes.screens import geometry
from retrotoys.toys.dominoes.screens.geometry import Box, Face, Ground, Point, Pose, step

Sizes = tuple[tuple[int, int], ...]  # A view can show these widths and heights, the smallest first.
Slot = tuple[int, int]  # A slot is a bone, by its place in the order of play, and one of its faces.

# These are a pose's costs. Losing one square unit of a face's far room costs 1.
_NEAR_ROOM, _TURN, _SHIFT, _ZOOM = 4, 16, 8, 30
# Each unit of room that a face lacks costs _WALL, and it wants _HEADROOM units.
_WALL, _HEADROOM = 30, 8
_NOISE = 60  # Once the likeliest poses have failed, a random cost of up to this is added.
_SMALL_BRANCHES = 5
# These limits are for each bone of a branch. Quick, varied tries come first.
_FEWEST_TRIES, _MOST_TRIES = 2, 12
_STRICT_ROUNDS = 4  # After this many rounds a bone may cover a marker, as sometimes it must.
_COVERING = 300
_LAST_RESORT = 400  # After this round the table need not fit, so the search is sure to end.
_ANY_SIZE = (160, 160)
_BONES_OF_A_NUMBER = 7


class Laid(NamedTuple):
    bone: Bone
    pose: Pose
    at: Point  # This is the place of the face that it lies against.

    @property
    def halves(self) -> tuple[Point, Point]:
        """The top left corners of bone.a and bone.b."""
        first, second = self.pose.halves
        return step(first, self.at), step(second, self.at)

    @property
    def box(self) -> Box:
        return self.pose.box.moved(self.at)


class Layout(NamedTuple):
    bones: tuple[Laid, ...]
    markers: Mapping[End, Box]  # Each end that some bone could still fit has a square here.
    window: Box  # This part of the table is on show. It holds every bone and marker.
    zoom: int  # This is the index of the window's size.
    # The other ends have their squares here, since they may still count.
    dead_ends: Mapping[End, Box] = {}


@lru_cache(maxsize=128)
def lay_out(plays: tuple[Play, ...], most_spinners: int, sizes: Sizes) -> Layout:
    if not plays:
        return Layout((), {}, _centred(Box(0, 0, 0, 0), sizes[0]), 0)
    before = lay_out(plays[:-1], most_spinners, sizes)
    tree = _Tree(plays, most_spinners)
    bones = _Search(tree, before, sizes[-1]).run()
    markers = _markers(tree.ends, bones, [], lambda box: True)
    extent = bones[0].box
    for box in (*(laid.box for laid in bones), *markers.values()):
        extent = extent.joined(box)
    window, zoom = before.window, before.zoom
    if not window.holds(extent):
        zooms = range(zoom, len(sizes))
        zoom = next((n for n in zooms if _centred(extent, sizes[n]).holds(extent)), zooms[-1])
        window = _centred(extent, sizes[zoom])
    dead_ends = _markers(tree.dead_ends, bones, [*markers.values()], window.holds)
    return Layout(bones, markers, window, zoom, dead_ends)


def _markers(
    ends: Mapping[End, Slot],
    bones: tuple[Laid, ...],
    taken: list[Box],
    shows: Callable[[Box], bool],
) -> dict[End, Box]:
    """Gives each end a square. An end with no clear square in view gets one on its own bone."""
    markers: dict[End, Box] = {}
    taken = [*taken, *(laid.box for laid in bones)]
    for end, (index, number) in ends.items():
        face, at = bones[index].pose.faces[number], bones[index].at
        if any(map((marker := face.marker.moved(at)).overlaps, taken)) or not shows(marker):
            marker = geometry.around([step(face.at, at)])
        markers[end] = marker
        taken.append(marker)
    return markers


def _centred(extent: Box, size: tuple[int, int]) -> Box:
    left = extent.left - (size[0] - extent.width) // 2
    top = extent.top - (size[1] - extent.height) // 2
    return Box(left, top, left + size[0], top + size[1])


class _Tree:
    """Which bone touches which."""

    def __init__(self, plays: tuple[Play, ...], most_spinners: int) -> None:
        self.most_spinners = most_spinners
        self.bones = [play.bone for play in plays]
        self.parents: dict[int, Slot] = {}
        self.depths = {0: 0}
        self.spinners: list[int] = []
        ends: dict[End, tuple[Slot, int]] = {}
        for index, (bone, end) in enumerate(plays):
            opened = [(end or End(0, True), bone.b)]
            if bone.is_doublet and len(self.spinners) < most_spinners:
                self.spinners.append(index)
                opened += [(End(len(self.spinners), right), bone.a) for right in (True, False)]
            if end is None:
                opened.append((End(0, False), bone.a))
            else:
                self.parents[index] = ends[end][0]
                self.depths[index] = self.depths[self.parents[index][0]] + 1
            ends |= {end: ((index, face), number) for face, (end, number) in enumerate(opened)}
        played = Counter(number for bone in self.bones for number in set(bone))
        self.ends = {
            end: slot for end, (slot, number) in ends.items() if played[number] < _BONES_OF_A_NUMBER
        }
        self.dead_ends = {end: slot for end, (slot, _) in ends.items() if end not in self.ends}

    def branch(self, root: int) -> set[int]:
        branch = {root}
        for index, (parent, _) in self.parents.items():
            if parent in branch:
                branch.add(index)
        return branch


class _Taken(NamedTuple):
    """The ground that is already in use when a bone is laid."""

    bones: Ground = 0
    markers: Ground = 0
    near: Ground = 0  # This is the room in front of the open faces.
    far: Ground = 0
    extent: Box = Box(-1, -1, 1, 1)


class _Obstacle(NamedTuple):
    """Why some bones could not be laid."""

    wanted: Ground  # The bones would have needed room here.
    parents: frozenset[int]  # They must touch these bones.


class _Search:
    def __init__(self, tree: _Tree, before: Layout, largest: tuple[int, int]) -> None:
        self._tree, self._before, self._largest = tree, before, largest
        # With few spinners there are few branches to hem in, so the bones can stay large.
        self._zoom_cost = _ZOOM * (4 if tree.most_spinners <= 1 else 1)
        self._open = set(tree.ends.values())
        self._in_view = geometry.table_ground(before.window)
        self._laid: dict[int, Laid] = {}
        self._awaited: set[Slot] = set()  # These faces have bones that are still to be laid.
        self._may_cover = False
        self._dice: Dice | None = None
        self._noise, self._tries_a_bone, self._tries = 0, _FEWEST_TRIES, 0

    def run(self) -> tuple[Laid, ...]:
        latest = len(self._before.bones)
        if not latest:
            return (self._lead(geometry.RIGHT),)
        for branch in self._branches(latest):
            if self._lay_again(sorted(branch, key=lambda index: (self._tree.depths[index], index))):
                break
        return tuple(self._laid[index] for index in range(latest + 1))

    def _lead(self, way: Point) -> Laid:
        bone = self._tree.bones[0]
        return Laid(bone, geometry.lead(bone.is_doublet, 0 in self._tree.spinners, way), (0, 0))

    def _branches(self, latest: int) -> Iterator[set[int]]:
        """Yields the sets of bones to lay: the new one alone, then with more that may be in its
        way.
        """
        yield {latest}
        tree, bones = self._tree, self._before.bones
        parent, face = tree.parents[latest]
        wanted = bones[parent].pose.faces[face].marker.moved(bones[parent].at).grown(5)
        near = {index for index, laid in enumerate(bones) if laid.box.overlaps(wanted)}
        branches = (tree.branch(root) | {latest} for root in range(1, latest))
        helpful = sorted((branch for branch in branches if branch & near), key=len)
        yield from helpful[:_SMALL_BRANCHES]
        yield set().union(*helpful[:_SMALL_BRANCHES], {latest})
        for number in count():
            self._dice, self._noise = Dice("layout", latest, number), _NOISE * (1 + number // 2 % 6)
            self._tries_a_bone = min(_FEWEST_TRIES + number // 6, _MOST_TRIES)
            self._may_cover = number >= _STRICT_ROUNDS
            if number == _LAST_RESORT:
                self._largest = _ANY_SIZE
            yield set(range((number + 1) % 2, latest + 1))

    def _lay_again(self, branch: list[int]) -> bool:
        """Tries to lay those bones. If the lead is among them, the table turns by a right angle."""
        self._laid = {n: laid for n, laid in enumerate(self._before.bones) if n not in branch}
        if branch[0] == 0:
            self._laid[branch.pop(0)] = self._lead(self._before.bones[0].pose.faces[0].way[::-1])
        self._awaited = {self._tree.parents[index] for index in branch}
        self._tries = self._tries_a_bone * len(branch)
        taken = _Taken()
        for index, laid in self._laid.items():
            taken = self._with(taken, index, laid)
        return self._lay(branch, taken) is None

    def _lay(self, branch: list[int], taken: _Taken) -> _Obstacle | None:
        """Lays these bones, or says what stopped them. Only a bone that was in the way is moved."""
        if not branch:
            return None
        if self._tries == 0:
            return _Obstacle(0, frozenset())
        self._tries -= 1
        index = branch[0]
        obstacles = []
        for laid in self._choices(index, taken):
            self._laid[index] = laid
            more = self._with(taken, index, laid)
            if (obstacle := self._lay(branch[1:], more)) is None:
                return None
            covered = (more.bones | more.markers) ^ (taken.bones | taken.markers)
            if index not in obstacle.parents and not covered & obstacle.wanted:
                return obstacle
            obstacles.append(obstacle)
        at, poses = self._poses(index)
        wanted = 0
        for pose in poses:
            wanted |= reduce(or_, (face.marker_ground for face in pose.faces), pose.halo)
        wanted = reduce(
            or_, (obstacle.wanted for obstacle in obstacles), wanted << geometry.shift(at)
        )
        parent = frozenset(self._tree.parents[index][:1])
        return _Obstacle(wanted, parent.union(*(obstacle.parents for obstacle in obstacles)))

    def _poses(self, index: int) -> tuple[Point, tuple[Pose, ...]]:
        """Where the face is that a bone must touch, and the ways to lie against it."""
        parent, number = self._tree.parents[index]
        touched, spins = self._laid[parent], index in self._tree.spinners
        face, is_doublet = touched.pose.faces[number], self._tree.bones[index].is_doublet
        return step(touched.at, face.at), geometry.poses(face.way, face.edge, is_doublet, spins)

    def _faces(self, index: int, pose: Pose) -> list[Face]:
        return [
            face
            for number, face in enumerate(pose.faces)
            if (index, number) in self._open or (index, number) in self._awaited
        ]

    def _with(self, taken: _Taken, index: int, laid: Laid) -> _Taken:
        bones, markers, near, far, _ = taken
        shift, box = geometry.shift(laid.at), laid.pose.box
        for number, face in enumerate(laid.pose.faces):
            if (index, number) in self._open:
                markers |= face.marker_ground << shift
                near |= face.near << shift
                far |= face.far << shift
                box = box.joined(face.marker)
        extent = taken.extent.joined(box.moved(laid.at))
        return _Taken(bones | laid.pose.body << shift, markers, near, far, extent)

    def _choices(self, index: int, taken: _Taken) -> list[Laid]:
        """Lists the poses that are free, the best first."""
        bone, touched = self._tree.bones[index], self._laid[self._tree.parents[index][0]]
        at, poses = self._poses(index)
        if self._dice and index in self._tree.spinners and self._dice.below(2):
            poses = tuple(map(geometry.mirrored, poses))
        shift = geometry.shift(at)
        strangers = (taken.bones ^ touched.pose.body << geometry.shift(touched.at)) >> shift
        markers, near, far = taken.markers >> shift, taken.near >> shift, taken.far >> shift
        solid, in_view = strangers | markers, self._in_view >> shift
        costs = []
        for pose in poses:
            if pose.halo & strangers:
                continue
            faces, box = self._faces(index, pose), pose.box
            covered = bool(pose.body & markers) + sum(bool(f.marker_ground & solid) for f in faces)
            if covered and not self._may_cover:
                continue
            cost = _TURN * pose.awkwardness + (self._dice.below(self._noise) if self._dice else 0)
            cost += _COVERING * covered
            cost += 2 * (
                (pose.body & far).bit_count() + _NEAR_ROOM * (pose.body & near).bit_count()
            )
            for face in faces:
                box = box.joined(face.marker)
                cost += (face.far & solid).bit_count() + (face.near & near).bit_count()
                cost += _NEAR_ROOM * (face.near & solid).bit_count()
                cost += (face.far.bit_count() - (face.far & in_view).bit_count()) // 3
            extent = taken.extent.joined(box.moved(at))
            if (framing := self._framing(extent)) is not None:
                cost += sum(self._overshoot(face, at, extent) for face in faces)
                costs.append((cost + framing, Laid(bone, pose, at)))
        return [laid for _, laid in sorted(costs, key=lambda pair: pair[0])]

    def _overshoot(self, face: Face, at: Point, extent: Box) -> int:
        """What it costs that a branch from here would soon leave the largest window."""
        axis = 0 if face.way[0] else 1
        marker, low, high = face.marker[axis] + at[axis], extent[axis], extent[axis + 2]
        reach = marker + 2 - low if face.way[axis] > 0 else high - marker
        return _WALL * max(reach + _HEADROOM - self._largest[axis], 0)

    def _framing(self, extent: Box) -> int | None:
        """What it costs to show so much of the table, or None if no window can."""
        window = self._before.window
        width, height = extent.width, extent.height
        if width > self._largest[0] or height > self._largest[1]:
            return None
        if width > window.width or height > window.height:
            return _SHIFT + self._zoom_cost
        return 0 if window.holds(extent) else _SHIFT
