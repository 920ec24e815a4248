"""A private PulseAudio server, and an ear at its loudspeaker."""

import os
import subprocess
import tempfile
import time
from bisect import bisect_right
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Thread

import numpy as np

from retrotoys.pc.synth import Samples
from tools.drivers.desktop import eventually

RATE = 48_000


class Ear:
    """All that the sink plays, and when each piece of it came."""

    def __init__(self) -> None:
        self._data = bytearray()
        self._lengths: list[int] = []
        self._times: list[float] = []

    def listen(self, descriptor: int) -> None:
        while piece := os.read(descriptor, 1 << 16):
            self._data += piece
            self._times.append(time.perf_counter())
            self._lengths.append(len(self._data) // 2)

    def __len__(self) -> int:
        return self._lengths[-1] if self._lengths else 0

    def since(self, first: int) -> Samples:
        return np.frombuffer(bytes(self._data[2 * first : 2 * len(self)]), np.int16)

    def time_of(self, sample: int) -> float:
        """By `time.perf_counter`."""
        return self._times[bisect_right(self._lengths, sample)]

    def hear_out(self, first: int, silence: float = 0.3) -> Samples:
        """All since that sample, once a sound has come and then that many seconds of silence."""

        def is_over() -> bool:
            heard = self.since(first)
            return bool(heard.any()) and not heard[-round(silence * RATE) :].any()

        eventually(is_over, "a sound, and its end")
        return self.since(first)


class Pulse:
    """Use it in a `with`. A program that is given `env` plays through it."""

    def __init__(self) -> None:
        # A socket's path holds about 100 characters, which TMPDIR alone may exceed.
        self._folder = tempfile.TemporaryDirectory(dir="/tmp")
        self._socket = Path(self._folder.name, "socket")
        self.env = {
            "PULSE_SERVER": f"unix:{self._socket}",
            "PULSE_COOKIE": f"{self._folder.name}/cookie",
            "SDL_AUDIODRIVER": "pulseaudio",
        }
        self._own_env = os.environ | self.env
        self._own_env |= dict.fromkeys(("HOME", "XDG_RUNTIME_DIR"), self._folder.name)
        self.start()

    def __enter__(self) -> "Pulse":
        return self

    def __exit__(self, *exception: object) -> None:
        self.stop()
        self._folder.cleanup()

    def start(self) -> None:
        modules = (
            f"module-null-sink sink_name=speaker format=s16le rate={RATE} channels=1 norewinds=1",
            "module-suspend-on-idle",
            f"module-native-protocol-unix auth-anonymous=1 socket={self._socket}",
        )
        command = ["pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no"]
        command += [f"--load={module}" for module in modules]
        self.server = subprocess.Popen(command, env=self._own_env, stderr=subprocess.DEVNULL)
        eventually(lambda: self._list("sinks"), "PulseAudio")

    def stop(self) -> None:
        self.server.kill()
        self.server.wait()
        self._socket.unlink(missing_ok=True)

    def streams(self) -> int:
        """How many programs hold the device."""
        return len(self._list("sink-inputs"))

    @contextmanager
    def listening(self) -> Iterator[Ear]:
        command = ["parec", "--device=speaker.monitor", "--format=s16le", "--channels=1"]
        command += [f"--rate={RATE}", "--latency-msec=5"]
        ear = Ear()
        with subprocess.Popen(command, env=self._own_env, stdout=subprocess.PIPE) as recorder:
            assert recorder.stdout is not None
            listener = Thread(target=ear.listen, args=(recorder.stdout.fileno(),))
            listener.start()
            try:
                eventually(lambda: len(ear) > RATE // 10, "the recording")
                yield ear
            finally:
                recorder.kill()
                listener.join()

    def _list(self, kind: str) -> list[str]:
        command = ["pactl", "list", "short", kind]
        done = subprocess.run(command, env=self._own_env, capture_output=True, text=True)
        return done.stdout.splitlines()
