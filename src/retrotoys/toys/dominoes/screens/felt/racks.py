"""The bones that are not on the table: yours, large, below it, and the others above."""

from retrotoys.pc import PC
from retrotoys.toys.dominoes.rules.bones import Bone, Bones, in_order
from retrotoys.toys.dominoes.rules.deal import Player
from retrotoys.toys.dominoes.rules.options import Game
from retrotoys.toys.dominoes.rules.position import Position
from retrotoys.toys.dominoes.rules.table import Table
from retrotoys.toys.dominoes.screens.felt import paint
from retrotoys.toys.dominoes.screens.felt.paint import CYAN, RED, WHITE
from retrotoys.toys.dominoes.screens.geometry import Box
from retrotoys.toys.dominoes.screens.scene import Marks, Scene
from retrotoys.toys.dominoes.screens.wording import chain_line, face_up, lists_unseen

_HAND_ROW = 21
_IN_A_ROW = 13  # each bone is then three cells wide, which a finger needs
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
    upright = place.height > 16
    body = CYAN if bone in marks.picked else WHITE
    sprite = paint.bone(*bone, 14 if upright else 10, upright=upright, body=body)
    height, width = sprite.shape
    x, y = place.left + (place.width - width) // 2, place.top + (place.height - height) // 2
    if upright:
        x += 2
        for number, down in zip(bone, (5, 20), strict=True):
            paint.write_small(pc, x - 6, y + down, str(number), body)
    if bone in marks.fitting:
        wide, high = (2, 1) if upright else (1, 2)
        paint.plate(pc, Box(x - wide, y - high, x + width + wide, y + height + high), RED)
    pc.put(x, y, sprite)


def draw_others(pc: PC, scene: Scene, position: Position) -> None:
    held, yard = position.hands[Player.COMPUTER], position.boneyard
    held_up, yard_up = face_up(scene, position)
    _count(pc, 1, "ME", len(held))
    if lists_unseen(scene, position):
        column, width = 4, 4
        _rack(pc, 9, in_order(held + yard)[:_MOST_RACKED], None)
    else:
        yard = yard[: _MOST_RACKED - len(held)]  # only during the deal are there more
        column, width = 5 + len(held), 5 + len(yard)
        _rack(pc, 4, held, None if held_up else RED)
        _rack(pc, column + 5, yard, None if yard_up else CYAN)
    _count(pc, column, "YARD", len(position.boneyard))
    if scene.marks.clickable:
        pc.spot("D", 2, column, width, 2)
    if position.options.game is not Game.PLAIN:
        pc.write(3, 33, f"ENDS: {position.table.ends_sum()}".rjust(8), WHITE)


def draw_listed(pc: PC, table: Table) -> None:
    """Lists the table by TYPE and CHAIN, in the racks' place."""
    pc.write(2, 2, "TYPE CHAIN", CYAN)
    for row, chain in enumerate(table.chains, 3):
        pc.write(row, 2, chain_line(chain), WHITE)


def _count(pc: PC, column: int, name: str, count: int) -> None:
    box = paint.cells(2, column, len(name), 1)
    paint.centre_small(pc, box, box.top + 1, name, CYAN)
    pc.stamp(box.left + box.width // 2 - 4 * len(str(count)), 15, str(count), WHITE)


def _rack(pc: PC, column: int, bones: Bones, back: int | None) -> None:
    for place, bone in enumerate(bones):
        sprite = paint.bone(*bone, 7, upright=True) if back is None else paint.back(back)
        pc.put(8 * (column - 1) + _RACK_PITCH * place, _RACK_TOP, sprite)
