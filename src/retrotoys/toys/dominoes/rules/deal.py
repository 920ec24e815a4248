"""The two players, the deal, and refusing it."""

from enum import IntEnum
from typing import NamedTuple, TypeVar

from retrotoys.pc import Dice
from retrotoys.toys.dominoes.rules.bones import FULL_SET, Bones, in_order

T = TypeVar("T")

REFUSALS = 2
_TOO_MANY_DOUBLETS = {7: 4, 9: 4, 11: 5}


class Player(IntEnum):
    """A player, who is also an index into each pair of hands, scores or pots."""

    YOU = 0
    COMPUTER = 1

    @property
    def other(self) -> "Player":
        return Player.COMPUTER if self is Player.YOU else Player.YOU

    @property
    def label(self) -> str:
        """The player's name in logs and saves."""
        return "you" if self is Player.YOU else "computer"


def with_item(pair: tuple[T, T], player: Player, item: T) -> tuple[T, T]:
    return (item, pair[1]) if player is Player.YOU else (pair[0], item)


class Deal(NamedTuple):
    hands: tuple[Bones, Bones]
    boneyard: Bones  # The first is drawn first.

    def switched(self) -> "Deal":
        return Deal((self.hands[1], self.hands[0]), self.boneyard)


def new_deal(size: int, dice: Dice) -> Deal:
    bones = dice.shuffled(FULL_SET)
    return Deal(
        (in_order(bones[:size]), in_order(bones[size : 2 * size])), tuple(bones[2 * size :])
    )


def would_refuse(bones: Bones) -> bool:
    """The computer refuses a hand that has no doublet, or too many."""
    doublets = sum(bone.is_doublet for bone in bones)
    return doublets == 0 or doublets >= _TOO_MANY_DOUBLETS[len(bones)]
