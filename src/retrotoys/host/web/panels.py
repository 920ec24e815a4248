"""The parts of the picture that a phone magnifies, with the targets that a finger has on them."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from typing import TypedDict

from retrotoys.host.web.buttons import Button, button_for, shares
from retrotoys.pc.declared import ROWS
from retrotoys.pc.spots import Spot
from retrotoys.pc.video import Video

_FINGER = 5  # A target is made this many cells of 40 columns each way, where there is room.
_DARK = (0, 1, 4)  # White, yellow and cyan can all be read on these colours.


class Target(TypedDict):
    button: Button
    box: list[float]  # These are shares of the crop that it lies on.


class Crop(TypedDict):
    area: list[float]
    size: list[float]  # These are its width and height, in cells of 40 columns, which are square.
    targets: list[Target]
    drags: bool  # A drag may start here.


def moves_on(video: Video, name: str, choices: list[Spot]) -> list[Spot]:
    panel = Spot("", *video.panels[name])
    return [
        spot
        for spot in choices
        if spot.role == "move" and 0 < spot.height < ROWS and panel.touches(*spot.area)
    ]


def crop_of(video: Video, area: Sequence[float], moves: Sequence[Spot] = ()) -> Crop:
    row, column, width, height = area
    middle = int(row + height / 2), int(column + width / 2)
    sources = (drag.source for spot in video.spots for drag in spot.drags)
    targets = [
        Target(
            button=button_for(spot, video.columns),
            box=[
                (left - column) / width,
                (top - row) / height,
                (right - left) / width,
                (bottom - top) / height,
            ],
        )
        for spot, (top, left, bottom, right) in zip(moves, _grown(video, moves, area), strict=True)
    ]
    return Crop(
        area=shares(area, video.columns),
        size=[width * 40 / video.columns, height],
        targets=targets,
        drags=any(Spot("", *source).touches(*middle) for source in sources),
    )


def piece_of(video: Video, area: Sequence[float], moves: Sequence[Spot]) -> Crop:
    """A piece is one target, of the move that lies on its middle."""
    row, column, width, height = area
    crop = crop_of(video, area)
    under = [spot for spot in moves if spot.touches(int(row + height / 2), int(column + width / 2))]
    crop["targets"] = [
        Target(button=button_for(spot, video.columns), box=[0, 0, 1, 1]) for spot in under[:1]
    ]
    return crop


def _grown(video: Video, spots: Sequence[Spot], area: Sequence[float]) -> list[list[float]]:
    """Each spot's top, left, bottom and right, grown for a finger.

    A spot stays in the area, and gives way to another halfway across the gap between them.
    """
    units = 1, video.columns // 40
    spans = [(spot.rows, spot.columns) for spot in spots]
    boxes = [[0.0] * 4 for _ in spots]
    for box, span in zip(boxes, spans, strict=True):
        for axis, (start, length) in enumerate(((area[0], area[3]), (area[1], area[2]))):
            size = min(max(_FINGER * units[axis], len(span[axis])), length)
            low = span[axis].start - (size - len(span[axis])) / 2
            box[axis] = min(max(low, start), start + length - size)
            box[axis + 2] = box[axis] + size
    for pair in combinations(range(len(spots)), 2):
        if all(boxes[a][n] < boxes[b][n + 2] for a, b in (pair, pair[::-1]) for n in (0, 1)):
            _, axis, before, after = max(
                ((spans[b][n].start - spans[a][n].stop) / units[n], n, a, b)
                for a, b in (pair, pair[::-1])
                for n in (0, 1)
            )
            border = (spans[before][axis].stop + spans[after][axis].start) / 2
            boxes[before][axis + 2] = min(boxes[before][axis + 2], border)
            boxes[after][axis] = max(boxes[after][axis], border)
    return boxes


def paper_of(video: Video, area: Sequence[int] = (1, 1, 80, ROWS)) -> int:
    """The colour that most of the area is drawn on or, if words would not show on that, black."""
    row, column, width, height = area
    colour = video.border
    if video.dots is None:
        rows = (video.row_cells(row + down)[1::2] for down in range(height))
        attributes = Counter(b"".join(cells[column - 1 :][:width] for cells in rows))
        colour = max(attributes, key=attributes.__getitem__, default=0) >> 4 & 7
    return colour if video.adapter == "cga" and colour in _DARK else 0
