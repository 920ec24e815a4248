"""What lasts from sitting to sitting."""

from collections.abc import Iterable
from typing import NamedTuple

PLACES = 10


class HighScore(NamedTuple):
    name: str
    score: int
    seconds: int
    date: str  # as in 1987-01-01


def top_ten(scores: Iterable[HighScore]) -> list[HighScore]:
    """Best first. Of equal scores the earlier keeps its place."""
    return sorted(scores, key=lambda entry: -entry.score)[:PLACES]
