"""Which signs a terminal is sent."""

import sys

import pytest
from wcwidth import wcswidth

from retrotoys.host.terminal.signs import WidthTest, encoding_of


@pytest.mark.parametrize(
    ("environment", "is_c"),
    [
        ({"LC_ALL": "C", "LANG": "en_GB.UTF-8"}, True),
        ({"LC_ALL": "", "LANG": "POSIX"}, True),
        ({"LC_CTYPE": "en_GB.UTF-8", "LANG": "C"}, False),
        ({"LC_ALL": "C.UTF-8", "LANG": "C"}, False),
        ({}, False),
    ],
)
def test_the_c_locale_is_ascii(environment, is_c):
    assert encoding_of(environment) == ("ascii" if is_c else sys.stdout.encoding)


def test_a_sign_wider_than_wcwidth_says_fails_the_test():
    test = WidthTest("utf-8")
    samples = test.ask().removeprefix("\x1b[2;1H").partition("\x1b[6n")[0]
    assert not test.is_failed_by(2, 1 + wcswidth(samples))
    test.ask()
    assert test.is_failed_by(2, 2 + wcswidth(samples))


def test_shift_and_f3_is_no_answer_and_ascii_needs_none():
    test = WidthTest("utf-8")
    test.ask()
    assert not test.is_failed_by(1, 6) and test.is_awaited
    assert WidthTest("ascii").ask() == ""
