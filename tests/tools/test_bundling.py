"""The bundle tool must not call a broken bundle built."""

import sys
from itertools import cycle

import pytest
from PIL import Image

from tests.sitting import needs
from tools.building.bundle import building, trial
from tools.drivers.foreign import Failure

BLACK, GREEN, MAGENTA = (0, 0, 0), (0, 170, 0), (170, 0, 170)


def camera(*colours):
    """Each screenshot is in the next colour."""
    return cycle(Image.new("RGB", (320, 200), colour) for colour in colours).__next__


def test_a_window_that_shows_both_colours_passes():
    trial.watch(camera(BLACK, GREEN, MAGENTA), is_running=lambda: True)


@pytest.mark.parametrize("colours", [[BLACK], [MAGENTA], [BLACK, GREEN]], ids=str)
def test_a_black_or_frozen_window_fails(colours):
    with pytest.raises(Failure, match="drew nothing"):
        trial.watch(camera(*colours), is_running=lambda: True, seconds=0.15)


def test_a_bundle_that_ends_at_once_fails():
    with pytest.raises(Failure, match="ended before"):
        trial.watch(camera(BLACK), is_running=lambda: False)


@needs("Xvfb")
@pytest.mark.skipif(sys.platform != "linux", reason="packs as on Linux")
def test_a_bundle_that_cannot_start_leaves_no_download(tmp_path, monkeypatch):
    program = tmp_path / "retrotoys" / "retrotoys"
    program.parent.mkdir()
    program.write_text("#!/bin/sh\nexit 1")
    program.chmod(0o755)
    monkeypatch.setattr(building, "build", lambda destination: program.parent)
    with pytest.raises(Failure, match="the bundle fails at"):
        building.for_this_system(tmp_path, with_installer=False)
    assert list(tmp_path.iterdir()) == [program.parent]


def test_a_folder_that_is_no_bundle_is_not_replaced(tmp_path):
    (tmp_path / "retrotoys").mkdir()
    with pytest.raises(Failure, match="is in the way"):
        building.build(tmp_path)
