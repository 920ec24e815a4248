"""Turning pages by key, click and pad, and painting them at 1986's pace."""

import pytest

from retrotoys.pc import Key
from retrotoys.toys.common.legends import mark_legend
from retrotoys.toys.common.pager import browse
from tests.sitting import Sitting

LEGEND = "SPACE=NEXT PAGE   PGUP=BACK   ESC=RETURN"


def reading(drawing="instant", **how):
    async def toy(pc):
        async def show(index):
            pc.cls()
            for row in range(1, 21):
                pc.write(row, 1, f"PAGE {index + 1}")
                await pc.pace(0.025)
            pc.write(25, 1, LEGEND)
            mark_legend(pc, 25, 1, LEGEND)

        await browse(pc, 3, show, **how)

    return Sitting(toy, drawing=drawing)


@pytest.mark.parametrize(
    ("lines", "page"),
    [
        (["key Space Enter"], 3),
        (["key PgDn Down Right"], 1),
        (["key PgUp Left"], 2),
        (["key End"], 3),
        (["key End Home x q", "click 5 5"], 1),
        (["click 25 15", "pad A"], 3),
        (["pad Right A"], 3),
    ],
)
def test_turning(lines, page):
    assert reading().do(*lines).row(1).strip() == f"PAGE {page}"


@pytest.mark.parametrize("line", ["key Esc", "key F7", "click 25 40", "pad B", "pad Back"])
def test_leaving(line):
    assert not reading().do(line).program.running


def test_any_key_or_click_may_turn_it_and_a_letter_leave_it_on_any_layout():
    sitting = reading(any_key=True, leave=("Q",))
    assert "PAGE 3" in sitting.do("key x", "click 5 5").text
    assert "PAGE 2" in sitting.click("PgUp").text
    sitting.controls.do(Key("й", place="Q"))
    assert not sitting.program.running and sitting.spot("Esc") and len(sitting.spots) == 3


def test_a_page_paints_a_line_at_a_time_and_a_key_meanwhile_still_counts():
    sitting = reading("period").do("wait 0.11")
    assert sitting.text.count("PAGE 1") == 5
    assert sitting.do("key Space", "wait 0.5").text.count("PAGE 2") == 20
