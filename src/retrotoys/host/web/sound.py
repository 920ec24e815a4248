"""Cuts the speaker's timeline into pieces for the page to play."""

from typing import TypedDict

from retrotoys.pc import synth
from retrotoys.pc.machine import SECOND, Machine

RATE = 48_000  # web/src/speaker.js plays at this rate.
_AHEAD = SECOND * 2 // 5  # The page has this much in hand, and gets more when half is left.
_EDGE = 1_000  # A new tone or a cut alters the fade that comes this long before it.


class Piece(TypedDict):
    """It takes the place of all that the page was to play from its start onwards."""

    start: int  # This and `now` count samples from the machine's start.
    now: int
    samples: bytes


class Sound:
    """Times are in the machine's microseconds."""

    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self._cuts_seen = 0
        self._tones_end = -synth.RING  # A tone that ends later than this is new.
        self._sent_until = 0

    @property
    def due(self) -> int | None:
        """When the page will need another piece."""
        return self._sent_until - _AHEAD // 2 if self._has_more else None

    @property
    def _has_more(self) -> bool:
        return self._sent_until < self._tones_end + synth.RING

    def piece(self) -> Piece | None:
        machine, settings = self._machine, self._machine.settings
        is_changed = self._take_in_changes()
        if not self._has_more or not (is_changed or machine.now + _AHEAD // 2 >= self._sent_until):
            return None
        start = _sample(self._sent_until)
        until = min(machine.now + _AHEAD, self._tones_end + synth.RING)
        if until <= self._sent_until:
            return None
        self._sent_until = until
        count, cone = _sample(until) - start, settings.speaker == "cone"
        samples = synth.samples(machine.speaker.tones, start, count, RATE, settings.volume, cone)
        return Piece(start=start, now=_sample(machine.now), samples=samples.tobytes())

    def _take_in_changes(self) -> bool:
        """Goes back to where a cut or a new tone alters the sound, or skips on over a silence."""
        speaker = self._machine.speaker
        is_cut, self._cuts_seen = speaker.cuts != self._cuts_seen, speaker.cuts
        if is_cut and speaker.cut_at < self._tones_end:
            self._tones_end = speaker.cut_at
            self._sent_until = min(self._sent_until, speaker.cut_at - _EDGE)
        new = [tone for tone in speaker.tones if tone.end > self._tones_end]
        if new:
            begins = new[0].start - _EDGE
            self._sent_until = min(self._sent_until, begins) if self._has_more else begins
            self._tones_end = new[-1].end
        return is_cut or bool(new)


def _sample(time: int) -> int:
    return -(-time * RATE // SECOND)
