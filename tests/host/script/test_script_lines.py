"""Scripts as editors and other systems leave them."""

import io
import os

import pytest

from retrotoys.host.script.lines import ScriptError, read_lines
from tests.probe_toy import main as probe
from tests.sitting import Sitting

LINES = ["type Zoë", "", "until café ", "key Enter"]


def lines_of(data):
    return read_lines(io.BufferedReader(io.BytesIO(data)))


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le"])
def test_every_form_of_unicode_reads_the_same(end, mark, encoding):
    for tail in ("", end):
        assert list(lines_of((mark + end.join(LINES) + tail).encode(encoding))) == LINES


@pytest.mark.parametrize(
    "line", [b"#\n", b"state\n", b"state\r\n", "state\r\n".encode("utf-16")], ids=repr
)
def test_a_line_comes_through_a_pipe_that_stays_open(line):
    source, sink = os.pipe()
    with os.fdopen(source, "rb") as stream, os.fdopen(sink, "wb", buffering=0) as writer:
        writer.write(line)
        assert next(read_lines(stream)) in ("#", "state")


def test_bytes_that_are_not_unicode_are_named_except_in_a_comment():
    comment, typing = lines_of("# café\ntype Zoë".encode("cp1252"))
    sitting = Sitting(probe).do(comment)
    with pytest.raises(ScriptError, match="not Unicode text; save the file as UTF-8"):
        sitting.do(typing)
    assert len(sitting.events) == 1


def test_the_limit_is_64_kb_and_an_endless_line_is_not_read_to_its_end():
    assert len(next(lines_of(b"#" * 65_536 + b"\r\n"))) == 65_536
    with pytest.raises(ScriptError, match="64 kB"):
        next(lines_of(b"#" * 65_537 + b"\n"))

    class Endless(io.RawIOBase):
        def readable(self):
            return True

        def readinto(self, buffer):
            buffer[:] = b"#" * len(buffer)
            return len(buffer)

    with pytest.raises(ScriptError, match="64 kB"):
        next(read_lines(io.BufferedReader(Endless())))
