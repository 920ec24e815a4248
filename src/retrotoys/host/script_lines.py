"""Reads a script line by line, without waiting for more than the line at hand."""

import codecs
import io
import re
from collections.abc import Iterator

from retrotoys.pc.textfile import decode_narrow, wide_encoding

LONGEST_LINE = 64 * 1024
_LINE_END = re.compile(r"\r\n|[\r\n\x1a]")


class ScriptError(Exception):
    """What is wrong with the current line."""


def read_lines(stream: io.BufferedIOBase) -> Iterator[str]:
    data = stream.read(4)  # enough for any byte-order mark, and less than any command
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
            yield finished(pending[: end.start()])
            if end.group() == "\x1a":
                return
            pending = pending[end.end() :]
        if len(pending) > LONGEST_LINE:
            break
        data = stream.read1(4096)
    if pending := pending + decoder.decode(b"", final=True):
        yield finished(pending)
