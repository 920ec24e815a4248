"""The double-six set."""

from collections.abc import Iterable
from typing import NamedTuple


class Bone(NamedTuple):
    """Two halves in the order in which they lie. In a hand or the boneyard a bone is upright."""

    a: int
    b: int

    def __str__(self) -> str:
        return f"{self.a}-{self.b}"

    @property
    def pips(self) -> int:
        return self.a + self.b

    @property
    def is_doublet(self) -> bool:
        return self.a == self.b

    def turned(self) -> "Bone":
        return Bone(self.b, self.a)

    def upright(self) -> "Bone":
        """Returns the same bone with its higher half first."""
        return self if self.a >= self.b else self.turned()


Bones = tuple[Bone, ...]

FULL_SET: Bones = tuple(Bone(a, b) for a in range(7) for b in range(a + 1))


def pips(bones: Iterable[Bone]) -> int:
    return sum(a + b for a, b in bones)


def in_order(bones: Iterable[Bone]) -> Bones:
    """Sorts bones as a player racks them, with the sixes first."""
    return tuple(sorted(bones, reverse=True))
