"""Plays the speaker's timeline, and holds the audio device only while there is a use for it."""

import numpy as np

from retrotoys.host.window.audio_device import AudioDevice
from retrotoys.pc import synth
from retrotoys.pc.machine import SECOND, Machine
from retrotoys.pc.speaker import Tone

# The device runs this far behind the machine, so that a note queued as another ends is in time.
_LEAD = 30_000
_AHEAD = SECOND * 3 // 4  # how much is queued; it is made anew when half has been played
_TAIL = SECOND // 3  # of silence after the last tone, which keeps a tune's rests in time
_RAMP = 2_000
_LATEST = SECOND  # what a slow device has missed by more than this is dropped
_LOOK_AGAIN = 4_000
_RETRY_AFTER = 2 * SECOND
# An open device costs CPU, but a Bluetooth or HDMI one may swallow a beep as it wakes.
_KEPT_OPEN = 20 * SECOND


class Audio:
    def __init__(self, machine: Machine, device: AudioDevice) -> None:
        self._machine, self._device, self._rate = machine, device, device.rate
        self._asked_at = 0
        self._cuts = 0
        self._void_until = 0  # what ends by then is not to be heard
        self._known_until = 0  # the end of the last tone that the queue was made from
        self._fed: int | None = None  # the sample, by the machine's clock, where the queue ends

    def follow(self, *, minimised: bool) -> int | None:
        """Tops the device up, and returns when to come back."""
        device, machine = self._device, self._machine
        if minimised or not machine.settings.sound:
            self._cut(machine.now)
            if device.state == "open" and not device.queued:
                device.close()
            return None
        if machine.speaker.cuts != self._cuts:
            self._cut(machine.speaker.cut_at)
        if device.state == "open":
            idle = machine.now > self._known_until + _KEPT_OPEN and not self._unknown_tones()
            if not (idle or device.has_gone):
                return self._feed()
            self._cut(min(self._known_until, machine.now))
            device.close()
        return self._ask_for_device() if self._unknown_tones() else None

    def _ask_for_device(self) -> int | None:
        device, now = self._device, self._machine.now
        may_retry = device.state == "missing" and now >= self._asked_at + _RETRY_AFTER
        if device.state == "closed" or may_retry:
            self._asked_at = now
            device.open()
        if device.state == "missing":
            self._void_until = self._known_until = now
        is_worth_watching = device.state != "missing" and now < self._asked_at + _LATEST
        return now + _LOOK_AGAIN if is_worth_watching else None

    def _cut(self, time: int) -> None:
        """Fades out what is queued, and leaves out all that ends by that time."""
        device, self._cuts = self._device, self._machine.speaker.cuts
        if device.state == "open" and self._fed is not None:
            queued = device.queued
            heard = self._samples(self._fed - queued, min(self._sample(_RAMP), queued))
            device.replace((heard * np.linspace(1, 0, len(heard))).astype(np.int16), queued)
        self._void_until = self._known_until = max(time, self._void_until)
        self._fed = None

    def _feed(self) -> int | None:
        device, now = self._device, self._machine.now
        unknown, queued = self._unknown_tones(), device.queued
        position = None if self._fed is None else self._fed - queued
        if unknown:
            begins = max(min(unknown[0].start, now), self._known_until)
            has_missed_it = position is None or not queued or position > self._sample(begins)
            if has_missed_it:
                self._void_until, position = begins, self._sample(begins - _LEAD)
            self._known_until = unknown[-1].end
        if position is None:
            return None
        end = self._sample(self._known_until + _TAIL)
        if unknown or (position + queued < end and queued <= self._sample(_AHEAD // 2)):
            position = max(position, self._sample(now - _LATEST))
            self._fed = max(min(position + self._sample(_AHEAD), end), position)
            device.replace(self._samples(position, self._fed - position), queued)
        return now + _AHEAD // 8 if position + queued < end else None

    def _unknown_tones(self) -> list[Tone]:
        since = max(self._known_until, self._machine.now - _LATEST)
        return [tone for tone in self._machine.speaker.tones if tone.end > since]

    def _samples(self, first: int, count: int) -> synth.Samples:
        settings = self._machine.settings
        tones = [tone for tone in self._machine.speaker.tones if tone.end > self._void_until]
        cone = settings.speaker == "cone"
        return synth.samples(tones, first, count, self._rate, settings.volume, cone)

    def _sample(self, time: int) -> int:
        return -(-time * self._rate // SECOND)
