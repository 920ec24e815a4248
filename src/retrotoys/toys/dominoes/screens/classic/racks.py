"""The bones that are not on the table: yours below it, and the others above."""

from retrotoys.pc import PC, Area
from retrotoys.toys.common.text import SINGLE, frame
from retrotoys.toys.dominoes.rules.bones import Bone, Bones, in_order
from retrotoys.toys.dominoes.rules.deal import Player
from retrotoys.toys.dominoes.rules.position import Position
from retrotoys.toys.dominoes.screens.inks import inks_for
from retrotoys.toys.dominoes.screens.scene import Marks, Scene
from retrotoys.toys.dominoes.screens.wording import face_up, lists_unseen

_HAND_ROW = 19
_FIRST_COLUMN = 10
_BONES_A_LINE = 18
_MOST_BACKS = 21
_PIPS = ("   ", " ∙ ", "∙ ∙", "∙∙∙", ": :", ":∙:", ":::")


def draw_yours(pc: PC, scene: Scene, bones: Bones) -> dict[Bone, Area]:
    pitch = min(80 // max(len(bones), 1), 7)
    width = next(width for width in (7, 5, 3) if width <= pitch)
    # Bones keep to a fixed grid, so that a play redraws few cells, which matters in a terminal.
    left = 1 + 80 % pitch // 2 + (80 // pitch - len(bones)) // 2 * pitch
    places = {bone: (_HAND_ROW, left + pitch * n, width, 5) for n, bone in enumerate(bones)}
    for bone, (_, column, _, _) in places.items():
        _draw_bone(pc, column, width, bone, scene.marks)
    return places


def _draw_bone(pc: PC, column: int, width: int, bone: Bone, marks: Marks) -> None:
    """Draws a bone's numbers, and its pips if there is room. In mono a picked bone is hollow."""
    inks, inside = inks_for(pc), width - 2
    body = inks.picked if bone in marks.picked else inks.piece
    faces = (str(bone.a), "─" * inside, str(bone.b))
    if inside == 5:
        faces = (_PIPS[bone.a], str(bone), _PIPS[bone.b])
    frame(pc, _HAND_ROW, column, 5, width, inks.text, SINGLE)
    for row, face in enumerate(faces, _HAND_ROW + 1):
        pc.write(row, column + 1, face.center(inside), body)


def draw_others(pc: PC, scene: Scene, position: Position) -> None:
    """Draws the computer's hand and the boneyard on row 5, and on row 6 too when face up."""
    inks, held, yard = inks_for(pc), position.hands[Player.COMPUTER], position.boneyard
    held_up, yard_up = face_up(scene, position)
    pc.write(5, 2, f"MINE {len(held):2}", inks.players[Player.COMPUTER])
    if lists_unseen(scene, position):
        row, column = 6, 2
        pc.write(5, 10, "UNSEEN:", inks.text)
        _list(pc, in_order(held + yard), 5, 18, inks.title)
    elif held_up:
        # The longest hands run on into the boneyard's row, and leave it all but empty.
        row, column = 6, 2 + 22 * (len(held) > _BONES_A_LINE)
        _list(pc, held, 5, _FIRST_COLUMN, inks.players[Player.COMPUTER])
        if yard_up:  # The boneyard overflows its row only during the deal.
            _list(pc, yard[:_BONES_A_LINE], row, column + 8, inks.title)
    else:
        # There are more bones than this only during the deal.
        yard = yard[: _MOST_BACKS - len(held)]
        row, column = 5, 73 - 3 * len(yard)
        _backs(pc, len(held), _FIRST_COLUMN, inks.backs[0])
        _backs(pc, len(yard), column + 8, inks.backs[1])
    pc.write(row, column, f"YARD {len(position.boneyard):2}", inks.text)


def _backs(pc: PC, count: int, left: int, ink: int) -> None:
    for place in range(count):
        pc.write(5, left + 3 * place, "▒▒", ink)


def _list(pc: PC, bones: Bones, row: int, left: int, ink: int) -> None:
    in_first_row = (82 - left) // 4
    pc.write(row, left, " ".join(map(str, bones[:in_first_row])), ink)
    pc.write(row + 1, left, " ".join(map(str, bones[in_first_row:])), ink)
