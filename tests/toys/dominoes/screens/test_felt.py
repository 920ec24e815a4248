"""The graphics screen, read from its dots."""

from itertools import product

import numpy as np
import pytest

from retrotoys.toys.dominoes.rules.bones import FULL_SET
from retrotoys.toys.dominoes.rules.options import QUICK
from retrotoys.toys.dominoes.screens.felt import paint
from tests.toys.dominoes.play.test_entry import MANUALS_TABLE
from tests.toys.dominoes.playing import dominoes, resumed, staged_hand


@pytest.mark.parametrize("half", [10, 12])
def test_every_large_bone_has_its_pips(half):
    for bone in FULL_SET:
        dots = paint.bone(*bone, half, upright=False)
        halves = dots[:, :half], dots[:, -half:]
        assert [(each == paint.FELT).sum() / 4 for each in halves] == list(bone)
        assert all(np.array_equal(each == 0, np.rot90(each == 0, 2)) for each in halves)


@pytest.mark.parametrize("half", [7, 9])
def test_a_small_bone_has_figures_that_stand_up_whichever_way_it_lies(half):
    figures = [paint.figure(number, half) for number in range(7)]
    assert len({figure.tobytes() for figure in figures}) == 7
    assert not figures[0][0, 0]  # a square zero would look like a missing glyph
    for bone, upright in product(FULL_SET, (False, True)):
        inked = paint.bone(*bone, half, upright=upright) == paint.FELT
        for number, face in zip(bone, (inked[:half, :half], inked[-half:, -half:]), strict=True):
            assert np.array_equal(face[1:-1, 2:-2], figures[number])


def test_f3_gives_a_whole_screen_and_then_the_list_again():
    sitting = resumed(staged_hand(MANUALS_TABLE, scores=(75, 60)))
    before = bytes(sitting.machine.video.cells)
    video = sitting.do("key F3").machine.video
    assert (video.mode, video.border, video.palette) == ("320x200", 1, (11, 12, 15))
    assert all(
        text in sitting.text for text in ("YOU'RE UP", "FIVES TO 250", "YOUR BONE", "ENDS: 17")
    )
    assert {f"F{number}" for number in range(1, 9)} <= {spot.name for spot in sitting.spots}
    assert sitting.do("key F3").machine.video.cells == before and video.border == 1


@pytest.mark.parametrize("keys", ["F10", "PgDn", "F5 Space Esc", "F6 Left Esc", "F8 n"])
def test_these_leave_the_felt_as_it_was(keys):
    sitting = resumed(staged_hand(MANUALS_TABLE)).do("key F3")
    video, before = sitting.machine.video, sitting.machine.video.dots.copy()
    sitting.do(f"key {keys}")
    assert np.array_equal(video.dots, before) and video.border == 1


def test_the_farewell_and_the_instructions_come_in_80_columns():
    sitting = dominoes("until LEAD", quick=True)
    assert "HOW TO PLAY" in sitting.do("key F5").row(1) and len(sitting.row(1)) == 80
    assert "THANK YOU FOR PLAYING" in sitting.do("key F7").text and len(sitting.row(1)) == 80


def test_a_match_ends_on_the_felt_with_its_history():
    sitting = resumed(staged_hand([], "55", scores=(240, 0))).do("key F3", "type 55")
    text = " ".join(sitting.do("until ANOTHER MATCH").text.split())
    assert "YOU WIN THE MATCH, 250 TO 0." in text and "0-0 1-0 0-0" in text
    assert "YOU LEAD THE 5-5 FOR 10!" in text


def test_the_prompt_takes_one_row_with_air_above_it_and_the_counts_clear_the_rail():
    sitting = resumed(staged_hand(["4-5"], "53 64", QUICK)).do("key F3")
    news, gap, asked = (sitting.row(row).strip() for row in (18, 19, 20))
    assert news and not gap and asked.startswith("YOUR BONE")
    assert not sitting.machine.video.dots[23:25, :16].any()
    assert not sitting.machine.video.dots[160:166].any()  # There is air above the hand too.


def test_two_full_rows_of_the_lesson_leave_air_above_the_prompt():
    sitting = dominoes("until GO ON", "key Enter", "until THE FIRST WITH NONE", lesson=True)
    assert not sitting.row(19).strip() and "GO ON" in sitting.row(20)


def test_the_longest_cost_and_reason_fit_in_small_print():
    assert paint.small_width("THAT COST ABOUT 128.2 POINTS, AND 88% OF YOUR CHANCE.") <= 320
    assert paint.small_width("TAKE ALL THE BONES, SO THAT I CANNOT DRAW.") <= 21 * 8


def test_the_legends_patches_stand_apart():
    dots = resumed(staged_hand(MANUALS_TABLE)).do("key F3").machine.video.dots[193:200, :260]
    caps = np.flatnonzero(np.diff((dots[0] == paint.CYAN).astype(int)) > 0) + 1
    assert len(caps) >= 7 and not any(dots[:, max(x - 4, 0) : x].any() for x in caps)
