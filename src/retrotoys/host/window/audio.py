"""Feeds the speaker's timeline to the mixer. Without a device it does nothing."""

import os
from collections import deque

import numpy as np

from retrotoys.host.window import sdl
from retrotoys.host.window.sdl import pygame
from retrotoys.pc import synth
from retrotoys.pc.machine import SECOND, Machine, micros

_USUAL_RATE = 48_000
_DEVICE_BUFFER = 512
_PIECE = SECOND // 4  # one plays while the next is queued
_SOONEST_TOP_UP = 2_000
_RAMP = 2_000
# The mixer runs this far behind the machine, so that a note queued as another ends is in time.
_LEAD = 20_000


class Audio:
    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self._channel: pygame.mixer.Channel | None = None
        self._tried = False
        wish = os.environ.get("SDL_AUDIO_FREQUENCY", "")
        self._rate = int(wish) if wish in ("22050", "44100", "96000") else _USUAL_RATE
        self._fed = 0  # the sample, by the machine's clock, up to which the mixer has the sound
        self._cuts = 0
        # If the channel holds the last reference to a piece that is cut, pygame frees it twice.
        self._pieces: deque[pygame.mixer.Sound] = deque(maxlen=4)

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
            self._cut(channel)
        while speaker.tones and self._fed < (end := self._sample(speaker.tones[-1].end)):
            # Unlike get_busy, this cannot catch the mixer between one piece and the next.
            idle = channel.get_sound() is None
            if not idle and (queued := channel.get_queue()) is not None:
                return machine.now + max(micros(queued.get_length() / 8), _SOONEST_TOP_UP)
            lead = 0
            if idle:
                start = next(t.start for t in speaker.tones if self._sample(t.end) > self._fed)
                self._fed, lead = max(self._fed, self._sample(min(start, machine.now))), _LEAD
            # What a stalled device has missed is dropped, not played late.
            first = max(self._fed, self._sample(machine.now - _PIECE))
            self._fed = min(first + self._sample(_PIECE), end)
            if first < end:
                piece = self._samples(first, self._fed - first)
                (channel.play if idle else channel.queue)(self._sound(self._silence(lead), piece))
        return None

    def _cut(self, channel: "pygame.mixer.Channel") -> None:
        speaker = self._machine.speaker
        self._cuts, self._fed = speaker.cuts, self._sample(speaker.cut_at)
        if channel.get_sound() is not None:
            heard = self._samples(self._sample(speaker.cut_at - _LEAD), self._sample(_RAMP))
            ramp = (heard * np.linspace(1, 0, len(heard))).astype(np.int16)
            # Stopping a channel would start its queued piece; playing over it drops both.
            channel.play(self._sound(ramp, self._silence(_LEAD - _RAMP)))

    def _samples(self, first: int, count: int) -> synth.Samples:
        tones, volume = self._machine.speaker.tones, self._machine.settings.volume
        return synth.samples(tones, first, count, self._rate, volume)

    def _silence(self, length: int) -> synth.Samples:
        return np.zeros(self._sample(length), np.int16)

    def _sample(self, time: int) -> int:
        return -(-time * self._rate // SECOND)

    def _sound(self, *parts: synth.Samples) -> "pygame.mixer.Sound":
        self._pieces.append(pygame.mixer.Sound(buffer=np.concatenate(parts).tobytes()))
        return self._pieces[-1]
