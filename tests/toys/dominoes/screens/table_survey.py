"""Checks the graphics table in dots, over random hands of 11 bones and 7 spinners."""

from collections.abc import Iterable, Iterator
from itertools import combinations
from typing import NamedTuple

from retrotoys.pc import PC, Dice
from retrotoys.pc.disk import MemoryDisk
from retrotoys.pc.machine import Machine
from retrotoys.pc.settings import Settings
from retrotoys.toys.dominoes.rules.bones import Bone
from retrotoys.toys.dominoes.rules.deal import Player, new_deal
from retrotoys.toys.dominoes.rules.options import Options
from retrotoys.toys.dominoes.rules.position import DRAW, Position, opening
from retrotoys.toys.dominoes.screens.felt.ends import AREA
from retrotoys.toys.dominoes.screens.felt.table import SIZES, lens_for
from retrotoys.toys.dominoes.screens.geometry import Box, around
from retrotoys.toys.dominoes.screens.layout import Layout, lay_out
from retrotoys.toys.dominoes.screens.scene import Scene
from retrotoys.toys.dominoes.screens.stage import Stage
from retrotoys.toys.dominoes.screens.wording import plays_of

_TOUCHING, _APART = 2, 5  # dots of felt between two bones: at most, and at least


class Survey(NamedTuple):
    faults: list[str]
    moved: float  # the share of plays after which an earlier bone lay differently


def faults_in(layout: Layout, position: Position) -> Iterator[str]:
    """Judged in dots, against the chains that the rules hold."""
    boxes = {laid.bone.upright(): lens_for(layout).in_dots(laid.box) for laid in layout.bones}
    markers = [lens_for(layout).in_dots(marker) for marker in layout.markers.values()]
    if boxes.keys() != position.table.bones():
        yield "the bones are not the table's"
    if not all(map(AREA.holds, [*boxes.values(), *markers])):
        yield "the table does not fit"
    for end, marker in zip(layout.markers, markers, strict=True):
        own = position.table.bone_at(end).upright()
        if any(marker.overlaps(box) for bone, box in boxes.items() if bone != own):
            yield "a bone covers another's open end"
    joints = {
        frozenset((one.upright(), other.upright())): one.b
        for chain in position.table.chains
        for one, other in zip(chain.bones, chain.bones[1:], strict=False)
    }
    halves = {
        (laid.bone.upright(), number): lens_for(layout).in_dots(around([half]))
        for laid in layout.bones
        for number, half in zip(laid.bone, laid.halves, strict=True)
    }

    def half(bone: Bone, number: int) -> Box:
        return boxes[bone] if bone.is_doublet else halves[bone, number]

    for one, other in combinations(boxes, 2):
        number, gap = joints.get(frozenset((one, other))), _gap(boxes[one], boxes[other])
        if gap < (_APART if number is None else 1):
            yield f"the {one} is too near the {other}"
        if number is not None and _gap(half(one, number), half(other, number)) > _TOUCHING:
            yield f"the {one} and the {other} do not touch by their {number}s"


def _gap(one: Box, other: Box) -> int:
    across = max(one.left - other.right, other.left - one.right)
    return max(across, one.top - other.bottom, other.top - one.bottom)


def survey(seeds: Iterable[int]) -> Survey:
    options = Options(bones=11, spinners=7, target=300)
    pc = PC(Machine(Settings(aids=True)), MemoryDisk(), 0)
    stage = Stage(pc, Scene(0, "normal", options))
    faults, played, moved = [], 0, 0
    for seed in seeds:
        dice = Dice("table", seed)
        position = opening(options, new_deal(options.bones, dice), Player.YOU, (0, 0))
        before = lay_out((), options.spinners, SIZES)
        while not position.is_over:
            plays = position.plays()
            position = position.after(dice.choice(plays) if plays else DRAW)
            if not plays:
                continue
            stage.show(position=position)
            played += 1
            layout = lay_out(plays_of(position), options.spinners, SIZES)
            faults += [f"hand {seed}: {fault}" for fault in faults_in(layout, position)]
            moved += layout.bones[:-1] != before.bones
            before = layout
    return Survey(faults, moved / played)
