"""The bones that are not on the table: yours, large, below it, and the others above."""

import numpy as np

from retrotoys.pc import PC
from retrotoys.toys.dominoes.rules.bones import Bone, Bones, in_order
from retrotoys.toys.dominoes.rules.deal import Player
from retrotoys.toys.dominoes.rules.options import Game
from retrotoys.toys.dominoes.rules.position import Position
from retrotoys.toys.dominoes.rules.table import Table
from retrotoys.toys.dominoes.screens.arithmetic import shown_sum
from retrotoys.toys.dominoes.screens.felt import paint
from retrotoys.toys.dominoes.screens.felt.paint import CYAN, RED, WHITE
from retrotoys.toys.dominoes.screens.geometry import Box
from retrotoys.toys.dominoes.screens.scene import Marks, Scene
from retrotoys.toys.dominoes.screens.wording import HELD, chain_line, face_up, lists_unseen

_HAND_ROW = 21
_IN_A_ROW = 13  # Each bone is then three cells wide, which a finger needs.
_RACK_TOP, _RACK_PITCH, _MOST_RACKED = 9, 8, 21


def draw_yours(pc: PC, scene: Scene) -> None:
    """Draws your bones upright in one row, or if they are too many, flat in two."""
    pc.cls(_HAND_ROW, _HAND_ROW + 3)
    bones = scene.position.hands[Player.YOU] if scene.position else ()
    half = -(-len(bones) // 2)
    rows = (bones,) if len(bones) <= _IN_A_ROW else (bones[:half], bones[half:])
    width, height = 4 if len(bones) <= 10 else 3, 4 // len(rows)
    left = (40 - width * len(rows[0])) // 2 + 1
    for down, row in enumerate(rows):
        for across, bone in enumerate(row):
            area = (_HAND_ROW + height * down, left + width * across, width, height)
            _draw_bone(pc, paint.cells(*area), bone, scene.marks)
            if scene.marks.clickable:
                pc.spot(str(bone), *area, first=str(bone) == scene.marks.start)


def _draw_bone(pc: PC, place: Box, bone: Bone, marks: Marks) -> None:
    """A bone that fits rests on red, and a picked one is cyan in a white frame."""
    upright = place.height > 16
    half, length = (11, 23) if upright else (10, 22)
    width, height = (half, length) if upright else (length, half)
    x, y = place.left + (place.width - width) // 2 + 4 * upright, place.bottom - height - 3
    if upright:
        for number, down in zip(bone, (2, 14), strict=True):
            ink = WHITE if bone in marks.fitting else CYAN
            paint.write(pc, x - 8, y + down, paint.figure(number, half), ink)
    sprite = paint.bone(*bone, half, upright=upright)
    if bone in marks.picked:
        paint.framed(pc, Box(x, y, x + width, y + height).grown(2), WHITE)
        sprite = np.where(sprite == WHITE, CYAN, sprite)
    elif bone in marks.fitting:
        side = 2 * upright
        paint.plate(pc, Box(x - side, y + 2, x + width + side, place.bottom - 1), RED)
    pc.put(x, y, sprite)


def draw_others(pc: PC, scene: Scene, position: Position) -> None:
    held, yard = position.hands[Player.COMPUTER], position.boneyard
    held_up, yard_up = face_up(scene, position)
    _count(pc, 1, 3, HELD, len(held))
    if lists_unseen(scene, position):
        column, width = 4, 4
        unseen = in_order(held + yard)[:_MOST_RACKED]
        _rack(pc, 9, unseen, None)
        last_column = 8 + len(unseen)
    else:
        # There are more bones than this only during the deal.
        yard = yard[: _MOST_RACKED - len(held)]
        column, width = 5 + len(held), 5 + len(yard)
        _rack(pc, 4, held, None if held_up else RED)
        _rack(pc, column + 5, yard, None if yard_up else CYAN)
        last_column = column + width - 1
    _count(pc, column, 4, "YARD", len(position.boneyard))
    if scene.marks.clickable:
        pc.spot("D", 2, column, width, 2)
    if position.options.game is not Game.PLAIN:
        _draw_sum(pc, position, 39 - last_column)


def _draw_sum(pc: PC, position: Position, room: int) -> None:
    """The racks shorten as the table grows, so the sum seldom needs small lettering to fit."""
    total = shown_sum(pc, position)
    ends = f"ENDS: {position.table.ends_sum()}"
    pc.write(2 if total else 3, 41 - len(ends), ends, CYAN if total else WHITE)
    if total and len(total.text) <= room:
        pc.write(3, 41 - len(total.text), total.text, WHITE)
    elif total:
        paint.write(pc, 319 - paint.small_width(total.text), 18, paint.small(total.text), WHITE)


def draw_listed(pc: PC, table: Table) -> None:
    """Lists the table by TYPE and CHAIN, in the racks' place."""
    pc.write(2, 2, "TYPE CHAIN", CYAN)
    for row, chain in enumerate(table.chains, 3):
        pc.write(row, 2, chain_line(chain), WHITE)


def _count(pc: PC, column: int, width: int, name: str, count: int) -> None:
    box = paint.cells(2, column, width, 1)
    paint.write_within(pc, box.moved((0, 1)), paint.small(name), CYAN)
    pc.stamp(box.left + box.width // 2 - 4 * len(str(count)), 16, str(count), WHITE)


def _rack(pc: PC, column: int, bones: Bones, back: int | None) -> None:
    for place, bone in enumerate(bones):
        sprite = paint.bone(*bone, 7, upright=True) if back is None else paint.back(back)
        pc.put(8 * (column - 1) + _RACK_PITCH * place, _RACK_TOP, sprite)
