"""Chance that is the same on every platform and Python version."""

import random
from collections.abc import Iterable, Sequence
from typing import TypeVar

from retrotoys.pc.checks import having, within

T = TypeVar("T")


class Dice:
    """A generator for one decision, named by a seed and whatever tells that decision apart.

    Python promises a stable sequence for `Random.random` alone, so all else is built on it.
    """

    def __init__(self, *name: int | str) -> None:
        self._random = random.Random("/".join(map(str, name))).random

    def below(self, limit: int) -> int:
        """A whole number from 0 to `limit` - 1; `limit` may be up to 2**53."""
        limit = within(limit, "the limit", 1, 2**53)
        return int(self._random() * 2**53) * limit >> 53

    def choice(self, items: Sequence[T]) -> T:
        if len(having("__getitem__", items, "choice takes a list or a string")) == 0:
            raise ValueError("there is nothing to choose from")
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        deck = list(having("__iter__", items, "shuffled takes a list or a string"))
        for last in range(len(deck) - 1, 0, -1):
            other = self.below(last + 1)
            deck[last], deck[other] = deck[other], deck[last]
        return deck
