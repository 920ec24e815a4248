"""Contrast by the formula of WCAG 2, and the marks as they look without red or green vision."""

import numpy as np
import pytest

from retrotoys.pc import PC, raster
from retrotoys.pc.disk import MemoryDisk
from retrotoys.pc.machine import Machine
from retrotoys.pc.settings import Settings
from retrotoys.toys.dominoes.screens.felt import paint, table
from retrotoys.toys.dominoes.screens.felt.ends import draw_counters
from retrotoys.toys.dominoes.screens.geometry import Box
from retrotoys.toys.dominoes.screens.inks import Inks
from retrotoys.toys.dominoes.screens.scene import Scene
from tests.toys.dominoes.playing import dominoes, staged_hand

_TO_LMS = np.array(
    [[17.8824, 43.5161, 4.11935], [3.45565, 27.1554, 3.86714], [0.0299566, 0.184309, 1.46709]]
)
# Viénot, Brettel and Mollon's projections: the missing cone's signal is made from the other two.
_EYES = {
    "usual": np.eye(3),
    "protanopia": np.array([[0, 2.02344, -2.52581], [0, 1, 0], [0, 0, 1]]),
    "deuteranopia": np.array([[1, 0, 0], [0.494207, 0, 1.24827], [0, 0, 1]]),
}
every_eye = pytest.mark.parametrize("eye", _EYES)


def luminance(colour, eye="usual"):
    rgb = np.array(list(raster.CGA_COLOURS[colour].to_bytes(3))) / 255
    linear = np.where(rgb <= 0.04045, rgb / 12.92, ((rgb + 0.055) / 1.055) ** 2.4)
    seen = np.linalg.inv(_TO_LMS) @ _EYES[eye] @ _TO_LMS @ linear
    return seen.clip(0, 1) @ (0.2126, 0.7152, 0.0722)


def contrast(one, other, eye="usual"):
    dark, light = sorted(luminance(colour, eye) + 0.05 for colour in (one, other))
    return light / dark


@pytest.fixture(scope="module")
def colours():
    video = dominoes("wait 2", quick=True).machine.video
    return (video.border, *video.palette)


def test_the_formulas_give_known_figures():
    assert contrast(0, 15) == pytest.approx(21)
    assert contrast(11, 2) == pytest.approx(2.5, abs=0.05)  # light cyan on green
    assert contrast(11, 15, "protanopia") < 1.2


@pytest.mark.parametrize("half", [7, 9, 10, 12, 13, 14])
def test_pips_can_be_read(colours, half):
    blank, six = (paint.bone(n, n, half, upright=True) for n in (0, 6))
    pairs = set(zip(blank[blank != six], six[blank != six], strict=True))
    assert pairs and all(contrast(colours[a], colours[b]) >= 4.5 for a, b in pairs)


@every_eye
def test_the_latest_bone_has_a_bright_frame(colours, eye):
    position = staged_hand(["4-5", "5-1 1R"]).position
    pc, edges = PC(Machine(Settings()), MemoryDisk(), 0), []
    paint.set_mode(pc)
    table.draw_table(pc, Scene(0, "normal"), position)
    layout = table.lay_out(table.plays_of(position), position.options.spinners, table.SIZES)
    for laid in layout.bones:
        box = table.lens_for(layout).in_dots(laid.box)
        edges.append(pc._video.dots[box.top - 2, box.left + 1 : box.right - 1])
    assert all(contrast(colours[a], colours[b], eye) >= 4.5 for a, b in zip(*edges, strict=True))


@every_eye
def test_a_counter_that_counts_differs_in_brightness(colours, eye):
    pc, grounds = PC(Machine(Settings()), MemoryDisk(), 0), []
    for count in (0, 1):
        paint.set_mode(pc)
        draw_counters(pc, Box(100, 60, 109, 69), Box(80, 60, 99, 69), 4, count)
        grounds.append(colours[np.bincount(pc._video.dots[60:69, 100:109].ravel()).argmax()])
    assert contrast(*grounds, eye) >= 4.5


@every_eye
def test_in_the_chain_view_a_spinner_differs_in_brightness(eye):
    inks = Inks()
    for usual, spinner in ((inks.chained, inks.spinner), inks.bare[:2]):
        assert contrast(usual >> 4, spinner >> 4, eye) >= 3
    assert contrast(inks.chained >> 4, inks.latest >> 4, eye) >= 1.5
