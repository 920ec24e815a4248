"""The bones that have been played. Each straight line of them is a chain on its own row."""

from collections.abc import Iterable
from typing import NamedTuple

from retrotoys.toys.dominoes.rules.bones import Bone, Bones


class Chain(NamedTuple):
    """Bones turned so that touching halves match. A vertical chain reads top to bottom."""

    vertical: bool
    bones: Bones


class End(NamedTuple):
    """An open face. Ends sort in reading order."""

    row: int
    right: bool


class Play(NamedTuple):
    """A bone, its matching half first, and where it goes. The lead has no end."""

    bone: Bone
    end: End | None = None


class Table(NamedTuple):
    """The chains of bones. Each spinner adds a chain, and therefore stands in two."""

    chains: tuple[Chain, ...] = ()
    spinners: Bones = ()

    def bones(self) -> frozenset[Bone]:
        return frozenset(bone.upright() for chain in self.chains for bone in chain.bones)

    def open_faces(self) -> list[tuple[End, int]]:
        """Lists each place to play, in reading order, with the number that it shows."""
        faces = []
        for row, (_, bones) in enumerate(self.chains):
            if len(bones) > 1 or not bones[0].is_doublet:
                faces.append((End(row, False), bones[0].a))
            faces.append((End(row, True), bones[-1].b))
        return faces

    def bone_at(self, end: End) -> Bone:
        return self.chains[end.row].bones[-1 if end.right else 0]

    def plays(self, bones: Iterable[Bone]) -> list[Play]:
        """Lists every way to lay one of `bones`. Each bone's ends are in reading order."""
        if not self.chains:
            return [Play(bone) for bone in bones]
        faces = self.open_faces()
        return [
            Play(bone if bone.a == face else bone.turned(), end)
            for bone in bones
            for end, face in faces
            if face in bone
        ]

    def with_play(self, play: Play, most_spinners: int) -> "Table":
        bone, end = play
        if end is None:
            grown = Chain(False, (bone,))
            chains: tuple[Chain, ...] = (grown,)
        else:
            vertical, bones = self.chains[end.row]
            grown = Chain(vertical, (*bones, bone) if end.right else (bone.turned(), *bones))
            chains = (*self.chains[: end.row], grown, *self.chains[end.row + 1 :])
        if bone.is_doublet and len(self.spinners) < most_spinners:
            return Table((*chains, Chain(not grown.vertical, (bone,))), (*self.spinners, bone))
        return Table(chains, self.spinners)

    def counted_ends(self) -> dict[End, tuple[int, ...]]:
        """Lists the halves that muggins counts: those of bones that touch at most one other."""
        joined = {row: bones for row, (_, bones) in enumerate(self.chains) if len(bones) > 1}
        if self.chains and not joined:
            a, b = self.chains[0].bones[0]
            return {End(0, True): (a, b)} if a == b else {End(0, False): (a,), End(0, True): (b,)}
        counted: dict[End, tuple[int, ...]] = {}
        for row, bones in joined.items():
            for right, (outer, inner) in ((False, bones[0]), (True, bones[-1].turned())):
                if outer != inner:
                    counted[End(row, right)] = (outer,)
                elif sum((outer, inner) in chain for chain in joined.values()) == 1:
                    counted[End(row, right)] = (outer, inner)
        return counted

    def ends_sum(self) -> int:
        return sum(map(sum, self.counted_ends().values()))
