"""Buttons of two rows, which are large enough for a finger."""

from retrotoys.pc import PC
from retrotoys.toys.common.legends import mark_key
from retrotoys.toys.dominoes.screens.felt import paint
from retrotoys.toys.dominoes.screens.felt.paint import CYAN, FELT, WHITE
from retrotoys.toys.dominoes.screens.geometry import Box
from retrotoys.toys.dominoes.screens.scene import Answer, Prompt


def button_width(answer: Answer) -> int:
    return max(len(answer.label) + 1, 3 if answer.detail else 4)


def draw_button(pc: PC, row: int, column: int, answer: Answer, prompt: Prompt) -> None:
    """A hinted button has a striped frame. Unless there is one, Enter's button is solid."""
    box = paint.cells(row, column, button_width(answer), 2)
    box = box._replace(left=box.left + 2)
    is_solid = answer.key == prompt.default and not prompt.hinted
    ground, ink = (WHITE, FELT) if is_solid else (FELT, WHITE)
    if answer.key == prompt.hinted:
        paint.hint_frame(pc, box)
        paint.plate(pc, Box(box.left + 2, box.top + 1, box.right - 2, box.bottom - 1), ground)
    else:
        paint.framed(pc, box, WHITE if is_solid else CYAN, ground)
    left = box.left + (box.width + 1) // 2 - 4 * len(answer.label)
    pc.stamp(left, box.top + (2 if answer.detail else 5), answer.label, ink)
    if answer.detail:
        paint.write_within(pc, box._replace(top=box.top + 9), paint.small(answer.detail), ink)
    mark_key(pc, answer.key, row, column, button_width(answer), 2, prompt.start)
