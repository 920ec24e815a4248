"""The graphics screen, read from its dots."""

from functools import reduce
from itertools import product

import numpy as np
import pytest

from retrotoys.toys.dominoes.rules.bones import FULL_SET
from retrotoys.toys.dominoes.rules.options import QUICK_GAMES
from retrotoys.toys.dominoes.screens.felt import paint
from retrotoys.toys.dominoes.screens.felt.table import SIZES, lens_for
from retrotoys.toys.dominoes.screens.geometry import Box
from retrotoys.toys.dominoes.screens.layout import lay_out
from retrotoys.toys.dominoes.screens.wording import plays_of
from tests.toys.dominoes.play.test_entry import MANUALS_TABLE
from tests.toys.dominoes.playing import resumed, staged_hand
from tests.toys.dominoes.positions import random_hand


@pytest.mark.parametrize("half", [10, 12, 13, 14])
def test_every_large_bone_has_its_pips(half):
    for bone in FULL_SET:
        dots = paint.bone(*bone, half, upright=False)
        halves = dots[:, :half], dots[:, -half:]
        pip = 9 if half > 12 else 4
        assert [(each == paint.FELT).sum() / pip for each in halves] == list(bone)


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
    assert all(text in sitting.text for text in ("COMPUTER", "Fives to 250", "Ends 17"))
    assert sitting.do("key F3").machine.video.cells == before and video.border == 1


@pytest.mark.parametrize("keys", ["F10", "PgDn", "F5 Space Esc", "F6 Left Esc", "F8 n"])
def test_these_leave_the_felt_as_it_was(keys):
    sitting = resumed(staged_hand(MANUALS_TABLE)).do("key F3")
    video, before = sitting.machine.video, sitting.machine.video.dots.copy()
    sitting.do(f"key {keys}")
    assert np.array_equal(video.dots, before) and video.border == 1


@pytest.mark.parametrize("options", QUICK_GAMES.values(), ids=str)
def test_a_phone_390_px_wide_shows_up_to_ten_bones_at_22_px(options):
    sides = []
    for seed in range(5):
        for position in random_hand(options, seed):
            if 0 < len(plays := plays_of(position)) <= 10:
                layout = lay_out(plays, options.spinners, SIZES)
                boxes = [*(laid.box for laid in layout.bones), *layout.markers.values()]
                first, *others = map(lens_for(layout).in_dots, boxes)
                columns = paint.area_of(reduce(Box.joined, others, first))[2]
                sides.append(min(first.width, first.height) * 390 / (8 * columns))
    assert np.median(sides) >= 22 and min(sides) >= 16


def test_a_blank_row_parts_a_turns_two_lines_from_your_bones():
    sitting = resumed(staged_hand(MANUALS_TABLE)).do("key F3")
    rows = sitting.text.splitlines()
    assert "left off" in rows[14] and "which bone?" in rows[16]
    assert not sitting.machine.video.dots[136:144].any()
