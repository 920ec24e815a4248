"""Signals that would end the program on the spot, with nothing saved or put back."""

import signal
import sys

import pytest

from retrotoys.host.signals import Signals

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="these are Unix's signals")


@pytest.fixture(autouse=True)
def handlers_put_back():
    before = {number: signal.getsignal(number) for number in signal.valid_signals()}
    yield
    for number, handler in before.items():
        if signal.getsignal(number) != handler:
            signal.signal(number, handler)


@pytest.mark.parametrize("name", ["SIGHUP", "SIGQUIT", "SIGUSR1", "SIGUSR2", "SIGALRM", "SIGXCPU"])
def test_a_fatal_signal_is_held(name):
    number = getattr(signal, name)
    signal.signal(number, signal.SIG_DFL)
    with Signals() as signals:
        assert callable(signal.getsignal(number))  # else raising it would end the tests
        signal.raise_signal(number)
    assert signals.received


def test_a_signal_that_is_ignored_stays_so():
    signal.signal(signal.SIGQUIT, signal.SIG_IGN)
    with Signals() as signals:
        signal.raise_signal(signal.SIGQUIT)
    assert not signals.received
