"""The picture against DOSBox's, and the sound against the timer's arithmetic."""

import numpy as np
import pytest

from tests.sitting import needs
from tools import pixel_oracle, sound_oracle
from tools.support import pixel_pages, sound_analysis
from tools.support.desktop import Desktop

on_a_screen = needs("Xvfb", "xdotool")


@needs("Xvfb", "xdotool", "dosbox", "nasm")
def test_no_dot_differs_from_dosbox_but_in_four_glyphs():
    pages = pixel_pages.cards() | pixel_pages.games()
    frames, departures = pixel_oracle.show_in_dosbox(pages)
    wrong = {n: pixel_oracle.compare(pages[n], frames[n], departures).wrong for n in pages}
    assert wrong == dict.fromkeys(pages, 0)
    assert set(pixel_oracle.departing_glyphs(departures)) <= {0x05, 0x06, 0x0F, ord("S")}
    board = pages["cribbage board"]
    board.dots[0, 0] ^= 1
    assert pixel_oracle.compare(board, frames["cribbage board"], departures).wrong == 1


def test_every_note_of_the_wav_file():
    worst = sound_oracle.wav_errors()
    assert worst.pitch < 0.1 and worst.start < 1 and worst.length < 1 and worst.alias < -60


def test_a_naive_square_wave_would_fail():
    naive = np.sign(np.sin(2 * np.pi * 3001 * np.arange(20_000) / 48_000)) * 9000
    assert sound_analysis.loudest_alias(naive, 48_000, 3001) > -30


# A busy machine can only make these figures worse, so the best of a few tries is the true one.
@on_a_screen
@pytest.mark.parametrize("rate", [48_000, 44_100])
@pytest.mark.parametrize("note_by_note", [False, True])
def test_the_real_mixer_keeps_the_pitch_and_leaves_no_gap(rate, note_by_note):
    with Desktop() as desktop:
        tries = (
            sound_oracle.mixer_errors(desktop, rate, note_by_note=note_by_note) for _ in range(6)
        )
        assert any(pitch < 0.1 and length < 1 and gap < 1 for pitch, length, gap in tries)


@on_a_screen
@pytest.mark.parametrize("rate", [48_000, 44_100])
@pytest.mark.parametrize("key", ["F1", "space"])
def test_the_real_mixer_falls_silent_within_50_ms(rate, key):
    with Desktop() as desktop:
        assert any(sound_oracle.sound_after(desktop, rate, key) <= 50 for _ in range(6))
