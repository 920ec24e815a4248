"""Both adapters against the hardware's figures. DOSBox has no border and no ninth column."""

import hashlib

import numpy as np
import pytest

from retrotoys.pc import codepage, raster
from retrotoys.pc.fonts import cga_glyphs, mda_glyphs
from retrotoys.pc.raster import Blink
from retrotoys.pc.video import Video

BLACK, DIM, NORMAL, BRIGHT = 0x000000, 0x005000, 0x00B400, 0x55FF55


def cell(adapter, code, attribute, blink=raster.LIT, **registers):
    video = Video(adapter)
    video.store(1, 1, bytes([code]), attribute)
    vars(video).update(registers)
    height, width = (8, 8) if adapter == "cga" else (14, 9)
    return np.array(raster.colours(video, "green"))[raster.picture(video, blink)[:height, :width]]


@pytest.mark.parametrize(
    ("glyphs", "digest"),
    [
        (cga_glyphs, "e1935cd2bfdf0188775e0bcfd9fdc263dcfb17c81fd465ce1c671269f3d6a2a3"),
        (mda_glyphs, "87df0bb12b3da5d3adeb562f515dbe229c8c2ae998e99367b5bd5ad915ab122a"),
    ],
)
def test_the_fonts_are_the_roms(glyphs, digest):
    assert hashlib.sha256(np.packbits(glyphs()[:, :, :8]).tobytes()).hexdigest() == digest


def test_cga_colours_come_from_four_wires_and_six_is_brown():
    for number in range(16):
        red, green, blue = (0xAA * (number >> bit & 1) + 0x55 * (number > 7) for bit in (2, 1, 0))
        expected = 0xAA5500 if number == 6 else red << 16 | green << 8 | blue
        assert set(cell("cga", 0xDB, number).flat) == {expected}


def test_bit_7_blinks_or_brightens_the_background():
    dark = Blink(text=False)
    assert set(cell("cga", 0xDB, 0x9E, dark).flat) == {0x0000AA}
    assert set(cell("cga", 0xDC, 0x9E, dark, blink_enabled=False).flat) == {0x5555FF, 0xFFFF55}


def test_every_mda_attribute():
    for attribute in range(256):
        ink, paper = BRIGHT if attribute & 8 else NORMAL, BLACK
        if attribute in (0x00, 0x08, 0x80, 0x88):
            ink = BLACK
        elif attribute in (0x70, 0xF0, 0x78, 0xF8):
            ink, paper = DIM if attribute & 8 else BLACK, NORMAL
        space = np.full((14, 9), paper)
        space[12] = ink if attribute & 7 == 1 else paper
        assert (cell("mda", 0x20, attribute) == space).all()
        assert set(cell("mda", 0xDB, attribute).flat) == {ink}
        unlit = cell("mda", 0xDB, attribute, Blink(text=False))
        assert set(unlit.flat) == {paper if attribute & 0x80 else ink}


def test_without_blinking_only_mdas_reverse_ground_is_brightened():
    for attribute in range(256):
        usual = cell("mda", 0x20, attribute)[0, 0]
        ground = cell("mda", 0x20, attribute, blink_enabled=False)[0, 0]
        assert ground == (BRIGHT if attribute in (0xF0, 0xF8) else usual)


def test_the_ninth_column_repeats_the_eighth_only_for_c0_to_df():
    for code in range(256):
        dots = cell("mda", code, 0x07)
        assert (dots[:, 8] == (dots[:, 7] if 0xC0 <= code <= 0xDF else BLACK)).all()


@pytest.mark.parametrize(("adapter", "lines"), [("cga", [6, 7]), ("mda", [11, 12])])
def test_the_cursors_lines(adapter, lines):
    assert np.flatnonzero(cell(adapter, 32, 7, cursor_visible=True).any(axis=1)).tolist() == lines


@pytest.mark.parametrize(("adapter", "rate"), [("cga", 59.92), ("mda", 49.8)])
def test_the_cursor_blinks_every_8_frames_and_text_every_16(adapter, rate):
    video, now = Video(adapter), 0
    assert raster.blink_at(video, now) == (raster.LIT, None)
    video.store(1, 1, b"x", 0x87)
    video.cursor_visible = True
    for step in range(9):
        phase, following = raster.blink_at(video, now)
        assert phase == (step % 4 < 2, step % 2 == 0)
        assert now == pytest.approx(8e6 * step / rate, abs=1)
        now = following


def test_control_codes_are_pictures_and_missing_letters_get_their_nearest():
    assert codepage.encode("♥♦♣♠⌂") == b"\3\4\5\6\x7f"
    assert codepage.decode(codepage.encode("é e\u0301 Ã ł 中")) == "é é A l ?"
