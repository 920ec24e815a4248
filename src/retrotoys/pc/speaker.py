"""The speaker's one voice, as a timeline of tones."""

from collections import deque
from typing import NamedTuple

TIMER_HZ = 1_193_182
TICKS_A_SECOND = 18.2065
RECORDED_HOURS = 12  # all that a WAV file holds, whose sizes have 32 bits

# A host may still be playing what has just ended by the machine's clock.
_KEPT_FOR = 1_000_000


class Tone(NamedTuple):
    start: int  # microseconds
    end: int
    divisor: int
    phase: float  # in cycles, at the start

    @property
    def hertz(self) -> float:
        return TIMER_HZ / self.divisor


class Speaker:
    def __init__(self) -> None:
        self.tones: deque[Tone] = deque()
        self.recording = False  # keeps every tone since the start, for RECORDED_HOURS
        self.cuts = 0  # tells a host that what it has already buffered is void
        self.cut_at = 0
        self.bells = 0  # how often a host that has only a bell should have rung it
        self._note_ends: deque[int] = deque()

    def queue(self, now: int, hertz: float | None, length: int, gap: int = 0) -> None:
        """Adds a note and the gap after it. Without a pitch it is a rest."""
        while self._note_ends and self._note_ends[0] <= now:
            self._note_ends.popleft()
        if now > RECORDED_HOURS * 3600 * 1_000_000:
            self.recording = False
        while not self.recording and self.tones and self.tones[0].end < now - _KEPT_FOR:
            self.tones.popleft()
        start = self.busy_until(now)
        self._note_ends.append(start + length + gap)
        if hertz is None or length == 0:
            return
        phase = 0.0
        if self.tones and (last := self.tones[-1]).end == start:
            phase = (last.phase + (last.end - last.start) * last.hertz / 1e6) % 1
        self.tones.append(Tone(start, start + length, round(TIMER_HZ / hertz), phase))

    def busy_until(self, now: int, notes_left: int = 0) -> int:
        """When no more than `notes_left` notes remain."""
        if len(self._note_ends) <= notes_left:
            return now
        return max(now, self._note_ends[-1 - notes_left])

    def silence(self, now: int) -> None:
        """Ends the sound, but lets the queue run out at its own pace."""
        if self.tones and self.tones[-1].end > now - _KEPT_FOR:
            self.cuts, self.cut_at = self.cuts + 1, now
        while self.tones and self.tones[-1].start >= now:
            self.tones.pop()
        if self.tones and self.tones[-1].end > now:
            self.tones[-1] = self.tones[-1]._replace(end=now)

    def stop(self, now: int) -> None:
        self.silence(now)
        self._note_ends.clear()
