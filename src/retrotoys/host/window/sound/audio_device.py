"""SDL's audio device, opened and closed on a thread of its own.

Looking for a device can take seconds, and pygame's mixer would block all of Python meanwhile, so
this calls SDL directly. The thread never touches the PC.
"""

import atexit
import ctypes
import os
import sys
import threading
from queue import SimpleQueue
from typing import Literal

from retrotoys.host.window import sdl
from retrotoys.pc.synth import Samples

_USUAL_RATE = 48_000
_AUDIO = 0x10
_SIGNED_16_BITS = 0x8010 if sys.byteorder == "little" else 0x9010
_BUFFER = 1024  # With half as many samples, the sound breaks up on a busy machine.
_STOPPED = 0
_LONGEST_CLOSE_SECONDS = 0.5


class _Format(ctypes.Structure):
    """SDL_AudioSpec."""

    _fields_ = (
        ("rate", ctypes.c_int),
        ("format", ctypes.c_uint16),
        ("channels", ctypes.c_uint8),
        ("silence", ctypes.c_uint8),
        ("samples", ctypes.c_uint16),
        ("padding", ctypes.c_uint16),
        ("size", ctypes.c_uint32),
        ("callback_and_data", ctypes.c_void_p * 2),
    )


class AudioDevice:
    def __init__(self, library: ctypes.CDLL) -> None:
        asked = os.environ.get("SDL_AUDIO_FREQUENCY", "")
        self.rate = int(asked) if asked in ("22050", "44100", "96000") else _USUAL_RATE
        self.state: Literal["closed", "opening", "open", "missing"] = "closed"
        self._sdl = library
        self._id = 0
        self._orders: SimpleQueue[Literal["open", "close", "end"]] = SimpleQueue()
        self._worker = threading.Thread(target=self._work, daemon=True)

    def open(self) -> None:
        """Starts to open the device, after which the state becomes "open" or "missing"."""
        if self._worker.ident is None:
            sdl.keep_stderr_apart()
            self._worker.start()
        self.state = "opening"
        self._orders.put("open")

    def close(self) -> None:
        self.state = "missing" if self.has_gone else "closed"
        self._orders.put("close")

    def end(self) -> None:
        if self._worker.ident is not None:
            self._orders.put("end")
            self._worker.join(_LONGEST_CLOSE_SECONDS)
        if self._worker.is_alive():  # The device has hung, and would hang pygame's exit too.
            atexit.unregister(sdl.pygame.quit)

    @property
    def has_gone(self) -> bool:
        """Whether an open device has been unplugged, or its server has stopped."""
        return bool(self._sdl.SDL_GetAudioDeviceStatus(self._id) == _STOPPED)

    @property
    def queued(self) -> int:
        """The number of samples that are still waiting to be played."""
        return int(self._sdl.SDL_GetQueuedAudioSize(self._id)) // 2

    def replace(self, samples: Samples, queued_before: int) -> None:
        """Replaces the queue, skipping the samples played since `queued_before` was read."""
        self._sdl.SDL_LockAudioDevice(self._id)
        try:
            data = samples[max(queued_before - self.queued, 0) :].tobytes()
            self._sdl.SDL_ClearQueuedAudio(self._id)
            self._sdl.SDL_QueueAudio(self._id, data, len(data))
        finally:
            self._sdl.SDL_UnlockAudioDevice(self._id)

    def _work(self) -> None:
        while (order := self._orders.get()) != "end":
            if order == "open":
                self._id = self._find_device()
                self.state = "open" if self._id else "missing"
            else:
                self._close_device()
        self._close_device()

    def _find_device(self) -> int:
        wanted = _Format(self.rate, _SIGNED_16_BITS, channels=1, samples=_BUFFER)
        with sdl.stderr_hidden():
            if self._sdl.SDL_InitSubSystem(_AUDIO):
                return 0
            device: int = self._sdl.SDL_OpenAudioDevice(None, 0, ctypes.byref(wanted), None, 0)
        if device:
            self._sdl.SDL_PauseAudioDevice(device, 0)
        else:
            self._sdl.SDL_QuitSubSystem(_AUDIO)
        return device

    def _close_device(self) -> None:
        """Closes the driver too, since only a fresh one finds a sound server that has restarted."""
        if self._id:
            self._sdl.SDL_CloseAudioDevice(self._id)
            self._sdl.SDL_QuitSubSystem(_AUDIO)
            self._id = 0
