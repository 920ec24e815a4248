"""Feeds the speaker's timeline to the mixer. Without a device it does nothing."""

import os

import numpy as np

from retrotoys.host import sdl
from retrotoys.host.sdl import pygame
from retrotoys.pc import synth
from retrotoys.pc.machine import SECOND, Machine

_USUAL_RATE = 48_000
_DEVICE_BUFFER = 512
_PIECE = SECOND // 4  # one plays while the next is queued
_TOP_UP = SECOND // 50
_RAMP_SAMPLES = 96


class Audio:
    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self._channel: pygame.mixer.Channel | None = None
        self._tried = False
        wish = os.environ.get("SDL_AUDIO_FREQUENCY", "")
        self._rate = int(wish) if wish in ("22050", "44100", "96000") else _USUAL_RATE
        self._fed = 0  # the sample, by the machine's clock, up to which the mixer has the sound
        self._cuts = 0
        self._latest: synth.Samples = np.zeros(0, np.int16)

    def follow(self) -> int | None:
        """Tops the mixer up, and returns when to come back."""
        try:
            if self._machine.settings.sound and not self._tried:
                self._tried = True
                self._channel = self._open()
            return None if self._channel is None else self._feed(self._channel)
        except (pygame.error, NotImplementedError):  # no device, or it has gone
            self._channel = None
            return None

    def close(self) -> None:
        if self._channel is not None:
            pygame.mixer.quit()

    def _open(self) -> "pygame.mixer.Channel":
        with sdl.quietly():
            pygame.mixer.init(self._rate, -16, 1, _DEVICE_BUFFER, allowedchanges=0)
        pygame.mixer.set_num_channels(1)
        return pygame.mixer.Channel(0)

    def _feed(self, channel: "pygame.mixer.Channel") -> int | None:
        machine, speaker = self._machine, self._machine.speaker
        if speaker.cuts != self._cuts:
            self._cuts, self._fed = speaker.cuts, self._sample(speaker.cut_at)
            if channel.get_busy():
                # Stopping a channel would start its queued piece; playing over it drops both.
                tail = self._latest[:_RAMP_SAMPLES]
                ramp = np.append(tail * np.linspace(1, 0, len(tail)), 0).astype(np.int16)
                channel.play(pygame.mixer.Sound(buffer=ramp.tobytes()))
        while speaker.tones and self._fed < (end := self._sample(speaker.tones[-1].end)):
            if channel.get_queue() is not None:
                return machine.now + _TOP_UP
            if not channel.get_busy():
                start = next(t.start for t in speaker.tones if self._sample(t.end) > self._fed)
                self._fed = max(self._fed, self._sample(min(start, machine.now)))
            # What a stalled device has missed is dropped, not played late.
            first = max(self._fed, self._sample(machine.now - _PIECE))
            self._fed = min(first + self._sample(_PIECE), end)
            if first < end:
                count, volume = self._fed - first, machine.settings.volume
                self._latest = synth.samples(speaker.tones, first, count, self._rate, volume)
                channel.queue(pygame.mixer.Sound(buffer=self._latest.tobytes()))
        return None

    def _sample(self, time: int) -> int:
        return -(-time * self._rate // SECOND)
