"""The real table's layout."""

import pytest

from retrotoys.toys.dominoes.rules.options import Options
from retrotoys.toys.dominoes.screens.felt.table import SIZES
from retrotoys.toys.dominoes.screens.geometry import step
from retrotoys.toys.dominoes.screens.layout import lay_out
from retrotoys.toys.dominoes.screens.wording import plays_of
from tests.toys.dominoes.positions import random_hand
from tests.toys.dominoes.screens.table_survey import faults_in, survey


def laid_out(options, seed):
    *_, position = random_hand(options, seed)
    return lay_out(plays_of(position), options.spinners, SIZES), position


def test_the_table_fits_bones_lie_apart_and_few_ever_move():
    faults, moved = survey(range(12))
    assert faults == [] and moved < 0.03


@pytest.mark.parametrize("spinners", [0, 1, 3])
def test_doublets_lie_crosswise_and_every_end_that_can_be_played_has_a_marker(spinners):
    for seed in range(5):
        layout, position = laid_out(Options(spinners=spinners, target=300), seed)
        assert list(faults_in(layout, position)) == []
        assert {play.end for play in position.plays()} <= layout.markers.keys()
        for laid in layout.bones[1:]:
            (x1, _), (x2, _) = laid.halves
            (_, y1), (_, y2) = laid.pose.joint
            assert not laid.bone.is_doublet or (x1 == x2) == (y1 == y2)


@pytest.mark.parametrize(("by", "fault"), [((90, 0), "does not fit"), ((0, 9), "do not touch")])
def test_the_check_would_notice(by, fault):
    layout, position = laid_out(Options(target=300), 1)
    astray = layout.bones[-1]._replace(at=step(layout.bones[-1].at, by))
    spoilt = layout._replace(bones=(*layout.bones[:-1], astray))
    assert fault in " ".join(faults_in(spoilt, position))


@pytest.mark.parametrize("seed", [438, 2855, 4318, 16569])
def test_knots_of_spinners_and_the_tallest_tables_fit_too(seed):
    assert survey([seed]).faults == []
