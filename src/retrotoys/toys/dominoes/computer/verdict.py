"""What a search found."""

from collections.abc import Generator
from typing import NamedTuple, TypeVar

from retrotoys.toys.dominoes.rules.position import Move

T = TypeVar("T")
Thinking = Generator[None, None, T]


class Outlook(NamedTuple):
    """Where a move is expected to have led by the end of the hand."""

    move: Move
    chance: int  # of the match, from -CERTAIN to CERTAIN
    gain: int  # on the other player, in tenths of a point


class Verdict(NamedTuple):
    best: Outlook
    next_best: Outlook | None = None
    proven: bool = False  # the best move's outlook holds against every reply
    whole_boneyard: bool = False  # the best move is the first draw of a teeter-totter
