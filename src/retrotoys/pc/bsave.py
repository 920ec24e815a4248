"""The files in which BASIC's BSAVE kept video memory."""

import struct

import numpy as np

from retrotoys.pc.fonts import Dots
from retrotoys.pc.video import ROWS, Video

_HEADER = struct.Struct("<BHHH")  # The header holds a mark, a segment, an offset and a length.
_MARK = 0xFD
_MEMORY = 16_384
_ADAPTERS = range(0xB0000, 0xC0000)  # The adapters' memory repeats through these addresses.
_BYTES_A_LINE = 80


def load(video: Video, data: bytes) -> None:
    """Writes the file over video memory. What it does not reach is left as it is."""
    start, content = _contents(data)
    if video.dots is None:
        _write_over(video.cells, start, content)
        video.unmark(1, 1, video.columns, ROWS)
        return
    # The even lines fill the first half of the memory, and the odd lines the second.
    for lines, half in ((video.dots[::2], 0), (video.dots[1::2], _MEMORY // 2)):
        _load_lines(lines, start - half, content)


def _contents(data: bytes) -> tuple[int, bytes]:
    """Where in video memory the picture starts, and its bytes."""
    if len(data) >= _HEADER.size and data[0] == _MARK:
        _, segment, offset, length = _HEADER.unpack_from(data)
        address, content = 16 * segment + offset, data[_HEADER.size :]
        # A picture with no header may start with the mark too, so the rest must make sense.
        if address in _ADAPTERS:
            if len(content) < length:
                raise ValueError(f"the picture is cut short: {len(content)} of its {length} bytes")
            return address % _MEMORY, content[:length]
        if content[length:] in (b"", b"\x1a") and len(content) >= length:
            return 0, content[:length]
    if not 0 < len(data) <= _MEMORY:
        raise ValueError(f"a picture with no header has 1 to {_MEMORY} bytes, not {len(data)}")
    return 0, data


def _load_lines(lines: Dots, start: int, content: bytes) -> None:
    """Several dots share a byte, with the leftmost in its highest bits."""
    dots_a_byte = lines.shape[1] // _BYTES_A_LINE
    bits = 8 // dots_a_byte
    shifts = np.arange(8 - bits, -1, -bits, dtype=np.uint8)
    unpacked = np.frombuffer(content[:_MEMORY], np.uint8)[:, None] >> shifts & (2**bits - 1)
    memory = bytearray(lines.tobytes())
    _write_over(memory, start * dots_a_byte, unpacked.tobytes())
    lines[:] = np.frombuffer(memory, np.uint8).reshape(lines.shape)


def _write_over(memory: bytearray, start: int, content: bytes) -> None:
    """Drops what falls before or after the memory."""
    content = content[max(-start, 0) : max(len(memory) - start, 0)]
    memory[max(start, 0) : max(start, 0) + len(content)] = content
