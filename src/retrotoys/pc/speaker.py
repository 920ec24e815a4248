"""The speaker's one voice, as a timeline of tones."""

from collections import deque
from typing import NamedTuple

TIMER_HZ = 1_193_182
TICKS_A_SECOND = 18.2065
RECORDED_HOURS = 12  # A WAV file, whose sizes have 32 bits, holds no more.

# A tone is kept this long after its end, since an audio device runs behind the machine's clock.
_KEPT_FOR = 1_000_000


class Tone(NamedTuple):
    start: int  # The start and the end are in microseconds.
    end: int
    divisor: int
    phase: float  # The wave starts this far through a cycle.

    @property
    def hertz(self) -> float:
        return TIMER_HZ / self.divisor


class Speaker:
    def __init__(self) -> None:
        self.tones: deque[Tone] = deque()
        self.recording = False  # While this is true, every tone is kept, for up to RECORDED_HOURS.
        self.cuts = 0  # A rise tells the host to drop the sound that it has buffered.
        self.cut_at = 0
        self.bells = 0  # A host that has only a bell rings it when this rises.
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
        """Returns the time at which no more than `notes_left` notes will remain."""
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
