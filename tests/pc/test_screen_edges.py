"""Drawing and typing across the edges of the screen."""

import pytest

from tests.sitting import Sitting


@pytest.mark.parametrize(
    ("corners", "lit"),
    [
        ((10, -5, 12, 1), {(x, y) for x in (10, 11, 12) for y in (0, 1)}),
        ((-5, 10, 1, 12), {(x, y) for x in (0, 1) for y in (10, 11, 12)}),
        ((400, 300, 318, 199), {(318, 199), (319, 199)}),
        ((-9, -9, -2, -2), set()),
    ],
)
def test_a_filled_box_keeps_the_part_that_is_on_the_screen(corners, lit):
    async def toy(pc):
        pc.screen("320x200")
        pc.box(*corners, 2, fill=True)
        await pc.key()

    rows, columns = Sitting(toy).machine.video.dots.nonzero()
    assert set(zip(columns, rows, strict=True)) == lit


def test_backspace_goes_back_to_the_row_that_a_long_answer_began_on():
    async def toy(pc):
        pc.locate(5, 78)
        await pc.input()

    sitting = Sitting(toy).do("type abcde", "key Backspace Backspace Backspace x")
    assert (sitting.row(5)[77:], sitting.row(6).strip()) == ("abx", "")
