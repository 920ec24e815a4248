"""Measures a real window's sound at the far side of a sound server."""

import subprocess
import tempfile
import time
import wave
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import numpy as np

from tools.drivers.desktop import RETROTOYS, Desktop
from tools.drivers.pulse import RATE, Ear
from tools.meters import sound_analysis
from tools.meters.process_meters import tap
from tools.meters.sound_analysis import Samples

BEEP_MS = 200
# B beeps, T plays a long tune and M mutes or unmutes. Each key is logged.
BEEPER = f"""
async def main(pc):
    while key := await pc.key():
        pc.log("key", name=key)
        if key == "m":
            pc.change_settings(sound=not pc.settings.sound)
        elif key in "bt":
            notes = "A{1600 // BEEP_MS}" if key == "b" else "L1 CEGCEGCEG"
            await pc.play("MB ML T150 O3 " + notes)
"""
_SHOW_SECONDS = 8
_SHORTEST_SILENCE = RATE // 1000


class Beep(NamedTuple):
    delay: float  # ms after the key
    length: float  # ms


@contextmanager
def playing(desktop: Desktop, *words: object, toy: str = "", **env: str) -> Iterator[Path]:
    """Runs a game, or that toy, with the bare wave. Gives the folder of its saves and `log`."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        if toy:
            (folder / "tune.py").write_text(toy)
            words = ("run", folder / "tune.py", *words)
        options = ("--speaker", "pure", "--data-dir", folder, "--log", folder / "log")
        desktop.start(*RETROTOYS, *words, *options, env=desktop.env | env)
        try:
            yield folder
        finally:
            desktop.end_last()


def beep(desktop: Desktop, ear: Ear) -> Beep:
    """Presses the beeper's B."""
    first, pressed = len(ear), time.perf_counter()
    tap(desktop, "b")
    loud = np.flatnonzero(ear.hear_out(first))
    return Beep(1000 * (ear.time_of(first + loud[0]) - pressed), 1000 * len(loud) / RATE)


def gap_in_the_show(desktop: Desktop, ear: Ear, **env: str) -> float:
    """Milliseconds: the longest silence in the Dominoes show's tune that its WAV lacks."""
    written, _ = as_wav(f"wait {_SHOW_SECONDS - 1}", "dominoes", "--seed", 1)
    first = len(ear)
    with playing(desktop, "dominoes", "--seed", 1, "--drawing", "instant", **env):
        ear.hear_out(first, silence=0.001)
        time.sleep(_SHOW_SECONDS)
        heard = ear.since(first)
    written, heard = (np.trim_zeros(samples, "f") for samples in (written, heard))
    *wanted, _first_questions_beep = sound_analysis.sounds(written, _SHORTEST_SILENCE)
    found = sound_analysis.sounds(heard, _SHORTEST_SILENCE)
    return 1000 * sound_analysis.longest_added_gap(wanted, found) / RATE


def as_wav(script: str, *words: object) -> tuple[Samples, int]:
    """The samples of all that sounds during a script, and their rate."""
    with tempfile.TemporaryDirectory() as folder:
        command = [*RETROTOYS, *map(str, words), "--script", "-"]
        subprocess.run(command, input=f"{script}\nwav all.wav\n", text=True, cwd=folder, check=True)
        with wave.open(f"{folder}/all.wav") as wav:
            if (wav.getnchannels(), wav.getsampwidth()) != (1, 2):
                raise ValueError("the WAV file is not 16-bit mono")
            return np.frombuffer(wav.readframes(wav.getnframes()), "<i2"), wav.getframerate()
