"""Breaking a long line at its spaces."""

import pytest

from retrotoys.toys.common.text import wrap


@pytest.mark.parametrize(
    ("width", "lines"),
    [
        (6, ["one", "two", "three"]),
        (7, ["one two", "three"]),
        (12, ["one two", "three"]),
        (13, ["one two three"]),
    ],
)
def test_words_that_exactly_fill_a_line_stay_on_it(width, lines):
    assert list(wrap("one two three", width)) == lines
