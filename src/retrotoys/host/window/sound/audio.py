"""Plays the speaker's timeline, and holds the audio device only while there is a use for it."""

import numpy as np

from retrotoys.host.window.sound.audio_device import AudioDevice
from retrotoys.pc import synth
from retrotoys.pc.machine import SECOND, Machine
from retrotoys.pc.speaker import Tone

# The device runs this far behind the machine, so that a note queued as another ends is in time.
_LEAD = 30_000
_AHEAD = SECOND * 3 // 4  # So much sound is queued, and refilled when half has been played.
_TAIL = SECOND // 3  # Silence is queued after the last tone, to keep rests in time.
_FADE = 2_000  # A short fade keeps a cut from clicking.
_TOO_LATE = SECOND  # Sound that a slow device has missed by more than this is dropped.
_DEVICE_DELAY = 50_000  # Sound is heard this long after it leaves the queue.
_POLL_INTERVAL = 4_000  # A device that is opening is polled this often.
_RETRY_AFTER = 2 * SECOND
# An open device costs CPU, but a Bluetooth or HDMI one may swallow a beep as it wakes.
_KEPT_OPEN = 20 * SECOND


class Audio:
    """Times are in the machine's microseconds. A position is the same time counted in samples."""

    def __init__(self, machine: Machine, device: AudioDevice) -> None:
        self._machine, self.device, self._rate = machine, device, device.rate
        self._asked_at = 0
        self._cuts_seen = 0
        self._silent_until = 0  # Tones that end by then are not to be heard.
        self._known_until = 0  # A tone that ends later than this is new.
        self._queue_end: int | None = None  # The queue ends at this position, unless it was cut.

    def follow(self, *, minimised: bool) -> int | None:
        """Refills the device's queue, and returns when it should next be called."""
        device, machine = self.device, self._machine
        if minimised or not machine.settings.sound:
            self._cut(machine.now)
            if device.state == "open" and not device.queued:
                device.close()
            return None
        if machine.speaker.cuts != self._cuts_seen:
            self._cut(machine.speaker.cut_at)
        if device.state == "open":
            is_idle = machine.now > self._known_until + _KEPT_OPEN and not self._new_tones()
            if not (is_idle or device.has_gone):
                return self._feed()
            self._cut(min(self._known_until, machine.now))
            device.close()
        return self._ask_for_device() if self._new_tones() else None

    def seconds_behind(self) -> float:
        """How much longer the device needs to finish what the machine has already played."""
        if self.device.state != "open" or self._queue_end is None:
            return 0
        played = min(self._known_until, self._machine.now) + _DEVICE_DELAY
        return max(self._sample(played) - self._queue_end + self.device.queued, 0) / self._rate

    def _ask_for_device(self) -> int | None:
        device, now = self.device, self._machine.now
        may_retry = device.state == "missing" and now >= self._asked_at + _RETRY_AFTER
        if device.state == "closed" or may_retry:
            self._asked_at = now
            device.open()
        if device.state == "missing":
            self._silent_until = self._known_until = now
        is_worth_watching = device.state != "missing" and now < self._asked_at + _TOO_LATE
        return now + _POLL_INTERVAL if is_worth_watching else None

    def _cut(self, time: int) -> None:
        """Fades out what is queued, and drops every tone that ends by that time."""
        device, self._cuts_seen = self.device, self._machine.speaker.cuts
        if device.state == "open" and self._queue_end is not None:
            queued = device.queued
            last = self._samples(self._queue_end - queued, min(self._sample(_FADE), queued))
            device.replace((last * np.linspace(1, 0, len(last))).astype(np.int16), queued)
        self._silent_until = self._known_until = max(time, self._silent_until)
        self._queue_end = None

    def _feed(self) -> int | None:
        """Rebuilds the queue from where the device has got to, so that the sound has no seams."""
        now, new_tones, queued = self._machine.now, self._new_tones(), self.device.queued
        position = None if self._queue_end is None else self._queue_end - queued
        if new_tones:
            position = self._accept(new_tones, position if queued else None)
        if position is None:
            return None
        end = self._sample(self._known_until + _TAIL)
        has_more = position + queued < end
        if new_tones or (has_more and queued <= self._sample(_AHEAD // 2)):
            position = max(position, self._sample(now - _TOO_LATE))
            count = max(min(self._sample(_AHEAD), end - position), 0)
            self.device.replace(self._samples(position, count), queued)
            self._queue_end = position + count
        return now + _AHEAD // 8 if has_more else None

    def _accept(self, new_tones: list[Tone], playing_at: int | None) -> int:
        """Returns where to play from: the first new tone, unless earlier sound is playing."""
        begins = max(min(new_tones[0].start, self._machine.now), self._known_until)
        self._known_until = new_tones[-1].end
        if playing_at is not None and playing_at <= self._sample(begins):
            return playing_at
        self._silent_until = begins
        return self._sample(begins - _LEAD)

    def _new_tones(self) -> list[Tone]:
        since = max(self._known_until, self._machine.now - _TOO_LATE)
        return [tone for tone in self._machine.speaker.tones if tone.end > since]

    def _samples(self, first: int, count: int) -> synth.Samples:
        settings = self._machine.settings
        tones = [tone for tone in self._machine.speaker.tones if tone.end > self._silent_until]
        cone = settings.speaker == "cone"
        return synth.samples(tones, first, count, self._rate, settings.volume, cone)

    def _sample(self, time: int) -> int:
        return -(-time * self._rate // SECOND)
