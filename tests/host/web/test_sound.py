"""The pieces that the page plays must add up to the sound of the whole timeline."""

import random

import numpy as np
import pytest

from retrotoys.host.web.sound import RATE, Sound
from retrotoys.pc import synth
from retrotoys.pc.machine import SECOND, Machine
from retrotoys.pc.settings import Settings


@pytest.mark.parametrize("speaker", ["cone", "pure"])
@pytest.mark.parametrize("seed", range(3))
def test_pieces_join_through_new_notes_rests_and_cuts(seed, speaker):
    chance, machine = random.Random(seed), Machine(Settings(speaker=speaker))
    machine.speaker.recording, machine.now = True, SECOND // 10
    sound, heard = Sound(machine), np.zeros(30 * RATE, np.int16)
    for step in range(60):
        if step < 30 and chance.random() < 0.2:
            machine.speaker.stop(machine.now)
        if step < 30 and chance.random() < 0.5:
            note = chance.choice([None, 440, 880]), chance.choice([20_000, 300_000, 700_000])
            machine.speaker.queue(machine.now, *note, gap=chance.choice([0, 10_000]))
        if piece := sound.piece():
            samples, start = np.frombuffer(piece["samples"], np.int16), piece["start"]
            assert start >= piece["now"] - RATE // 100, "it comes too late to be played"
            heard[start:] = 0
            heard[start : start + len(samples)] = samples
        machine.now = max(min(machine.now + SECOND // 4, sound.due or 2**62), machine.now + 1)
    assert sound.due is None
    whole = synth.samples(machine.speaker.tones, 0, 8 * RATE, RATE, 5, speaker == "cone")
    assert whole.any()
    assert np.abs(heard[: len(whole)].astype(int) - whole).max() <= 1
