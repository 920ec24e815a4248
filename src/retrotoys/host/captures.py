"""The screen as PNG and the speaker as WAV."""

import struct
import wave
import zlib
from bisect import bisect_left
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import IO

import numpy as np
from numpy.typing import NDArray

from retrotoys.host.own_kind import check_kind
from retrotoys.pc import raster, synth
from retrotoys.pc.machine import SECOND, Machine
from retrotoys.pc.speaker import RECORDED_HOURS

WAV_RATE = 48_000


def png(pixels: NDArray[np.uint32]) -> bytes:
    """Encodes rows of 0xRRGGBB pixels as a PNG file."""
    height, width = pixels.shape
    rgb = np.stack([(pixels >> shift).astype(np.uint8) for shift in (16, 8, 0)], axis=-1)
    unfiltered = np.pad(rgb.reshape(height, -1), ((0, 0), (1, 0)))
    chunks = (
        b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0),
        b"IDAT" + zlib.compress(unfiltered.tobytes()),
        b"IEND",
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        for chunk in chunks
    )


def save_png(machine: Machine, path: Path) -> None:
    check_kind(path, "PNG picture")
    video = machine.seen()
    colours = np.array(raster.colours(video, machine.settings.phosphor), np.uint32)
    with _whole_or_none(path, "wb") as file:
        file.write(png(colours[raster.picture(video)]))


def save_screenshot(pixels: NDArray[np.uint32], folder: Path) -> Path:
    """Saves under the first free name, and leaves no file if it fails."""
    folder.mkdir(parents=True, exist_ok=True)
    paths = (folder / f"screen{number:03}.png" for number in count(1))
    while True:
        # Another copy may take a name at any moment.
        with suppress(FileExistsError), _whole_or_none(path := next(paths), "xb") as file:
            file.write(png(pixels))
            return path


def save_wav(machine: Machine, path: Path) -> None:
    check_kind(path, "WAV sound")
    if machine.now > RECORDED_HOURS * 3600 * SECOND:
        raise ValueError(f"a WAV file holds at most {RECORDED_HOURS} hours")
    tones = list(machine.speaker.tones)
    starts = [tone.start for tone in tones]
    volume, cone = machine.settings.volume, machine.settings.speaker == "cone"
    total = machine.now * WAV_RATE // SECOND
    with _whole_or_none(path, "wb") as file, wave.open(file, "wb") as wav:
        wav.setparams((1, 2, WAV_RATE, total, "NONE", ""))
        for second, first in enumerate(range(0, total, WAV_RATE)):
            # Neighbouring tones decide whether this second's first and last tones fade.
            low = max(bisect_left(starts, second * SECOND - synth.RING) - 2, 0)
            near = tones[low : bisect_left(starts, (second + 1) * SECOND) + 1]
            length = min(WAV_RATE, total - first)
            samples = synth.samples(near, first, length, WAV_RATE, volume, cone)
            wav.writeframesraw(samples.tobytes())


@contextmanager
def _whole_or_none(path: Path, mode: str) -> Iterator[IO[bytes]]:
    """Opens a file, and removes it if writing fails, unless it is a device or a link."""
    file = path.open(mode)
    try:
        with file:
            yield file
    except OSError:
        with suppress(OSError):
            if path.is_file() and not path.is_symlink():
                path.unlink()
        raise
