"""Drawing in the original's order and time."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from retrotoys.pc import PC, SECOND
from retrotoys.toys.common.text import Ink

Painting = Iterator[float]
"""A generator that draws in steps. It yields when each is due, in seconds from its start."""


class Text(NamedTuple):
    row: int
    column: int
    text: str
    ink: Ink


async def paint(pc: PC, painting: Painting) -> None:
    start = pc.timer
    for moment in painting:
        await pc.pace(moment - (pc.timer - start) / SECOND)


def finish(painting: Painting) -> None:
    """Draws it all at once."""
    for _ in painting:
        pass


def begun(pc: PC, painting: Painting) -> Painting:
    """Draws all that comes before the first pause, and returns the rest."""
    for moment in painting:
        if moment and pc.settings.drawing != "instant":
            return chain([moment], painting)
    return painting


def moments(start: float, end: float, count: int) -> list[float]:
    """Returns the starting times of `count` even steps that fill the time from start to end."""
    return [start + (end - start) * step / count for step in range(count)]


def written(pc: PC, texts: Sequence[Text], seconds: float) -> Painting:
    """Paints the texts from the top down, over that many seconds."""
    in_order = sorted(texts, key=lambda text: text.row)
    for moment, (row, column, text, ink) in zip(
        moments(0, seconds, len(texts)), in_order, strict=True
    ):
        yield moment
        pc.write(row, column, text, ink.on(pc))
    yield seconds
