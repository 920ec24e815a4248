"""The table as the manual has it: TYPE and CHAIN, one row to a chain."""

from retrotoys.pc import PC
from retrotoys.toys.dominoes.rules.bones import Bone
from retrotoys.toys.dominoes.rules.position import Position
from retrotoys.toys.dominoes.rules.table import End, Table
from retrotoys.toys.dominoes.screens.arithmetic import Sum, shown_sum
from retrotoys.toys.dominoes.screens.inks import Inks, inks_for
from retrotoys.toys.dominoes.screens.scene import Marks, Scene, Tag
from retrotoys.toys.dominoes.screens.wording import chain_line, latest_bone

_HEADING_ROW, _LAST_ROW = 7, 15
_FIRST_COLUMN = 9
_BONES_A_LINE = 17
_MOST_SPACED_LINES = 4
_WIDEST_TAG = 5


def draw_chains(pc: PC, scene: Scene, position: Position) -> None:
    """Draws a row for each chain. Rows that touch lose their backgrounds, which would merge."""
    inks, table, marks = inks_for(pc), position.table, scene.marks
    total = shown_sum(pc, position)
    lines = sum(-(-len(chain.bones) // _BONES_A_LINE) for chain in table.chains)
    spaced = lines <= _MOST_SPACED_LINES
    step = 2 if spaced else 1
    row = min(_HEADING_ROW + step, _LAST_ROW + 1 - lines)
    if row > _HEADING_ROW:
        pc.write(_HEADING_ROW, 1, "TYPE    CHAIN".ljust(80), inks.heading)
        if not pc.mono:  # In mono the heading is underlined instead.
            pc.write(_HEADING_ROW, 15, "─" * 66, inks.quiet)
    sum_row = _HEADING_ROW if row > _HEADING_ROW else _LAST_ROW
    for index, (vertical, bones) in enumerate(table.chains):
        pc.write(row, 2, "V" if vertical else "H", inks.title)
        first_row, column = row, _FIRST_COLUMN
        for place, bone in enumerate(bones):
            if place == _BONES_A_LINE:
                pc.write(row, column, "»", inks.text)
                row, column = row + step, _FIRST_COLUMN
                pc.write(row, column - 2, "»", inks.text)
            ink = bone_ink(inks, scene, position, bone, bare=not spaced)
            pc.write(row, column, str(bone), inks.chained if spaced and ink == inks.piece else ink)
            column += 4
        left, right = End(index, False), End(index, True)
        if tag := marks.tags.get(left):
            draw_tag(pc, first_row, _FIRST_COLUMN - len(f"{tag}►"), f"{tag}►", tag, marks)
        if tag := marks.tags.get(right):
            draw_tag(pc, row, column - 1, f"◄{tag}", tag, marks)
        if total:
            halves = total.counted.get(left, ()) + total.counted.get(right, ())
            adds = f"ADDS {'+'.join(map(str, halves)) or 'NOTHING'}"
            if column + _WIDEST_TAG + len(adds) < 80 and row != sum_row:
                pc.write(row, 80 - len(adds), adds, inks.counter)
        row += step
    if total:
        text, ink = sum_label(inks, total)
        pc.write(sum_row, 81 - len(text), text, ink)


def sum_label(inks: Inks, total: Sum) -> tuple[str, int]:
    """Gives the sum's words and their ink."""
    if total.scored:
        return f" {total.text} {total.scored} ", inks.flash
    return f" {total.text} ", inks.title


def draw_listed(pc: PC, table: Table) -> None:
    """Lists the chains in the lower left corner of the text picture."""
    inks = inks_for(pc)
    pc.write(12, 1, "TYPE CHAIN", inks.heading)
    for row, chain in enumerate(table.chains, 13):
        pc.write(row, 1, chain_line(chain), inks.title)


def bone_ink(inks: Inks, scene: Scene, position: Position, bone: Bone, bare: bool = False) -> int:
    spins, is_latest = bone in position.table.spinners, bone.upright() == latest_bone(position)
    if is_latest and scene.flash:
        return inks.flash
    if bare:
        return inks.bare[2 if is_latest else spins]
    if is_latest:
        return inks.latest_spinner if spins else inks.latest
    return inks.spinner if spins else inks.piece


def draw_tag(pc: PC, row: int, column: int, text: str, tag: Tag, marks: Marks) -> None:
    inks = inks_for(pc)
    pc.write(row, column, text, inks.hinted if tag.hinted else inks.letter)
    if marks.clickable:
        pc.spot(tag.name, row, column, len(text))
