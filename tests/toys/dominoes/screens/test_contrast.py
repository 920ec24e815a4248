"""Contrast by the formula of WCAG 2, and the marks as they look without red or green vision."""

import numpy as np
import pytest

from retrotoys.pc import PC, raster
from retrotoys.pc.disk import MemoryDisk
from retrotoys.pc.machine import Machine
from retrotoys.pc.settings import Settings
from retrotoys.toys.common.text import letter_dots
from retrotoys.toys.dominoes.screens.felt import paint, table
from retrotoys.toys.dominoes.screens.felt.ends import draw_counters
from retrotoys.toys.dominoes.screens.geometry import Box
from retrotoys.toys.dominoes.screens.inks import Inks
from retrotoys.toys.dominoes.screens.scene import Scene
from tests.toys.dominoes.play.test_newcomer import take_lesson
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
    video = dominoes("until LEAD", quick=True).machine.video
    return (video.border, *video.palette)


def test_the_formulas_give_known_figures():
    assert contrast(0, 15) == pytest.approx(21)
    assert contrast(11, 2) == pytest.approx(2.5, abs=0.05)  # light cyan on green
    assert contrast(11, 15, "protanopia") < 1.2


def test_all_lettering_on_the_felt_can_be_read(colours, monkeypatch):
    pairs, write, stamp, write_dots = set(), PC.write, PC.stamp, paint.write

    def note(pc, x, y, lit, ink):
        ground = pc._video.dots[y : y + lit.shape[0], x : x + lit.shape[1]]
        pairs.update((ink, int(under)) for under in ground[lit[: len(ground)] != 0])

    def writing(pc, row, column, text, ink=None):
        write(pc, row, column, text, ink)
        if pc._video.dots is not None and text.strip():
            cells = pc._video.dots[8 * row - 8 : 8 * row, 8 * column - 8 :][:, : 8 * len(text)]
            pairs.add(tuple(map(int, np.unique(cells))))

    def stamping(pc, x, y, text, ink):
        note(pc, x, y, letter_dots(text), ink)
        stamp(pc, x, y, text, ink)

    def writing_dots(pc, x, y, lit, ink):
        note(pc, x, y, lit, ink)
        write_dots(pc, x, y, lit, ink)

    monkeypatch.setattr(PC, "write", writing)
    monkeypatch.setattr(PC, "stamp", stamping)
    monkeypatch.setattr(paint, "write", writing_dots)
    take_lesson(dominoes("key l"))
    sitting = dominoes("key F2", "until THE DOMINO", "key F2", "until NEXT", quick=True, seed=3)
    sitting.do("key F6", "wait 2", "key p 9", "type 63", "until BACK TO", "key Esc Esc Up F2")
    sitting.do("until ANOTHER MATCH")
    dominoes("type 51s7n", "key Enter p F3 F2", "until THE DOMINO", seed=4)
    assert len(pairs) >= 4
    assert min(contrast(colours[ink], colours[ground]) for ink, ground in pairs) >= 4.5


@pytest.mark.parametrize("half", [7, 9, 10, 11, 12])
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
        box = table.in_dots(layout, laid.box)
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
