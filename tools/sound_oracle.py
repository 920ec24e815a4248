"""Measures the speaker from outside the program: python -m tools.sound_oracle

It measures the notes in a script's WAV file. Then it times how soon a key silences a real window,
through PulseAudio, five times each at 48 and 44.1 kHz. That includes the server's delay, and the
21 ms that the device keeps in hand so that it does not run dry. Both have `--speaker pure`.
"""

import statistics
import sys
import tempfile
import time
from itertools import product
from pathlib import Path
from typing import NamedTuple

from tools.drivers.desktop import Desktop, eventually
from tools.drivers.pulse import RATE, Ear, Pulse
from tools.meters import sound_analysis
from tools.meters.process_meters import tap
from tools.meters.sound_analysis import Samples
from tools.meters.speaker_meters import as_wav, playing

RATES = (48_000, 44_100)
PITCH_LIMIT = 0.1  # per cent
LENGTH_LIMIT = 1  # ms
ALIAS_LIMIT = -60  # dB
SILENCE_LIMIT = 50  # ms

_BEEP = 0.051  # seconds
_TRIES = 5


class WavErrors(NamedTuple):
    """The worst of all the notes."""

    pitch: float  # per cent
    start: float  # ms
    length: float  # ms
    alias: float  # dB


def timer_pitch(number: int) -> float:
    """What the timer makes of PLAY's note of that number; N34 is concert A."""
    return 1_193_182 / round(1_193_182 / (440 * 2 ** ((number - 34) / 12)))


def wav_of(tune: str, *options: str) -> tuple[Samples, int]:
    """The samples and their rate."""
    with tempfile.TemporaryDirectory() as folder:
        toy = Path(folder, "tune.py")
        toy.write_text(_toy(f"await pc.play({tune!r})", "pc.print('Done')", "await pc.key()"))
        return as_wav("until Done", "run", toy, *options)


def wav_errors(*options: str) -> WavErrors:
    """All 84 notes by number and by name, through many tempos, lengths, dots and styles."""
    names = ("C", "C#", "D", "E-", "E", "F", "F+", "G", "A-", "A", "B-", "B")
    styles = (("MN", 7 / 8), ("ML", 1), ("MS", 3 / 4))
    tune, notes, now = "", [], 0.0
    for number, by_name in product(range(1, 85), (False, True)):
        tempo, length = (120, 32, 255, 97, 180)[number % 5], (4, 16, 2, 5, 3)[number % 5]
        dots, (style, part) = number // 3 % 3 * by_name, styles[number % 3]
        octave, semitone = divmod(number - 1, 12)
        note = f"O{octave} {names[semitone]}{length}" if by_name else f"L{length} N{number}"
        tune += f"T{tempo} {style} {note}{'.' * dots} P64 "
        seconds = 240 / tempo / length * 1.5**dots
        notes.append((timer_pitch(number), now, seconds * part))
        now += seconds + 240 / tempo / 64
    samples, rate = wav_of(tune, *options)
    errors = []
    heard = sound_analysis.sounds(samples, rate // 1000)
    for (hertz, start, seconds), (first, end) in zip(notes, heard, strict=True):
        steady = samples[first + rate // 500 : end - rate // 500]
        errors.append(
            WavErrors(
                100 * abs(sound_analysis.pitch(steady, rate) / hertz - 1),
                1000 * abs(first / rate - start),
                1000 * abs((end - first) / rate - seconds),
                sound_analysis.loudest_alias(steady, rate, hertz),
            )
        )
    return WavErrors(*map(max, zip(*errors, strict=True)))


def sound_after(desktop: Desktop, ear: Ear, rate: int, key: str) -> float:
    """Milliseconds for which the Dominoes show is heard after a key."""
    began = len(ear)
    with playing(desktop, "dominoes", SDL_AUDIO_FREQUENCY=str(rate)):
        desktop.window("Dominoes")
        eventually(lambda: ear.since(len(ear) - 16).any(), "the midst of a note")
        pressed = time.perf_counter()
        tap(desktop, key)
        time.sleep(0.7)
        heard = sound_analysis.sounds(ear.since(began), RATE // 10)
    first, end = heard[-1]
    if key != "F1" and end - first <= _BEEP * RATE:  # the first question's, after a silence
        first, end = heard[-2]
    return 1000 * (ear.time_of(began + end - 1) - pressed)


def _toy(*lines: str) -> str:
    return "async def main(pc):\n" + "".join(f"    {line}\n" for line in lines)


def main() -> int:
    wav = wav_errors()
    rows = [
        ("WAV: pitch error, %", [wav.pitch], PITCH_LIMIT),
        ("WAV: start error, ms", [wav.start], LENGTH_LIMIT),
        ("WAV: length error, ms", [wav.length], LENGTH_LIMIT),
        ("WAV: loudest alias, dB", [wav.alias], ALIAS_LIMIT),
    ]
    with Pulse() as pulse, Desktop() as desktop, pulse.listening() as ear:
        desktop.env |= pulse.env
        for rate in RATES:
            after = {
                key: [sound_after(desktop, ear, rate, key) for _ in range(_TRIES)]
                for key in ("F1", "space")
            }
            rows += [
                (f"{rate} Hz: sound after F1, ms", after["F1"], SILENCE_LIMIT),
                (f"{rate} Hz: sound after a skip, ms", after["space"], SILENCE_LIMIT),
            ]
    print("| measure | limit | median | worst |\n|---|--:|--:|--:|")
    for name, figures, limit in rows:
        print(f"| {name} | {limit} | {statistics.median(figures):.3g} | {max(figures):.3g} |")
    return int(any(max(figures) > limit for _, figures, limit in rows))


if __name__ == "__main__":
    sys.exit(main())
