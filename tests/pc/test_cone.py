"""The speaker's cone."""

import random
import wave
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest

from retrotoys.pc import synth
from retrotoys.pc.speaker import Speaker
from tests.sitting import Sitting

RATE = 48_000


def tune(*notes):
    """Each note is hertz, or None for a rest, and microseconds."""
    speaker = Speaker()
    for hertz, length in notes:
        speaker.queue(0, hertz, length)
    return speaker.tones


def decibels(ratio):
    return 20 * np.log10(ratio)


def butterworth(hertz):
    """The gain of a third-order high-pass at 120 Hz and low-pass at 4,300 Hz."""
    return ((1 + (120 / hertz) ** 6) * (1 + (hertz / 4300) ** 6)) ** -0.5


def strength(samples, hertz, rate=RATE):
    turns = np.exp(-2j * np.pi * hertz * np.arange(len(samples)) / rate)
    return abs(np.sum(samples * np.hanning(len(samples)) * turns))


def samples_in(path):
    with wave.open(str(path)) as file:
        return np.frombuffer(file.readframes(file.getnframes()), np.int16)


def recorded(toy, seconds, path, speaker):
    Sitting(toy, speaker=speaker, volume=8).do(f"wait {seconds}", f"wav {path}")
    return samples_in(path)


def test_the_pure_speaker_gives_the_samples_of_the_first_release(tmp_path):
    async def notes(pc):
        await pc.play("MB T255 L64 ML N1 N30 N84 MS O3 C E G")
        pc.sound(15_000, 0.2)
        await pc.key()

    released = samples_in(Path(__file__).with_name("pure_speaker.wav")).astype(int)
    # Another processor may round a sample the other way.
    assert abs(recorded(notes, 0.11, tmp_path / "a.wav", "pure") - released).max() <= 1


def test_a_wav_has_the_filters_response_from_40_hz_to_10_khz(tmp_path):
    pitches = [1_193_182 / round(1_193_182 / hertz) for hertz in np.geomspace(40, 10_000, 16)]

    async def sweep(pc):
        for hertz in pitches:
            pc.sound(hertz, 0.4 * 18.2065)
        await pc.key()

    bare, heard = (recorded(sweep, 6.4, tmp_path / "a.wav", kind) for kind in ("pure", "cone"))
    for number, hertz in enumerate(pitches):
        note = slice(19_200 * number + 4800, 19_200 * number + 16_800)
        gain = strength(heard[note], hertz) / strength(bare[note], hertz)
        assert abs(decibels(gain / butterworth(hertz))) < 0.2, hertz


def test_a_wav_has_no_seam_where_many_short_notes_ring_into_the_next_second(tmp_path):
    notes = [(200 + 50 * (number % 7), 4_000) for number in range(249)]

    async def trill(pc):
        for hertz, length in notes:
            pc.sound(hertz, length * 18.2065 / 1e6)
        await pc.key()

    whole = synth.samples(tune(*notes), 0, 52_800, RATE, 8, cone=True)
    assert np.array_equal(recorded(trill, 1.1, tmp_path / "a.wav", "cone"), whole)


@pytest.mark.parametrize("rate", [44_100, 96_000])
def test_other_rates_have_the_same_response(rate):
    for hertz in np.geomspace(40, 10_000, 12):
        [tone] = tones = tune((hertz, 400_000))
        bare, heard = (synth.samples(tones, rate // 10, rate // 4, rate, 8, c) for c in (0, 1))
        gain = strength(heard, tone.hertz, rate) / strength(bare, tone.hertz, rate)
        assert abs(decibels(gain / butterworth(tone.hertz))) < 0.2, hertz


@pytest.mark.parametrize("volume", [1, 5, 10])
def test_1_khz_is_as_loud_as_without_it(volume):
    tones = tune((1000, 300_000))
    bare, heard = (synth.samples(tones, 4800, 4800, RATE, volume, cone) for cone in (False, True))
    assert abs(decibels(heard.std() / bare.std())) < 1


def test_pieces_that_are_asked_for_apart_join_exactly():
    tones = tune((110, 50_000), (2000, 30_000), (None, 10_000), (45, 80_000), (None, 90_000))
    whole = synth.samples(tones, 0, 12_000, RATE, 10, cone=True)
    cuts = [0, 1, *sorted(random.Random(1).sample(range(2, 12_000), 30)), 12_000]
    pieces = [synth.samples(tones, a, b - a, RATE, 10, cone=True) for a, b in pairwise(cuts)]
    assert np.array_equal(np.concatenate(pieces), whole)


def test_it_rings_after_a_tone_and_comes_to_rest_without_a_step():
    heard = synth.samples(tune((110, 100_000)), 0, 9600, RATE, 10, cone=True).astype(int)
    rest = (100_000 + synth.RING) * RATE // 1_000_000
    assert abs(heard[4850:5000]).max() > 1000
    assert abs(heard[rest - 200 : rest]).max() <= 1
    assert not heard[rest:].any()


def test_the_loudest_low_note_does_not_wrap_round():
    tones = tune((60, 100_000))
    quiet, loud = (synth.samples(tones, 0, 4800, RATE, v, cone=True).astype(int) for v in (5, 10))
    assert abs(loud - np.clip(10 * quiet, -32_767, 32_767)).max() <= 6
