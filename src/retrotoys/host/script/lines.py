"""Reads a script line by line, without waiting for more than the line at hand."""

import codecs
import io
import re
from collections.abc import Iterator

from retrotoys.host.errors import reason
from retrotoys.pc.textfile import decode_narrow, wide_encoding

LONGEST_LINE = 64 * 1024
_LINE_END = re.compile(r"\r\n|[\r\n\x1a]")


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
    decoder = codecs.getincrementaldecoder(wide or "latin-1")("replace")
    pending, after_return = "", False

    def finished(line: str) -> str:
        if len(line) > LONGEST_LINE:
            raise ScriptError(f"the line is longer than {LONGEST_LINE // 1024} kB")
        return (line if wide else decode_narrow(line.encode("latin-1"), "cp1252")).lstrip("\ufeff")

    while data:
        if text := decoder.decode(data):
            pending += text.removeprefix("\n") if after_return else text
            after_return = text.endswith("\r")
        while end := _LINE_END.search(pending):
            if end.start() or end.group() != "\x1a":
                yield finished(pending[: end.start()])
            if end.group() == "\x1a":
                return
            pending = pending[end.end() :]
        if len(pending) > LONGEST_LINE:
            break
        data = _read(stream)
    if pending := pending + decoder.decode(b"", final=True):
        yield finished(pending)
