"""Compares our picture with DOSBox's, dot for dot.

DOSBox gets the video memory and the CGA's registers, and draws them by its own means. The pages
cover all characters and attributes in 80 and 40 columns, the cursor, the six graphics palettes and
screens of the games. DOSBox draws neither the border nor the MDA, which have tests of their own.
"""

import struct
import subprocess
import tempfile
import time
from itertools import product
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from retrotoys.pc import raster
from retrotoys.pc.video import Video
from retrotoys.resources import resource
from tools.drivers.desktop import Desktop, eventually
from tools.oracles import pixel_pages

Frame = NDArray[np.uint32]  # rows of 0xRRGGBB
Mask = NDArray[np.bool_]

_CONFIGURATION = """\
[sdl]
output=surface
usescancodes=false
[dosbox]
machine=cga
captures=captures
[render]
scaler=none
[cpu]
cycles=fixed 2000
[mixer]
nosound=true
[midi]
mididevice=none
[autoexec]
mount c .
c:
show
"""
# Colours 1-3 without intensity: the BIOS mode, and the bits for ports 3D8 and 3D9.
_GRAPHICS = {(2, 4, 6): (4, 0x0A, 0x00), (3, 5, 7): (4, 0x0A, 0x20), (3, 4, 7): (5, 0x0E, 0x20)}
_NO_CURSOR = 0x2000
_WHOLE_BLINK = 0.6  # seconds
_MOST_CAPTURES = 80


class Shown(NamedTuple):
    frames: dict[str, list[Frame]]  # the different pictures that DOSBox made of each page
    departures: Mask  # for each glyph, the dots in which DOSBox's font is not the ROM's


def show_in_dosbox(pages: pixel_pages.Pages) -> Shown:
    with tempfile.TemporaryDirectory() as name, Desktop((800, 600)) as desktop:
        folder = Path(name)
        source = Path(__file__).with_suffix(".asm")
        subprocess.run(["nasm", "-f", "bin", "-o", folder / "SHOW.COM", source], check=True)
        (folder / "PAGES.BIN").write_bytes(b"".join(map(_record, pages.values())))
        (folder / "dosbox.conf").write_text(_CONFIGURATION)
        (folder / "captures").mkdir()
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        env = {**desktop.env, "HOME": name}
        desktop.start("dosbox", "-conf", "dosbox.conf", cwd=folder, env=env, **quiet)
        frames = {}
        for number, (title, video) in enumerate(pages.items(), 1):
            _await_page(folder / "SHOWN.BIN", number)
            desktop.window("DOSBox")
            frames[title] = _watch(desktop, folder / "captures", video)
            desktop.keys("space")
        return Shown(frames, _departures((folder / "FONT.BIN").read_bytes()))


def compare(video: Video, frames: list[Frame], departures: Mask) -> int:
    """The dots that differ. Each frame must be one of our blink phases, and each phase a frame."""
    phases, excused = _our_phases(video), _excused(video, departures)
    wrong = np.array([[_differing(ours, theirs, excused) for theirs in frames] for ours in phases])
    return int(max(wrong.min(axis=0).max(), wrong.min(axis=1).max()))


def departing_glyphs(departures: Mask) -> dict[int, int]:
    """How many dots depart, by character code."""
    return {code: int(dots.sum()) for code, dots in enumerate(departures) if dots.any()}


def _record(video: Video) -> bytes:
    """A page as pixel_oracle.asm reads it."""
    if video.dots is None:
        mode, control = (3, 0x09) if video.columns == 80 else (1, 0x08)
        control |= 0x20 * video.blink_enabled
        colour, memory = video.border, bytes(video.cells)
    else:
        mode, control, colour = _GRAPHICS[tuple(number & 7 for number in video.palette)]
        colour |= 0x10 * (video.palette[0] > 7) | video.border
        packed = (video.dots.reshape(200, 80, 4) @ (64, 16, 4, 1)).astype(np.uint8)
        memory = packed[::2].tobytes().ljust(0x2000, b"\0") + packed[1::2].tobytes()
    first, last = video.cursor_lines
    shape = first << 8 | last if video.cursor_visible else _NO_CURSOR
    place = (video.row - 1) << 8 | min(video.column, video.columns) - 1
    return struct.pack("<BBBHH16384s", mode, control, colour, shape, place, memory)


def _await_page(tally: Path, number: int) -> None:
    eventually(lambda: tally.exists() and tally.stat().st_size == number, f"page {number}")


def _watch(desktop: Desktop, captures: Path, video: Video) -> list[Frame]:
    """Captures until every phase has turned up, and for long enough to see one that we lack."""
    may_blink = video.dots is None and max(video.cells[1::2]) > 0x7F
    enough_at = time.monotonic() + _WHOLE_BLINK * may_blink
    expected = len(_our_phases(video))
    frames = {}
    for _ in range(_MOST_CAPTURES):
        desktop.keys("ctrl+F5")
        frame = eventually(lambda: _take_capture(captures), "DOSBox's screenshot")[0]
        frames[frame.tobytes()] = frame
        if len(frames) >= expected and time.monotonic() >= enough_at:
            break
    return list(frames.values())


def _take_capture(captures: Path) -> list[Frame]:
    for path in captures.iterdir():
        if path.read_bytes()[-8:-4] == b"IEND":
            with Image.open(path) as image:
                rgb = np.array(image.convert("RGB"), np.uint32)
            path.unlink()
            return [rgb[..., 0] << 16 | rgb[..., 1] << 8 | rgb[..., 2]]
    return []


def _departures(dosbox_font: bytes) -> Mask:
    """From the bytes of both fonts, so that neither rasteriser has a say."""
    lines = resource("fonts/cga_08.hex").read_text().split()
    rom = b"".join(bytes.fromhex(line.partition(":")[2]) for line in lines)
    unlike = np.frombuffer(rom, np.uint8) ^ np.frombuffer(dosbox_font, np.uint8)
    return np.unpackbits(unlike).reshape(256, 8, 8).astype(bool)


def _excused(video: Video, departures: Mask) -> Mask:
    if video.dots is not None:
        return np.zeros((200, 320), bool)
    codes = np.array(video.cells[::2]).reshape(25, -1)
    return np.block([[departures[code] for code in row] for row in codes])


def _our_phases(video: Video) -> list[Frame]:
    colours = np.array(raster.colours(video, "green"), np.uint32)
    blinks = (raster.Blink(*lit) for lit in product((True, False), repeat=2))
    pictures = (colours[raster.picture(video, blink)] for blink in blinks)
    return list({picture.tobytes(): picture for picture in pictures}.values())


def _differing(ours: Frame, theirs: Frame, excused: Mask) -> int:
    unlike = (_stretched(ours) != _stretched(theirs)) & ~_stretched(excused)
    height, width = excused.shape
    return int(unlike.reshape(height, 400 // height, width, 640 // width).any(axis=(1, 3)).sum())


def _stretched(dots: NDArray) -> NDArray:
    """At 640x400, which every size of picture divides."""
    return dots.repeat(400 // dots.shape[0], axis=0).repeat(640 // dots.shape[1], axis=1)
