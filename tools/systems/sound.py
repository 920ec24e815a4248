"""The speaker, through a real PulseAudio server."""

import signal
import time
from pathlib import Path

from tools.drivers.desktop import Desktop, eventually
from tools.drivers.foreign import Failure, require
from tools.drivers.pulse import RATE, Ear, Pulse
from tools.meters import speaker_meters
from tools.meters.speaker_meters import BEEP_MS, BEEPER, playing

_LONGEST_GAP_MS = 5


def check(folder: Path) -> None:
    require(pulseaudio="pulseaudio", parec="pulseaudio-utils", Xvfb="xvfb", openbox="openbox")
    with Pulse() as pulse, Desktop(window_manager=True) as desktop:
        desktop.env |= pulse.env
        pulse.stop()
        with playing(desktop, toy=BEEPER) as data:
            window = desktop.window("tune")
            _a_late_or_restarted_server(desktop, pulse)
            with pulse.listening() as ear:
                _letting_go(desktop, pulse, ear)
                _minimised(desktop, pulse, ear, window)
            _a_hung_server(desktop, pulse, data / "log")
        with pulse.listening() as ear:
            # A busy machine can only add gaps, so the best of a few tries is the true figure.
            if not any(_has_no_gap(desktop, ear) for _ in range(4)):
                raise Failure("the show's tune has a gap that its WAV lacks")
        print("  the show's tune has no gap that its WAV lacks")


def _has_no_gap(desktop: Desktop, ear: Ear) -> bool:
    try:
        return speaker_meters.gap_in_the_show(desktop, ear) <= _LONGEST_GAP_MS
    except ValueError as error:  # A stall can lose whole notes.
        print(f"  in one try, {error}", flush=True)
        return False


def _hear_a_whole_beep(desktop: Desktop, ear: Ear, when: str) -> None:
    length = speaker_meters.beep(desktop, ear).length
    if not 0.9 * BEEP_MS <= length <= 1.1 * BEEP_MS:
        raise Failure(f"a beep of {BEEP_MS} ms lasted {length:.0f} {when}")
    print(f"  a beep is heard whole {when}", flush=True)


def _a_late_or_restarted_server(desktop: Desktop, pulse: Pulse) -> None:
    desktop.keys("b")
    for when in ("from a server that started late", "after the server has restarted"):
        time.sleep(2.5)
        pulse.stop()
        pulse.start()
        with pulse.listening() as ear:
            _hear_a_whole_beep(desktop, ear, when)


def _letting_go(desktop: Desktop, pulse: Pulse, ear: Ear) -> None:
    eventually(pulse.streams, "the device to be held after a beep", 1)
    eventually(lambda: not pulse.streams(), "the device to be let go in silence", 30)
    _hear_a_whole_beep(desktop, ear, "after silence has let the device go")
    desktop.keys("m")
    eventually(lambda: not pulse.streams(), "the device to be let go when muted", 3)
    desktop.keys("m")
    _hear_a_whole_beep(desktop, ear, "after muting has let it go")


def _minimised(desktop: Desktop, pulse: Pulse, ear: Ear, window: int) -> None:
    def is_sounding() -> bool:
        return bool(ear.since(len(ear) - RATE // 10).any())

    desktop.keys("t")
    eventually(is_sounding, "the tune")
    desktop.run("xdotool", "windowminimize", "--sync", window)
    eventually(lambda: not (is_sounding() or pulse.streams()), "silence when minimised", 3)
    desktop.run("xdotool", "windowactivate", "--sync", window)
    eventually(is_sounding, "the rest of the tune", 3)
    print("  a minimised window is silent")


def _a_hung_server(desktop: Desktop, pulse: Pulse, log: Path) -> None:
    desktop.keys("m")
    eventually(lambda: not pulse.streams(), "the device to be let go")
    pulse.server.send_signal(signal.SIGSTOP)
    try:
        desktop.keys("m", "b")
        time.sleep(0.5)
        desktop.keys("z")
        eventually(lambda: '"z"' in log.read_text(), "a key while the server hangs", 3)
    finally:
        pulse.server.send_signal(signal.SIGCONT)
    print("  keys are answered while the server hangs")
