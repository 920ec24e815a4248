"""Reads a script line by line, without waiting for more than the line at hand."""

import io
import json
from collections.abc import Iterator

from retrotoys.host.errors import reason

LONGEST_LINE = 64 * 1024
NOT_UNICODE = "this line is not Unicode text; save the file as UTF-8"


class ScriptError(Exception):
    """What is wrong with the current line."""


def read_lines(stream: io.BufferedReader, longest: int = LONGEST_LINE) -> Iterator[str]:
    """Bytes that are not Unicode come as U+FFFD, since in a comment they do no harm."""
    try:
        with io.TextIOWrapper(stream, json.detect_encoding(stream.peek(4)), "replace") as text:
            while line := text.readline(longest + 1):
                yield checked_length(line.removesuffix("\n"), longest)
    except OSError as error:
        raise ScriptError(f"cannot read the script: {reason(error)}") from None


def checked_length(line: str, longest: int = LONGEST_LINE) -> str:
    if len(line) > longest:
        raise ScriptError(f"the line is longer than {longest // 1024} kB")
    return line
