"""The table as the manual has it: TYPE and CHAIN, one row to a chain."""

from retrotoys.pc import PC, Area
from retrotoys.toys.dominoes.rules.bones import Bone
from retrotoys.toys.dominoes.rules.position import Position
from retrotoys.toys.dominoes.rules.table import End
from retrotoys.toys.dominoes.screens.declaring import Ends, bounds, offer_end
from retrotoys.toys.dominoes.screens.inks import Inks, inks_for
from retrotoys.toys.dominoes.screens.scene import Scene
from retrotoys.toys.dominoes.screens.wording import latest_bone

_FIRST_COLUMN = 9
_BONES_A_LINE = 17


def draw_chains(pc: PC, scene: Scene, position: Position, rows: range) -> Ends:
    """Draws a row for each chain. Rows that touch lose their backgrounds, which would merge."""
    inks, table = inks_for(pc), position.table
    lines = sum(-(-len(chain.bones) // _BONES_A_LINE) for chain in table.chains)
    spaced = 2 * lines < len(rows)
    step = 2 if spaced else 1
    row = min(rows.start + step, rows.stop - lines)
    if row > rows.start:
        pc.write(rows.start, 1, "TYPE    CHAIN".ljust(80), inks.heading)
        if not pc.mono:  # In mono the heading is underlined instead.
            pc.write(rows.start, 15, "─" * 66, inks.quiet)
    ends: dict[End, Area] = {}
    # An empty table is all its rows, since the heading alone would pass for part of the title.
    shown = [(min(rows.start, row), 1, 40, 1 if table.chains else len(rows))]
    for index, (vertical, bones) in enumerate(table.chains):
        pc.write(row, 2, "V" if vertical else "H", inks.title)
        ends[End(index, False)], column = (row, 3, _FIRST_COLUMN - 3, 1), _FIRST_COLUMN
        for place, bone in enumerate(bones):
            if place == _BONES_A_LINE:
                pc.write(row, column, "»", inks.text)
                shown.append((row, column, 1, 1))
                row, column = row + step, _FIRST_COLUMN
                pc.write(row, column - 2, "»", inks.text)
            ink = bone_ink(inks, scene, position, bone, bare=not spaced)
            pc.write(row, column, str(bone), inks.chained if spaced and ink == inks.piece else ink)
            column += 4
        ends[End(index, True)] = row, column - 1, 5, 1
        row += step
    for end, tag in scene.marks.tags.items():
        row, column, width, _ = ends[end]
        text = f"◄{tag}" if end.right else f"{tag}►".rjust(width)
        pc.write(row, column, text, inks.hinted if tag.hinted else inks.letter)
        offer_end(pc, scene, position, end, ends[end])
    pc.panel("table", bounds([*shown, *ends.values()]))
    return ends


def bone_ink(inks: Inks, scene: Scene, position: Position, bone: Bone, bare: bool = False) -> int:
    spins, is_latest = bone in position.table.spinners, bone.upright() == latest_bone(position)
    if is_latest and scene.flash:
        return inks.flash
    if bare:
        return inks.bare[2 if is_latest else spins]
    if is_latest:
        return inks.latest_spinner if spins else inks.latest
    return inks.spinner if spins else inks.piece
