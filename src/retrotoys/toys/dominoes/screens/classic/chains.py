"""The table as the manual has it: TYPE and CHAIN, one row to a chain."""

from retrotoys.pc import PC
from retrotoys.toys.dominoes.rules.bones import Bone
from retrotoys.toys.dominoes.rules.position import Position
from retrotoys.toys.dominoes.rules.table import End, Table
from retrotoys.toys.dominoes.screens.inks import Inks, inks_for
from retrotoys.toys.dominoes.screens.scene import Marks, Scene
from retrotoys.toys.dominoes.screens.wording import chain_line, latest_bone

_HEADING_ROW, _LAST_ROW = 7, 15
_FIRST_COLUMN = 9
_BONES_A_LINE = 17
_MOST_SPACED_LINES = 4


def draw_chains(pc: PC, scene: Scene, position: Position) -> None:
    """With too many rows for blank ones between, the bones lose their bodies, which would join."""
    inks, table, latest = inks_for(pc), position.table, latest_bone(position)
    lines = sum(-(-len(chain.bones) // _BONES_A_LINE) for chain in table.chains)
    spaced = lines <= _MOST_SPACED_LINES
    step, row = (
        (2, _HEADING_ROW + 2) if spaced else (1, min(_HEADING_ROW + 1, _LAST_ROW + 1 - lines))
    )
    if row > _HEADING_ROW:
        pc.write(_HEADING_ROW, 1, "TYPE    CHAIN".ljust(80), inks.heading)
        if not pc.mono:  # where the heading is underlined
            pc.write(_HEADING_ROW, 15, "─" * 66, inks.quiet)
    for index, (vertical, bones) in enumerate(table.chains):
        pc.write(row, 2, "V" if vertical else "H", inks.title)
        first_row, column = row, _FIRST_COLUMN
        for place, bone in enumerate(bones):
            if place == _BONES_A_LINE:
                pc.write(row, column, "»", inks.text)
                row, column = row + step, _FIRST_COLUMN
                pc.write(row, column - 2, "»", inks.text)
            ink = bone_ink(inks, scene, bone, latest, table, bare=not spaced)
            pc.write(row, column, str(bone), inks.chained if spaced and ink == inks.piece else ink)
            column += 4
        if tag := scene.marks.tags.get(End(index, False)):
            draw_tag(
                pc, first_row, _FIRST_COLUMN - len(f"{tag}►"), f"{tag}►", tag.name, scene.marks
            )
        if tag := scene.marks.tags.get(End(index, True)):
            draw_tag(pc, row, column - 1, f"◄{tag}", tag.name, scene.marks)
        row += step


def draw_listed(pc: PC, table: Table) -> None:
    """The same in brief, in a picture's lower left corner."""
    inks = inks_for(pc)
    pc.write(12, 1, "TYPE CHAIN", inks.heading)
    for row, chain in enumerate(table.chains, 13):
        pc.write(row, 1, chain_line(chain), inks.title)


def bone_ink(
    inks: Inks, scene: Scene, bone: Bone, latest: Bone | None, table: Table, *, bare: bool = False
) -> int:
    spins, is_latest = bone in table.spinners, bone.upright() == latest
    if is_latest and scene.flash:
        return inks.flash
    if bare:
        return inks.bare[2 if is_latest else spins]
    if is_latest:
        return inks.latest_spinner if spins else inks.latest
    return inks.spinner if spins else inks.piece


def draw_tag(pc: PC, row: int, column: int, text: str, key: str, marks: Marks) -> None:
    pc.write(row, column, text, inks_for(pc).letter)
    if marks.clickable:
        pc.spot(key, row, column, len(text))
