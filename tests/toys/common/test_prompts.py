"""Legends, fresh keys and notices."""

import pytest

from retrotoys.pc import Key
from retrotoys.toys.common.keys import fresh_key
from retrotoys.toys.common.legends import mark_legend, mark_words
from retrotoys.toys.common.notices import show_notices
from tests.sitting import Sitting


def marked(mark, text, *more, **how):
    async def toy(pc):
        pc.write(9, 5, text)
        mark(pc, 9, 5, text, *more, **how)
        await pc.key()

    sitting = Sitting(toy)
    return {s.name: sitting.row(9)[s.column - 1 :][: s.width] for s in sitting.spots}


def test_each_patch_of_a_legend_is_a_spot():
    text = "F1=MUTE F10=BORDER  1.0 (P=PLAIN DRAW, ENTER=GO BACK) SPACE=ON  POT=9"
    patches = ["F1=MUTE", "F10=BORDER", "P=PLAIN DRAW", "ENTER=GO BACK", "SPACE=ON"]
    names = ["F1", "F10", "P", "Enter", "Space"]
    assert marked(mark_legend, text) == dict(zip(names, patches, strict=True))


def test_a_legend_gives_labels():
    async def toy(pc):
        mark_legend(pc, 1, 1, "ESC=GO BACK  PGUP=EARLIER")
        mark_words(pc, 2, 1, "YES OR NO?", {"YES": "Y"})
        await pc.key()

    offered = [(spot.label, spot.role) for spot in Sitting(toy).spots]
    assert offered == [("Go back", "command"), ("Earlier", "move"), ("Yes", "command")]


def test_a_word_is_marked_where_it_last_stands_alone():
    async def toy(pc):
        mark_words(pc, 1, 1, "NO BET NOW (YES OR NO), NOBODY?", {"NO": "N", "YES": "Y"}, first="N")
        pc.log("key", key=await pc.key())

    sitting = Sitting(toy)
    assert [spot.area for spot in sitting.spots] == [(1, 20, 2, 1), (1, 13, 3, 1)]
    assert sitting.do("pad A").events[0]["key"] == "N"
    with pytest.raises(ValueError, match="'MAYBE' is not in"):
        marked(mark_words, "YES OR NO", {"MAYBE": "M"})


def test_a_fresh_key_passes_over_held_and_unwanted_ones_within_its_time():
    async def toy(pc):
        while True:
            pc.log("got", key=await fresh_key(pc, ("Y", "N"), 2), time=pc.timer)

    sitting = Sitting(toy).do("hold y", "wait 1", "key x", "wait 1.5")
    sitting.controls.do(Key("т", place="N"))
    assert [(e["key"], e["time"]) for e in sitting.events] == [(None, 2_000_000), ("N", 2_500_000)]


@pytest.mark.parametrize("act", ["key x", "click 1 1", "click 12 40", "pad A", "pad B"])
def test_a_notice_goes_at_any_key_click_or_button_and_leaves_the_screen_as_it_was(act):
    async def toy(pc):
        pc.screen("40x25")
        pc.print("THE GAME")
        pc.spot("G", 1, 1, 8)
        pc.notices.extend(f"Notice {number}." for number in range(1, 13))
        await show_notices(pc)
        await pc.key()

    sitting = Sitting(toy).do("hold x")
    assert "Notice 1." in sitting.text and "Notice 12." not in sitting.text
    assert "Notice 12." in sitting.do(act).machine.video.lines()
    assert sitting.do(act).row(1) == "THE GAME".ljust(40)
    assert [spot.name for spot in sitting.spots] == ["G"]
