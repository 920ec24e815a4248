"""What stands round the table: your bones below it, and the scores and other bones beside it."""

import numpy as np

from retrotoys.pc import PC, Area
from retrotoys.toys.dominoes.rules.bones import Bone, Bones, in_order
from retrotoys.toys.dominoes.rules.deal import Player
from retrotoys.toys.dominoes.rules.position import Position
from retrotoys.toys.dominoes.screens.declaring import say_scores
from retrotoys.toys.dominoes.screens.felt import paint
from retrotoys.toys.dominoes.screens.felt.paint import CYAN, FELT, RED, WHITE
from retrotoys.toys.dominoes.screens.geometry import Box
from retrotoys.toys.dominoes.screens.scene import Marks, Scene
from retrotoys.toys.dominoes.screens.wording import ends_label, face_up, lists_unseen, name_of

_HAND_ROW = 19
_IN_A_ROW = 13  # Each bone is then three cells wide, which a finger needs.
_SIDE_COLUMN, _SIDE_LEFT, _IN_A_RACK = 29, 224, 12
_SCORE_ROWS = {Player.COMPUTER: 2, Player.YOU: 12}
_MOST_RACKED = 21  # There are more bones than this only during the deal.


def draw_yours(pc: PC, bones: Bones, marks: Marks) -> dict[Bone, Area]:
    """Draws your bones upright in one row, or if they are too many, flat in two."""
    half = -(-len(bones) // 2)
    rows = (bones,) if len(bones) <= _IN_A_ROW else (bones[:half], bones[half:])
    width, height = 4 if len(rows[0]) <= 10 else 3, 4 // len(rows)
    left, places = (40 - width * len(rows[0])) // 2 + 1, {}
    for down, row in enumerate(rows):
        for across, bone in enumerate(row):
            places[bone] = _HAND_ROW + height * down, left + width * across, width, height
            _draw_bone(pc, paint.cells(*places[bone]), bone, marks)
    return places


def _draw_bone(pc: PC, place: Box, bone: Bone, marks: Marks) -> None:
    """On your turn a bone that fits rests on red, and the others fade. A picked one is framed."""
    upright = place.height > 16
    sprite = paint.bone(*bone, 13 if upright else 10, upright=upright)
    height, width = sprite.shape
    x, y = place.left + (place.width - width) // 2, place.bottom - height - 2
    box = Box(x, y, x + width, y + height)
    if bone in marks.picked:
        paint.framed(pc, box.grown(2)._replace(left=x - 4, right=box.right + 4), WHITE, RED)
    elif bone in marks.fitting:
        paint.plate(pc, box.grown(2)._replace(top=y + 3), RED)
    elif marks.is_open:
        sprite = np.where(sprite == WHITE, CYAN, sprite)
    pc.put(x, y, sprite)


def draw_side(pc: PC, scene: Scene) -> None:
    """The computer sits at the top, over its bones, and you at the bottom, near yours."""
    for player, row in _SCORE_ROWS.items():
        ground = CYAN if player is scene.lit else WHITE if player is scene.turn else FELT
        plate = Box(_SIDE_LEFT - 4, 8 * row - 11, 320, 8 * row + 2)
        paint.framed(pc, plate, CYAN if ground == FELT else ground, ground)
        text = f"{name_of(pc, player):8} {scene.scores[player]:2}"
        pc.write(row, _SIDE_COLUMN, text, WHITE if ground == FELT else ground << 4)
    say_scores(pc, scene)
    if scene.position is not None:
        _draw_others(pc, scene, scene.position)
    if scene.unsaved:
        pc.write(10, _SIDE_COLUMN, " NOT SAVED ", WHITE << 4)


def _draw_others(pc: PC, scene: Scene, position: Position) -> None:
    held, yard = position.hands[Player.COMPUTER], position.boneyard
    held_up, yard_up = face_up(scene, position)
    if lists_unseen(scene, position):
        pc.write(4, _SIDE_COLUMN, f"It holds {len(held)}", CYAN)
        pc.write(6, _SIDE_COLUMN, "Unseen:", CYAN)
        row = 6 + _rack(pc, 49, in_order(held + yard)[:_MOST_RACKED], None)
    elif held_up:
        row = 4 + _rack(pc, 21, held, None)
        pc.write(row, _SIDE_COLUMN, f"Boneyard {len(yard)}", CYAN)
        row += _rack(pc, 8 * row + 1, yard[: _MOST_RACKED - len(held)] * yard_up, None)
    else:
        pc.write(4, _SIDE_COLUMN, f"It holds {len(held)}", CYAN)
        row = 6 + _rack(pc, 35, held, RED)
        pc.write(row, _SIDE_COLUMN, f"Boneyard {len(yard)}", CYAN)
    if row < 10:
        pc.write(10, _SIDE_COLUMN, ends_label(position, 11), WHITE)


def _rack(pc: PC, top: int, bones: Bones, back: int | None) -> int:
    """Draws small bones from that line down, and counts their rows. Backs close up to fit one."""
    pitch = 8 if back is None else min(84 // max(len(bones) - 1, 1), 8)
    across = _IN_A_RACK if back is None else _MOST_RACKED
    for place, bone in enumerate(bones):
        down, along = divmod(place, across)
        sprite = paint.bone(*bone, 7, upright=True) if back is None else paint.back(back)
        pc.put(_SIDE_LEFT + pitch * along, top + 16 * down, sprite)
    return 2 * max(-(-len(bones) // across), 1)
