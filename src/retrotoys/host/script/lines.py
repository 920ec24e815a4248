"""Reads a script line by line, without waiting for more than the line at hand."""

import codecs
import io
import re
from collections.abc import Iterator
from itertools import repeat

from retrotoys.host.errors import reason
from retrotoys.pc.textfile import decode_narrow, wide_encoding

LONGEST_LINE = 64 * 1024
_PIECE_AND_ENDS = re.compile(r"([^\r\n]*)([\r\n]*)")


class ScriptError(Exception):
    """What is wrong with the current line."""


def _read(stream: io.BufferedIOBase) -> bytes:
    try:
        return stream.read1(4096)
    except OSError as error:
        raise ScriptError(f"cannot read the script: {reason(error)}") from None


def read_lines(
    stream: io.BufferedIOBase, unlimited: re.Pattern[str] | None = None
) -> Iterator[str]:
    """A line over the limit raises ScriptError, unless its start matches `unlimited`."""
    data = b""
    # A byte-order mark has up to four bytes, but a shorter first line must not wait for more.
    while len(data) < 4 and not data[1:].endswith(b"\n") and (more := _read(stream)):
        data += more
    wide = wide_encoding(data)
    # Latin-1 keeps bytes as they are, so that each line's encoding can be told once it is whole.
    for line in _split(_decoded(data, stream, wide or "latin-1"), unlimited):
        if not (wide or line.isascii()):
            line = decode_narrow(line.encode("latin-1"), "cp1252")
        yield line.lstrip("\ufeff")


def _decoded(data: bytes, stream: io.BufferedIOBase, encoding: str) -> Iterator[str]:
    """Yields the text as it arrives, and stops at DOS's end-of-file mark."""
    decoder = codecs.getincrementaldecoder(encoding)("replace")
    while True:
        text, end_mark, _ = decoder.decode(data, final=not data).partition("\x1a")
        yield text
        if end_mark or not data:
            return
        data = _read(stream)


def _split(texts: Iterator[str], unlimited: re.Pattern[str] | None) -> Iterator[str]:
    """Yields each line as soon as its end begins, and any blank lines when more text follows.

    Carriage returns count only where no line feed is among them, so CR CR LF ends one line.
    """
    pieces: list[str] = []
    length = returns = feeds = 0
    for text in texts:
        for piece, ends in _PIECE_AND_ENDS.findall(text):
            if piece:
                if (feeds or returns) > 1:
                    yield from repeat("", (feeds or returns) - 1)
                returns = feeds = 0
                pieces.append(piece)
                length += len(piece)
                passes_limit = length - len(piece) <= LONGEST_LINE < length
                if passes_limit and not (unlimited and unlimited.match("".join(pieces))):
                    raise ScriptError(f"the line is longer than {LONGEST_LINE // 1024} kB")
            if ends:
                if not (returns or feeds):
                    line, pieces, length = "".join(pieces), [], 0
                    yield line
                returns += ends.count("\r")
                feeds += ends.count("\n")
    if pieces:
        yield "".join(pieces)
