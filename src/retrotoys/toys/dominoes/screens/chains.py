"""The table as the manual has it: TYPE and CHAIN, one row to a chain."""

from collections.abc import Callable, Mapping

from retrotoys.pc import PC
from retrotoys.toys.dominoes.rules.bones import Bone
from retrotoys.toys.dominoes.rules.table import End, Table
from retrotoys.toys.dominoes.screens.inks import Inks

_HEADING_ROW, _LINES = 8, 9
_FIRST_COLUMN = 10
_BONES_A_LINE = 17


def draw_chains(
    pc: PC, inks: Inks, table: Table, ink_of: Callable[[Bone], int], letters: Mapping[End, str]
) -> None:
    pc.cls(_HEADING_ROW, _HEADING_ROW + _LINES)
    pc.write(_HEADING_ROW, 2, "TYPE    CHAIN".ljust(78), inks.heading)
    if not pc.mono:  # where the heading is underlined
        pc.write(_HEADING_ROW, 16, "─" * 64, inks.quiet)
    lines = sum(-(-len(chain.bones) // _BONES_A_LINE) for chain in table.chains)
    step = 2 if 2 * lines - 1 <= _LINES else 1
    row = _HEADING_ROW + 1 + (2 * lines <= _LINES)
    for index, (vertical, bones) in enumerate(table.chains):
        pc.write(row, 3, "V" if vertical else "H", inks.title)
        first_row, column = row, _FIRST_COLUMN
        for place, bone in enumerate(bones):
            if place == _BONES_A_LINE:
                pc.write(row, column, "»", inks.text)
                row, column = row + step, _FIRST_COLUMN
                pc.write(row, column - 2, "»", inks.text)
            # The CGA's figures have no margin on the left, so black ones would merge with the gap.
            if not pc.mono and (column > _FIRST_COLUMN or ink_of(bone) == inks.piece):
                pc.write(row, column - 1, " ", inks.piece)
            pc.write(row, column, f"{bone[0]}-{bone[1]}", ink_of(bone))
            column += 4
        if letter := letters.get(End(index, False)):
            pc.write(first_row, _FIRST_COLUMN - 3, f"{letter}►", inks.letter)
        if letter := letters.get(End(index, True)):
            pc.write(row, column - 1, f"◄{letter}", inks.letter)
        row += step
