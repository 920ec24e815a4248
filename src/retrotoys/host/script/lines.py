"""Reads a script line by line, without waiting for more than the line at hand."""

import codecs
import io
import re
from collections.abc import Iterator
from itertools import repeat

from retrotoys.host.errors import reason
from retrotoys.pc.textfile import decode_narrow, wide_encoding

LONGEST_LINE = 64 * 1024
_PIECE = re.compile(r"[\r\n]+|[^\r\n]+")


class ScriptError(Exception):
    """What is wrong with the current line."""


def _read(stream: io.BufferedIOBase) -> bytes:
    try:
        return stream.read1(4096)
    except OSError as error:
        raise ScriptError(f"cannot read the script: {reason(error)}") from None


def read_lines(stream: io.BufferedIOBase) -> Iterator[str]:
    data = b""
    # Four bytes hold any byte-order mark, but a shorter line must not be kept waiting for them.
    while len(data) < 4 and not data[1:].endswith(b"\n") and (more := _read(stream)):
        data += more
    wide = wide_encoding(data)
    # Latin-1 keeps bytes as they are, so that each line's encoding can be told once it is whole.
    for line in _split(_decoded(data, stream, wide or "latin-1")):
        yield (line if wide else decode_narrow(line.encode("latin-1"), "cp1252")).lstrip("\ufeff")


def _decoded(data: bytes, stream: io.BufferedIOBase, encoding: str) -> Iterator[str]:
    """The text as it arrives, up to DOS's end mark."""
    decoder = codecs.getincrementaldecoder(encoding)("replace")
    while True:
        text, end_mark, _ = decoder.decode(data, final=not data).partition("\x1a")
        yield text
        if end_mark or not data:
            return
        data = _read(stream)


def _split(texts: Iterator[str]) -> Iterator[str]:
    """A line is handed over at the first sign of its end, and the blank lines after it later.

    Carriage returns count only where no line feed is among them, so CR CR LF ends one line.
    """
    line, returns, feeds = "", 0, 0
    for piece in (piece for text in texts for piece in _PIECE.findall(text)):
        if piece[0] in "\r\n":
            if not (returns or feeds):
                yield line
            line, returns, feeds = "", returns + piece.count("\r"), feeds + piece.count("\n")
        else:
            yield from repeat("", (feeds or returns) - 1)
            line, returns, feeds = line + piece, 0, 0
            if len(line) > LONGEST_LINE:
                raise ScriptError(f"the line is longer than {LONGEST_LINE // 1024} kB")
    if line:
        yield line
