"""The keyboard on the screen."""

import string

import pytest

from retrotoys.pc import Choice
from retrotoys.toys.common.keypad import read_line
from retrotoys.toys.common.look import BACK, bar, page
from tests.sitting import Sitting

SCREENS = [("80x25", False), ("80x25", True), ("40x25", False), ("320x200", False)]


def asking(mode="80x25", mono=False, row=5, **how):
    async def toy(pc):
        pc.screen(mode)
        for line in range(1, 26):
            pc.write(line, 20, f"LINE {line}", 3)
        pc.spot("F5", 25 if row < 25 else 1, 20, 4)
        pc.spot("?", 10, 20, 4)
        pc.locate(row)
        pc.log("read", text=await read_line(pc, "NAME? ", limit=9, **how))
        await pc.key()

    return Sitting(toy, mono=mono)


def picture(sitting):
    video = sitting.machine.video
    dots = video.dots is None or video.dots.tobytes()
    return bytes(video.cells), dots, video.blink_enabled, set(video.all_spots())


@pytest.mark.parametrize(("mode", "mono"), SCREENS)
@pytest.mark.parametrize("how", ["click", "pad"])
def test_a_name_by_pointing_leaves_the_screen_as_typing_it_does(mode, mono, how):
    sitting = asking(mode, mono).do("click 2 2" if how == "click" else "pad A")
    getattr(sitting, how)("J", "O", "X", "Backspace", "Space", "2", "Enter")
    assert sitting.events == [{"event": "read", "text": "JO 2"}]
    assert picture(sitting) == picture(asking(mode, mono).do("type JO 2", "key Enter"))


@pytest.mark.parametrize(("mode", "mono"), SCREENS)
@pytest.mark.parametrize("digits", [False, True])
def test_every_key_suits_a_finger_and_a_pad(mode, mono, digits):
    sitting = asking(mode, mono, digits=digits).do("pad Up")
    keys = [spot for spot in sitting.routes() if spot.name not in ("F5", "?")]
    wanted = {*string.digits, *("" if digits else string.ascii_uppercase), "Enter", "Backspace"}
    assert wanted <= {key.name for key in keys}
    assert {key.role for key in keys} == {"move"} and sitting.spot("Backspace").label == "Delete"
    columns = sitting.machine.video.columns
    assert all(14 * key.height >= 25 and 14 * key.width >= columns for key in keys)


@pytest.mark.parametrize("digits", [False, True])
def test_it_never_covers_the_prompt_or_runs_off_the_screen(digits):
    for row in range(1, 26):
        sitting = asking(row=row, digits=digits).do("click 2 2").click("7")
        assert sitting.row(row).startswith("NAME? 7") and sitting.spot("Enter").height == 3


def test_it_is_there_only_for_someone_who_is_pointing():
    sitting = asking()
    assert "DELETE" not in sitting.text
    assert "DELETE" in sitting.do("click 2 2").click("A").text
    assert "DELETE" not in sitting.do("key b").text and "NAME? Ab" in sitting.text
    assert "LINE 10" in sitting.text and sitting.spot("?")


def test_on_a_page_it_keeps_the_blue_and_repeats_nothing_of_the_bar():
    async def toy(pc):
        page(pc, "Name")
        bar(pc, Choice("Enter", "Next", "main"), BACK)
        pc.locate(5)
        pc.log("read", text=await read_line(pc, top=9))

    sitting = Sitting(toy).do("click 2 2")
    assert {sitting.attribute(row, 80) >> 4 for row in range(1, 26)} == {1}
    assert [spot.label for spot in sitting.spots if spot.key in ("Enter", "Esc")] == [
        "Next",
        "Back",
    ]
    assert sitting.pad("J", "O", "Backspace", "Enter").events == [{"event": "read", "text": "J"}]
