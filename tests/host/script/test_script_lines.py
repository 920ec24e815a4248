"""Scripts as editors and other systems leave them."""

import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from retrotoys.host.script.lines import ScriptError, read_lines

LINES = ["type Zoë", "", "until café ", "key Enter"]
WIDE = ["utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]


class Trickle(io.BytesIO):
    """A pipe that gives one byte at a time."""

    def read1(self, size=-1):
        return super().read1(1)


@pytest.mark.parametrize("stream", [io.BytesIO, Trickle])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\r\r\n", "\r\r\r\n", "\n\r"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [("\ufeff", name) for name in ("utf-8", *WIDE)]
    + [("", name) for name in ("utf-8", "cp1252", *WIDE[:2])],
)
def test_every_way_of_saving_reads_the_same(stream, end, mark, encoding):
    for tail in ("", end, end + "\x1arubbish"):
        assert list(read_lines(stream((mark + end.join(LINES) + tail).encode(encoding)))) == LINES


@pytest.mark.parametrize("line", [b"x\n", b"state\n", b"state\r", "state\n".encode("utf-16")])
def test_a_line_is_handed_over_without_reading_past_it(line):
    stream = Trickle(line + b"more")
    next(read_lines(stream))
    assert stream.tell() == len(line)


def test_the_limit_is_64_kb_and_an_endless_line_is_not_read_to_its_end():
    assert len(next(read_lines(io.BytesIO(b"#" * 65_536 + b"\r\n")))) == 65_536
    for data in (b"#" * 65_537 + b"\n", b"#" * 10**7):
        stream = io.BytesIO(data)
        with pytest.raises(ScriptError, match="64 kB"):
            next(read_lines(stream))
        assert stream.tell() < 100_000


@settings(derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(b"\0\r\n\x1a\xff\xfe\xef\xbb\xbf\xd8\x81a ")).map(bytes))
def test_any_bytes_give_the_same_lines_however_they_arrive(data):
    assert list(read_lines(io.BytesIO(data))) == list(read_lines(Trickle(data)))
