"""The title and the summary, and the pages that they lead to."""

from retrotoys.pc import PC
from retrotoys.toys.common.notices import show_notices
from retrotoys.toys.cribbage.play.instructions import show_instructions
from retrotoys.toys.cribbage.play.keys import REVIEW, STANDARD, TOP_TEN, Exit, fresh_key, menu_key
from retrotoys.toys.cribbage.play.review import show_review
from retrotoys.toys.cribbage.rules.sitting import Sitting
from retrotoys.toys.cribbage.saves.top_ten import TopTen
from retrotoys.toys.cribbage.screens.records import draw_top_ten
from retrotoys.toys.cribbage.screens.summary import draw_summary
from retrotoys.toys.cribbage.screens.title import draw_title


async def title(pc: PC, top_ten: TopTen) -> None:
    """Returns when it is time to play."""
    draw_title(pc)
    pc.flush_keys()
    while (key := await menu_key(pc)) != "P":
        if key == "B":
            raise Exit
        if key == "I":
            await show_instructions(pc)
        elif key == TOP_TEN:
            await _show_top_ten(pc, top_ten)


async def offer_another(pc: PC, sitting: Sitting, top_ten: TopTen) -> bool:
    draw_summary(pc, sitting)
    pc.flush_keys()
    while (key := await menu_key(pc)) not in ("Y", "N"):
        if key == REVIEW:
            await show_review(pc, sitting.last)
        elif key == TOP_TEN:
            await _show_top_ten(pc, top_ten)
    return key == "Y"


async def _show_top_ten(pc: PC, top_ten: TopTen) -> None:
    top_ten.refresh()
    await show_notices(pc, "F7")
    with pc.modal(*STANDARD):
        draw_top_ten(pc, top_ten.entries, top_ten.recent)
        await fresh_key(pc)
