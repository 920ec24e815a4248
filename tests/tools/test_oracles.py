"""The picture against DOSBox's, and the sound against the timer's arithmetic."""

import numpy as np
import pytest

from tests.sitting import needs
from tools import sound_oracle
from tools.meters import sound_analysis
from tools.oracles import pixel_oracle, pixel_pages


@needs("Xvfb", "xdotool", "dosbox", "nasm")
@pytest.mark.slow
def test_no_dot_differs_from_dosbox_but_in_four_glyphs():
    pages = pixel_pages.cards() | pixel_pages.games()
    frames, departures = pixel_oracle.show_in_dosbox(pages)
    wrong = {n: pixel_oracle.compare(pages[n], frames[n], departures) for n in pages}
    assert wrong == dict.fromkeys(pages, 0)
    assert set(pixel_oracle.departing_glyphs(departures)) <= {0x05, 0x06, 0x0F, ord("S")}
    board = pages["cribbage board"]
    board.dots[0, 0] ^= 1
    assert pixel_oracle.compare(board, frames["cribbage board"], departures) == 1


def test_every_note_of_the_wav_file():
    worst = sound_oracle.wav_errors()
    assert worst.pitch < 0.1 and worst.start < 1 and worst.length < 1 and worst.alias < -60


def test_a_naive_square_wave_would_fail():
    naive = np.sign(np.sin(2 * np.pi * 3001 * np.arange(20_000) / 48_000)) * 9000
    assert sound_analysis.loudest_alias(naive, 48_000, 3001) > -30


def test_a_gap_is_told_from_a_rest():
    tune = [(0, 4800), (9600, 14400)]
    assert sound_analysis.longest_added_gap(tune, tune) == 0
    assert sound_analysis.longest_added_gap(tune, [(0, 4800), (9900, 14700)]) == 300
    assert sound_analysis.longest_added_gap(tune, [(0, 1000), (1500, 5300), (10100, 14900)]) == 500
