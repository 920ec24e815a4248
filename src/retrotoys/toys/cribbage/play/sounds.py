"""The bell, the groan of a time-out, and the buzz of the shuffle."""

from collections.abc import Iterator
from contextlib import contextmanager

from retrotoys.pc import PC
from retrotoys.toys.common.effects import silence, tones

_BELL, _GROAN = (896, 0.1), (40, 1.1)
# The buzz restarts on whole cycles. Evenly spaced restarts would cancel its 100 Hz.
_BUZZ = (100, 0.033), (0, 0.007), (100, 0.03)


def bell(pc: PC) -> None:
    tones(pc, _BELL)
    pc.bell()


def time_out(pc: PC) -> None:
    tones(pc, _BELL, _GROAN)
    pc.bell()


@contextmanager
def buzzing(pc: PC) -> Iterator[None]:
    with pc.every(sum(seconds for _, seconds in _BUZZ), lambda: tones(pc, *_BUZZ)):
        yield
    silence(pc)
