"""The bones that are not on the table: yours below it, and the others above."""

from collections.abc import Collection

from retrotoys.pc import PC
from retrotoys.toys.dominoes.rules.bones import Bone, Bones, in_order
from retrotoys.toys.dominoes.rules.options import Mode
from retrotoys.toys.dominoes.rules.position import Position
from retrotoys.toys.dominoes.screens.inks import Inks, edge_of

_HAND_ROW = 20
_FIRST_COLUMN = 10
_BONES_A_LINE = 18


def draw_yours(pc: PC, inks: Inks, bones: Bones, picked: Collection[Bone]) -> None:
    """A picked bone is coloured, or in mono bright and hollow."""
    pc.cls(_HAND_ROW, _HAND_ROW + 2)
    pitch = min(78 // max(len(bones), 1), 5)
    left = (77 - pitch * (len(bones) - 1)) // 2 + 1
    for row in range(_HAND_ROW, _HAND_ROW + 3):
        pc.write(row, left, "▐ ▌".ljust(pitch) * len(bones))
    for place, bone in enumerate(bones):
        column, ink = left + pitch * place, inks.picked if bone in picked else inks.piece
        for row, face in enumerate((str(bone.a), "─", str(bone.b)), _HAND_ROW):
            if bone in picked:
                pc.write(row, column, "▐ ▌", edge_of(ink))
            pc.write(row, column + 1, face, ink)


def draw_others(pc: PC, inks: Inks, position: Position, revealed: bool) -> None:
    """Rows 5 to 7. `revealed` turns the computer's hand face up."""
    pc.cls(5, 7)
    mode, held, yard = position.options.mode, position.hands[1], position.boneyard
    pc.write(5, 2, f"ME   {len(held):2}", inks.players[1])
    if mode is Mode.MEMORY and not revealed:
        pc.write(5, _FIRST_COLUMN, f"  YARD {len(yard):2}", inks.text)
        pc.write(6, 2, "UNSEEN", inks.text)
        _lay(pc, 6, [str(bone) for bone in in_order(held + yard)], inks.piece)
        return
    pc.write(7, 2, f"YARD {len(yard):2}", inks.text)
    # Only while they are being dealt are there more in the boneyard than its row holds.
    for row, bones, back, face_up in (
        (5, held, inks.backs[0], revealed or mode is Mode.PRACTICE),
        (7, yard[:_BONES_A_LINE], inks.backs[1], mode is Mode.PRACTICE),
    ):
        if face_up:
            _lay(pc, row, [str(bone) for bone in bones], inks.piece)
        else:
            _lay(pc, row, ["▒▒▒"] * len(bones), back)


def _lay(pc: PC, row: int, faces: list[str], ink: int) -> None:
    for place, face in enumerate(faces):
        down, across = divmod(place, _BONES_A_LINE)
        column = _FIRST_COLUMN + 4 * across
        if face[0].isdigit() and not pc.mono:  # the CGA's figures have no margin on the left
            pc.write(row + down, column - 1, "▐", edge_of(ink))
        pc.write(row + down, column, face, ink)
